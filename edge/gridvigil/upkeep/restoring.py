"""Unpacks a backup. It is checked whole before anything changes, and what was there is kept."""

import json
import os
import shutil
import sqlite3
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path, PurePosixPath

from gridvigil.adapters.site_file import MAX_BYTES
from gridvigil.adapters.storage import history, state_file
from gridvigil.adapters.storage.atomic import replacing
from gridvigil.adapters.storage.state_dir import claim_state_dir
from gridvigil.adapters.storage.trusted_silences import trust_only
from gridvigil.alarms.life_cycle import SILENCED
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Site
from gridvigil.upkeep.backing_up import DATABASES, FOLDERS, FORMAT, INDEX, SITE_FILE, Index, named_files

_BEFORE = "before-restore"


def restore_box(backup: Path, site_file: Path, *, force: bool) -> list[str]:
    """What was done, a line each."""
    try:
        with zipfile.ZipFile(backup) as archive:
            return _restore(archive, site_file.absolute(), force)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError):
        raise ConfigurationError(f"{backup} is damaged, or is not a gridvigil backup") from None
    except OSError as error:
        raise ConfigurationError(f"{error.filename or backup}: {error.strerror}") from None


def _restore(archive: zipfile.ZipFile, site_file: Path, force: bool) -> list[str]:
    fields = json.loads(_read_small(archive, INDEX))
    if fields["format"] > FORMAT:
        raise ConfigurationError(f"the backup has format {fields['format']}: it needs a newer gridvigil")
    index = Index.model_validate(fields)
    settings = tomllib.loads(_read_small(archive, SITE_FILE).decode("utf-8-sig"))
    site = Site.model_validate(settings, context={"folder": site_file.parent, "unfinished": True})
    state_dir, places = site.state_dir, dict(_places(archive, site, site_file))
    outside = {path: name for name, path in places.items() if not name.startswith("state/")}
    differing = [
        path for path, name in outside.items() if path.exists() and not _is_same(archive, name, path)
    ]
    with claim_state_dir(state_dir):
        # Not all that is there: the site file may lie in the same folder.
        old_state = sorted(
            path
            for name in (*DATABASES, *FOLDERS)
            for path in state_dir.glob(f"{name}*")
            if _is_state(path, name)
        )
        if (taken := differing + old_state) and not force:
            listed = ", ".join(map(str, taken))
            raise ConfigurationError(f"this would replace {listed}; --force sets them aside")
        if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(state_dir).free:
            raise ConfigurationError(f"{state_dir} has too little free space for this backup")
        if archive.testzip():
            raise zipfile.BadZipFile
        done = [f"{path} is kept as {_replace_keeping(archive, outside[path], path)}" for path in differing]
        aside = _set_aside(old_state, state_dir)
        trust_only(state_dir, [])  # in case the rest is cut short
        for name, path in places.items():
            if not path.exists():
                _unpack(archive, name, path, state_dir)
        done += _review_silences(site, index.made_at, aside)
        if aside:
            done += _keep_later_events(aside, state_dir)
            done.append(f"the earlier state is kept in {aside}: remove it when you no longer need it")
    made = f"the backup of {index.site} was made on {index.made_at:%Y-%m-%d at %H:%M} UTC"
    return [made, *done, *(f"restored {path}" for path in (*outside, state_dir))]


def _places(archive: zipfile.ZipFile, site: Site, site_file: Path) -> Iterator[tuple[str, Path]]:
    """Only the site file decides where a member goes. The databases come last, as they name the rest."""
    roots = {SITE_FILE: site_file} | {f"files/{key}": path for key, path in named_files(site).items()}
    roots |= {f"state/{name}": site.state_dir / name for name in (*FOLDERS, *DATABASES)}
    for root, place in roots.items():
        for name in archive.namelist():
            if (member := PurePosixPath(name)).is_relative_to(root) and not name.endswith("/"):
                if ".." in member.parts:
                    raise zipfile.BadZipFile
                yield name, place / member.relative_to(root)


def _is_state(path: Path, name: str) -> bool:
    return path.name in (name, f"{name}-wal", f"{name}-shm")


def _is_same(archive: zipfile.ZipFile, name: str, path: Path) -> bool:
    return path.stat().st_size == archive.getinfo(name).file_size and path.read_bytes() == archive.read(name)


def _read_small(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(MAX_BYTES)


def _free_name(stem: Path) -> Path:
    return next(name for number in count(1) if not (name := Path(f"{stem}-{number}")).exists())


def _replace_keeping(archive: zipfile.ZipFile, name: str, path: Path) -> str:
    """The new file gets the old one's owner and permissions, which the daemon's user may depend on."""
    with replacing(aside := _free_name(Path(f"{path}.{_BEFORE}")), private=True) as file:
        file.write(path.read_bytes())
    with replacing(path) as file:
        file.write(archive.read(name))
    return aside.name


def _set_aside(old_state: list[Path], state_dir: Path) -> Path | None:
    if not old_state:
        return None
    (aside := _free_name(state_dir / _BEFORE)).mkdir()
    for path in old_state:
        path.rename(aside / path.name)
    return aside


def _keep_later_events(aside: Path, state_dir: Path) -> list[str]:
    """Going back to a backup must not take what has happened since off the record."""
    source, target = aside / history.FILE_NAME, state_dir / history.FILE_NAME
    try:
        kept = history.carry_over(source, target) if source.exists() and target.exists() else 0
    except (sqlite3.Error, ConfigurationError) as error:
        return [f"the events since the backup cannot be kept in the history: {error}"]
    return [f"{kept} events since the backup stay in the history"] if kept else []


def _review_silences(site: Site, made_at: datetime, aside: Path | None) -> list[str]:
    """The box's later state says which still hold. Without one, a backup vouches for one longest shelf."""
    silences = _silences(site.state_dir)
    if aside and (aside / state_file.FILE_NAME).exists():
        later = _silences(aside)
        trusted = [key for key in silences if later.get(key) == silences[key]]
    else:
        is_recent = 0 <= (datetime.now(UTC) - made_at).total_seconds() <= site.alarms.max_shelve_s
        trusted = list(silences) if is_recent else []
    trust_only(site.state_dir, trusted)
    return [
        f"{key} {'stays' if key in trusted else 'is no longer'} {lifecycle.replace('_', ' ')}"
        for key, (lifecycle, _) in silences.items()
    ]


def _silences(state_dir: Path) -> dict[str, tuple[str, object]]:
    """By key, the life cycle and the command behind it."""
    alarms = state_file.read_shelf(state_dir, "alarm").items()
    return {key: (one["lifecycle"], one["handled"]) for key, one in alarms if one["lifecycle"] in SILENCED}


def _unpack(archive: zipfile.ZipFile, name: str, path: Path, state_dir: Path) -> None:
    """Root gives each file to the state folder's owner: the daemon's user."""
    made = [folder for folder in path.parents if not folder.exists()]
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(name) as member, replacing(path, private=True) as file:
        shutil.copyfileobj(member, file)
    owner = state_dir.stat()
    if os.geteuid() == 0 and owner.st_uid:
        path.chmod(0o640)
        for each in (path, *made):
            with suppress(PermissionError):  # a file system that has no owners
                os.chown(each, owner.st_uid, owner.st_gid)
