"""The tower that a file's folders and name speak of, for a picture that has no position."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from gridvigil.inspection.describing import printable

Key = tuple[str, ...]

_SAYS_TOWER = re.compile(
    r"(?<![a-z0-9])(?:(?:tower|twr|pylon|pole|structure|str|mast|torre|опора|vt|杆塔|塔)"
    r"[ _#.-]*(?:no[ .]*)?|t-?|#)\d{1,4}[a-z]?(?![a-z0-9])"
    r"|(?<!\d)\d{1,4}[a-z]? ?(?:号|#|塔)(?:杆塔|塔|杆)?(?!线)",
    re.I,
)
_ENDS_IN_A_NUMBER = re.compile(r".*(?<!\d)\d{1,4}[a-z]?", re.I)
_CAMERA_OR_DATE = re.compile(
    r"(?:DJI_\d+_\d{3}|[1-9]\d\d[A-Z_][A-Z0-9_]{4}$"
    r"|\d{4}([-_.]?)\d\d(?:\1\d\d)?(?!\d)|\d\d?[-_.]\d\d?[-_.]\d{2,4})[-_ ]*"
)
_YEAR = re.compile(r"20\d\d")
_SESSION_WORDS = frozenset(
    [
        "batch",
        "cam",
        "camera",
        "card",
        "copy",
        "day",
        "dcim",
        "disk",
        "dji",
        "drone",
        "flight",
        "folder",
        "img",
        "image",
        "images",
        "inspection",
        "media",
        "mission",
        "new",
        "old",
        "part",
        "pass",
        "phase",
        "photo",
        "photos",
        "pictures",
        "reshoot",
        "reshoots",
        "rgb",
        "run",
        "sd",
        "set",
        "side",
        "sortie",
        "video",
        "videos",
        "week",
        "zoom",
    ]
)
"""Folders that sort pictures by when or how they were taken."""
_LINE_WORDS = frozenset({"circuit", "line", "section", "span", "towers"})


def tower_key(name: str) -> Key:
    """The same for T012, t-12 and Tower 12."""
    words = re.findall(r"\d+|[^\W\d_]+", name.casefold())
    return tuple("t" if word in ("tower", "twr") else word.lstrip("0") or "0" for word in words)


class Spelling:
    """Of known towers. A list may hold both T01 and T1, so the very name comes first."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = dict.fromkeys(names)
        self._by_key = {key: name for name in reversed(self._names) if (key := tower_key(name))}

    def of(self, name: str) -> str:
        return name if name in self._names else self._by_key.get(tower_key(name), name)


def along_the_line(name: str | None) -> tuple[bool, str]:
    """Sorts Tower 9 before T10, and no tower last."""
    short = re.sub(r"(?i)\b(?:tower|twr|t)[ _-]*(?=\d)", "T", name or "")
    return not name, re.sub(r"\d+", lambda digits: digits[0].zfill(12), short)


def towers_by_name(files: Sequence[str], roots: Iterable[str], listed: Iterable[str]) -> dict[str, str]:
    """`roots` are the paths that the user gave. A tower on the list is spelt as it is there."""
    top = Path(os.path.commonpath([os.path.abspath(root) for root in roots]))  # noqa: PTH100 (links keep their names)
    top = top.parent if os.path.isfile(top) else top  # noqa: PTH113 (Path raises for a name too long)
    known, towers = _Listed(list(listed)), {}
    guesses: dict[str, tuple[str, str]] = {}
    for file in files:
        path = Path(os.path.abspath(file))  # noqa: PTH100
        folders = _telling(path.relative_to(top).parts[:-1])
        guess = _guess(path.stem, folders, top.name)
        if name := known.find([top.name, *folders, *([] if path.stem.isdigit() else [path.stem])], guess):
            towers[file] = name
        elif guess:
            above = folders[
                : next((at for at, folder in enumerate(folders) if guess in folder), len(folders))
            ]
            guesses[file] = (
                " ".join(name for name in above if _SESSION_WORDS.isdisjoint(tower_key(name))),
                guess,
            )
    return towers | _told_apart(guesses)


def _telling(folders: Sequence[str]) -> list[str]:
    """Less what a camera or a calendar named."""
    kept, is_dated = [], False
    for folder in folders:
        is_dated = bool(_YEAR.fullmatch(folder)) or (is_dated and folder.isdigit())
        start = _CAMERA_OR_DATE.match(folder)
        if not is_dated and (rest := folder[start.end() if start else 0 :]):
            kept.append(rest)
    return kept


def _guess(stem: str, folders: Sequence[str], top: str) -> str | None:
    # T1-T40 names a stretch of line.
    stem, top = ("" if _SAYS_TOWER.findall(name)[1:] else name for name in (stem, top))
    folders = [folder for folder in folders if not _SAYS_TOWER.findall(folder)[1:]]
    if said := _SAYS_TOWER.search(stem):
        return said[0]
    for folder in (*reversed(folders), top):
        if said := _SAYS_TOWER.search(folder):
            return folder[: said.end()]  # what stands before it may be the line
    for folder in reversed(folders):
        words = [word for word in tower_key(folder) if not word.isdigit()]
        is_other = not _SESSION_WORDS.isdisjoint(words) or not _LINE_WORDS.isdisjoint(words[-1:])
        if _ENDS_IN_A_NUMBER.fullmatch(folder) and not is_other and not _YEAR.search(folder):
            return folder
    return None


def _told_apart(guesses: dict[str, tuple[str, str]]) -> dict[str, str]:
    """North/T12 and South/T12 are two towers. T12 and t012 are one."""
    lines: dict[Key, set[str]] = defaultdict(set)
    spellings: dict[Key, str] = {}
    for line, guess in guesses.values():
        lines[tower_key(guess)] |= {line} if line else set()
        spellings.setdefault(tower_key(guess), guess)
    return {
        file: printable(f"{line if len(lines[key]) > 1 else ''} {spellings[key]}".strip())
        for file, (line, guess) in guesses.items()
        if (key := tower_key(guess))
    }


class _Listed:
    def __init__(self, names: Sequence[str]) -> None:
        self._by_key = {tower_key(name): name for name in names}
        self._spelling = Spelling(names)
        self._by_number: dict[Key, list[Key]] = defaultdict(list)
        for key in self._by_key:
            self._by_number[_number(key)].append(key)

    def find(self, parts: Sequence[str], guess: str | None) -> str | None:
        """The tower that a part names exactly, or else the only one of that number that fits the path."""
        for part in reversed(parts):
            if tower_key(part) in self._by_key and (not part.isdigit() or part == guess):
                return self._spelling.of(part)
        if guess and _SAYS_TOWER.search(guess) and tower_key(guess) in self._by_key:
            return self._spelling.of(guess)
        same = self._by_number.get(_number(tower_key(guess)), []) if guess else []
        if guess and not _SAYS_TOWER.search(guess):  # "Anna 2" is not tower 2
            same = [key for key in same if set(tower_key(guess)) <= set(key)]
        if len(same) > 1:
            words = {word for part in parts for word in tower_key(part)}
            shared = set.intersection(*map(set, same))
            same = [key for key in same if set(key) - shared <= words]
        return self._by_key[same[0]] if len(same) == 1 else None


def _number(key: Key) -> Key:
    """The last one, with the letter that marks a tower put in later, as in 12A."""
    last = max((at for at, word in enumerate(key) if word.isdigit()), default=len(key))
    return (
        *key[last : last + 1],
        *(word for word in key[last + 1 : last + 2] if re.fullmatch("[a-z]", word)),
    )
