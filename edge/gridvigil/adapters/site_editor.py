"""Changes one switch, one camera or the broker in a site file, and leaves every other byte as it was."""

import codecs
import re
import stat
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import combinations
from math import dist
from pathlib import Path
from typing import Any

import tomlkit

from gridvigil.adapters.site_file import load_site, parse_site
from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.adapters.toml_tables import TableText, split_tables
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Camera, Switch

Settings = Mapping[str, object]
"""Keys to set. None removes one."""
_Place = Sequence[tuple[str, int]]
"""The way to a table of an array, like [("cameras", 0), ("switches", 2)]."""


def create_site_file(path: Path, name: str, mqtt: Settings) -> None:
    text = tomlkit.dumps({"site": name, "mqtt": _given(mqtt)})
    parse_site(text, path.absolute().parent, unfinished=True)
    with _writing(path):
        path.touch(0o640, exist_ok=False)  # passwords will follow
        replace_file(path, text.encode())


class SiteEditor:
    """A change that leaves no valid site raises ConfigurationError. Nothing is written before `save`."""

    def __init__(self, path: Path) -> None:
        self.site = load_site(path, unfinished=True)
        self._path, self._original = path, path.read_bytes()
        text = re.sub("\r(?!\n)", "\n", self._original.decode("utf-8-sig"))  # as load_site reads a lone CR
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._tables = split_tables(text if text.endswith("\n") else text + self._newline)
        self._holds_new_secret = False

    def edit_switch(self, camera: str, name: str | None, settings: Settings | None) -> None:
        """Add a switch (no `name`), remove one (no `settings`), or set its keys."""
        if settings and not settings.get("regions", True):
            raise ConfigurationError("regions: draw at least one")
        number = _number_of(camera, self.site.cameras, "cameras")
        self._edit([("cameras", number)], "switches", self.site.cameras[number].switches, name, settings)

    def edit_camera(self, name: str | None, settings: Settings | None) -> None:
        self._holds_new_secret |= settings is not None and (
            bool(settings.get("password")) or any(sign in str(settings.get("source")) for sign in "?@")
        )
        self._edit([], "cameras", self.site.cameras, name, settings)

    def edit_broker(self, settings: Settings) -> None:
        self._holds_new_secret |= bool(settings.get("password"))
        own = next((table for table in self._tables if table.path == ("mqtt",)), None)
        with (own or self._tables[0]).edited(self._newline) as keys:
            _update(keys if own else keys["mqtt"], settings)
        self._check()

    def save(self) -> None:
        has_mark = self._original.startswith(codecs.BOM_UTF8)
        with _writing(self._path):
            if self._path.read_bytes() != self._original:
                raise ConfigurationError("the site file was changed a moment ago: try again")
            if self._holds_new_secret and (mode := self._path.stat().st_mode) & stat.S_IROTH:
                self._path.chmod(stat.S_IMODE(mode) & ~stat.S_IRWXO)
            replace_file(self._path, self._text.encode("utf-8-sig" if has_mark else "utf-8"))

    @property
    def _text(self) -> str:
        return "".join(map(str, self._tables))

    def _check(self) -> None:
        self.site = parse_site(self._text, self._path.absolute().parent, unfinished=True)

    def _edit(
        self,
        parent: _Place,
        key: str,
        named: Sequence[Camera | Switch],
        name: str | None,
        settings: Settings | None,
    ) -> None:
        if name is None:
            self._add(parent, key, _given(settings or {}))
        elif settings is None:
            self._remove(parent, key, _number_of(name, named, key))
        else:
            with self._keys([*parent, (key, _number_of(name, named, key))]) as keys:
                _update(keys, settings)
        self._check()

    def _add(self, parent: _Place, key: str, settings: Settings) -> None:
        family, inline_rest = self._family(parent)
        with self._keys(parent) as keys:
            if inline_rest or key in keys:
                inline = tomlkit.inline_table()
                inline.update(settings)
                keys.setdefault(key, tomlkit.array()).append(inline)
                return
        path, newline = (*family[0].path, key), self._newline
        body = tomlkit.dumps(settings).replace("\n", newline)
        new = TableText(path, newline, f"[[{'.'.join(path)}]]{newline}", body)
        self._tables.insert(self._tables.index(family[-1]) + 1, new)

    def _remove(self, parent: _Place, key: str, number: int) -> None:
        family, inline_rest = self._family([*parent, (key, number)])
        if inline_rest:
            with self._keys(parent) as keys:
                del keys[key][number]
            return
        for table in family:  # comments above it may be about more than this table, so they stay
            table.lead, table.header, table.body = table.lead if "#" in table.lead else "", "", ""
        self._tables = split_tables(self._text)

    @contextmanager
    def _keys(self, place: _Place) -> Iterator[Any]:
        family, inline_rest = self._family(place)
        with family[0].edited(self._newline) as document:
            keys: Any = document
            for key, number in inline_rest:
                keys = keys[key][number]
            yield keys

    def _family(self, place: _Place) -> tuple[list[TableText], _Place]:
        """The table that holds the keys of `place`, with all below it; and the way on through inline ones."""
        family = self._tables
        for depth, (key, number) in enumerate(place):
            path, members = (*family[0].path, key), list[list[TableText]]()
            for table in family:
                if table.path == path:
                    members.append([])
                if table.path[: len(path)] == path:
                    members[-1].append(table)
            if not members:
                return family, place[depth:]
            family = members[number]
        return family, []


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigurationError(f"{path} cannot be written: {error.strerror}") from None


def _given(settings: Settings) -> dict[str, object]:
    return {key: value for key, value in settings.items() if value is not None}


def _number_of(name: str, named: Sequence[Camera | Switch], key: str) -> int:
    for number, one in enumerate(named):
        if one.name == name:
            return number
    raise ConfigurationError(f"the site file no longer has {name} among its {key}")


def _update(keys: Any, settings: Settings) -> None:
    for key, value in settings.items():
        if value is None:
            keys.pop(key, None)
        elif key == "regions" and isinstance(value, list):
            _update_regions(keys[key], value)
        elif keys.get(key) != value:
            keys[key] = value


def _update_regions(written: Any, regions: list[list[float]]) -> None:
    """Number by number, so that each pole keeps its line and its comment."""
    if len(regions) < len(written):
        kept = min(
            combinations(range(len(written)), len(regions)),
            key=lambda numbers: sum(map(dist, (written[n] for n in numbers), regions)),
        )
        for number in reversed(range(len(written))):
            if number not in kept:
                del written[number]
    for old, new in zip(written, regions, strict=False):
        for side, edge in enumerate(new):
            if old[side] != edge:
                old[side] = edge
    written.extend(regions[len(written) :])
