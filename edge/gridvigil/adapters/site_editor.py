"""Changes one switch in a site file, and leaves every other byte as its author wrote it."""

import codecs
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment, Item, Null, Table, Whitespace

from gridvigil.adapters.site_file import load_site, parse_site
from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError


def edit_switch(path: Path, camera: str, name: str | None, settings: Mapping[str, object] | None) -> None:
    """Add a switch (no `name`), remove one (no `settings`), or set its keys; None removes a key.

    Nothing is written unless the result is a valid site, but for other switches that are still to be drawn.
    """
    load_site(path, unfinished=True)
    if settings and not settings.get("regions", True):
        raise ConfigurationError("regions: draw at least one")
    original = path.read_bytes()
    document = tomlkit.parse(path.read_text("utf-8-sig").removesuffix("\n") + "\n")
    table = _named(document, "cameras", camera)
    if name is None:
        _append(table, {key: value for key, value in (settings or {}).items() if value is not None})
    elif settings is None:
        _remove(table, _named(table, "switches", name))
    else:
        _update(_named(table, "switches", name), settings)
    text = tomlkit.dumps(document)
    parse_site(text, path.absolute().parent, unfinished=True)
    text = text.replace("\n", "\r\n") if b"\r\n" in original else text
    try:
        replace_file(path, text.encode("utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8"))
    except OSError as error:
        raise ConfigurationError(f"{path} cannot be written: {error.strerror}") from None


def _named(parent: Any, key: str, name: str) -> Any:
    for table in parent.get(key, ()):
        if table["name"] == name:
            return table
    raise ConfigurationError(f"the site file no longer has {name} among its {key}")


def _append(camera: Any, settings: Mapping[str, object]) -> None:
    if not isinstance(camera, Table) or not isinstance(camera.get("switches", AoT([])), AoT):
        inline = tomlkit.inline_table()
        inline.update(settings)
        camera.setdefault("switches", tomlkit.array()).append(inline)
        return
    remarks = _take_remarks(camera)
    switch = tomlkit.table()
    switch.update(settings)
    if "switches" in camera:
        switch.trivia.indent = "\n"
        camera["switches"].append(switch)
    else:
        camera["switches"] = AoT([switch])
    _give_remarks(camera, remarks)


def _update(switch: Any, settings: Mapping[str, object]) -> None:
    remarks = _take_remarks(switch)
    for key, value in settings.items():
        if value is None:
            switch.pop(key, None)
        elif switch.get(key) != value:
            switch[key] = value
    _give_remarks(switch, remarks)


def _remove(camera: Any, switch: Any) -> None:
    switches = camera["switches"]
    index = [one["name"] for one in switches].index(switch["name"])
    remarks = _take_remarks(switch)
    del switches[index]
    if not switches:
        del camera["switches"]
    if switches and not index and isinstance(switch, Table):
        switches[0].trivia.indent += "".join(remark.as_string() for remark in remarks).lstrip("\n")
        return
    before = switches[index - 1] if switches else camera
    heading = _take_remarks(before)
    _give_remarks(before, heading + remarks if any(isinstance(one, Comment) for one in heading) else remarks)


def _take_remarks(table: Any) -> list[Item]:
    """Cut off the comments and blank lines that end a table. To a reader they head the next one."""
    remarks: list[Item] = []
    if isinstance(table, Table):
        body = _last_leaf(table).value.body
        while body and isinstance(body[-1][1], Comment | Whitespace | Null):
            remarks.insert(0, body.pop()[1])
    return remarks


def _give_remarks(table: Any, remarks: list[Item]) -> None:
    if remarks:
        _last_leaf(table).value.body.extend((None, remark) for remark in remarks)


def _last_leaf(table: Table) -> Table:
    last = table.value.body[-1][1] if table.value.body else None
    last = last[-1] if isinstance(last, AoT) else last
    return _last_leaf(last) if isinstance(last, Table) else table
