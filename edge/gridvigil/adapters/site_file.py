"""Reads a site file. Every refusal names the key and the cause, and never quotes a value."""

import difflib
import os.path
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

from pydantic import SecretStr, ValidationError

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.link_settings import LINK_SECTIONS
from gridvigil.core.scada_settings import SCADA_SECTIONS
from gridvigil.core.sections import Section
from gridvigil.core.site import NOT_A_URL, Camera, Contact, Login, Mqtt, Site, Switch

MAX_BYTES = 2_000_000
_SECTIONS: dict[str, type[Section]] = {
    "mqtt": Mqtt,
    "cameras": Camera,
    "switches": Switch,
    "contact": Contact,
    **LINK_SECTIONS,
    **SCADA_SECTIONS,
}
_CAUSES = {
    "missing": "missing",
    "tuple_type": "should be a list: values in [ ], or tables under [[double brackets]]",
    "model_type": "should be a table",
    "string_type": "should be text in quotes",
    "int_type": "should be a whole number, without quotes",
    "path_type": "should be a path in quotes",
}
_HOST_FIRST = re.compile(
    r"(\d{1,3}(\.\d{1,3}){3}|[\w.-]+\.[a-z]+(?=[/\\])|[\w.-]+:\d+|\[.*\](:\d+)?)([/\\]|$)", re.I
)
_URL_PARTS = re.compile(r"[?@]|[&;].*=|(pass\w*|pwd?|psw|pin|token|key|auth|secret|usr|user\w*)[=:]", re.I)
_L = TypeVar("_L", bound=Login)


def load_site(path: Path, *, unfinished: bool = False) -> Site:
    """An `unfinished` site may have switches whose regions are still to be drawn."""
    try:
        return parse_site(_read_text(path), path.absolute().parent, unfinished=unfinished)
    except ConfigurationError as error:
        raise ConfigurationError(f"{path}: {error}") from None


def parse_site(text: str, folder: Path, *, unfinished: bool = False) -> Site:
    """The settings in `text`, with relative paths starting at `folder` and password files read."""
    try:
        site = Site.model_validate(tomllib.loads(text), context={"folder": folder, "unfinished": unfinished})
    except RecursionError:
        raise ConfigurationError("not valid TOML: nested too deeply") from None
    except ValidationError as error:
        raise ConfigurationError(_explain(error)) from None
    except ValueError as error:
        raise ConfigurationError(f"not valid TOML: {error}{_pasted_sign(text, str(error))}") from None
    for number, camera in enumerate(site.cameras, 1):
        if not camera.scheme and _is_url_without_scheme(Path(camera.source), folder):
            raise ConfigurationError(
                f"cameras[{number}].source: there is no such file or folder, and it is {NOT_A_URL}"
            )
    cameras = tuple(_with_password(camera, f"cameras[{n}]") for n, camera in enumerate(site.cameras, 1))
    return site.model_copy(update={"mqtt": _with_password(site.mqtt, "mqtt"), "cameras": cameras})


def _is_url_without_scheme(source: Path, folder: Path) -> bool:
    """A path that is absent is named in logs and alarms, and a URL may hold a password."""
    typed = str(source.relative_to(folder) if source.is_relative_to(folder) else source)
    if typed.startswith("/dev/") or os.path.exists(source):  # noqa: PTH110 (Path's raises for a long name)
        return False
    return bool(_HOST_FIRST.match(typed.lstrip("/\\ ")) or _URL_PARTS.search(typed))


def _pasted_sign(text: str, error: str) -> str:
    """Word processors and Chinese keyboards give signs that look just like the ones that TOML wants."""
    if place := re.search(r"line (\d+), column (\d+)", error):
        line, column = map(int, place.groups())
        sign = text.split("\n")[line - 1][column - 1 : column]
        if not sign.isascii() and not sign.isalpha():
            return f": a {unicodedata.name(sign, 'strange sign').lower()} stands there; type the plain one"
    return ""


def _read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigurationError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigurationError("is not UTF-8 text; save it as UTF-8") from None
    if len(text) > MAX_BYTES:
        raise ConfigurationError(f"is larger than {MAX_BYTES // 1_000_000} MB")
    return text


def _with_password(login: _L, key: str) -> _L:
    if login.password_file is None:
        return login
    try:
        password = _read_text(login.password_file).rstrip("\n")
    except ConfigurationError as error:  # without the path, which may be the password under the wrong key
        raise ConfigurationError(f"{key}.password_file: the file {error}") from None
    return login.model_copy(update={"password": SecretStr(password)})


def _explain(error: ValidationError) -> str:
    problems = error.errors(include_input=False)
    # A list whose only item is wrong is also reported as too short.
    parents = {problem["loc"][:depth] for problem in problems for depth in range(len(problem["loc"]))}
    lines = [
        f"{_key(problem['loc'])}: {_cause(problem)}".removeprefix(": ")
        for problem in problems
        if not (problem["type"] == "too_short" and problem["loc"] in parents)
    ]
    return "\n".join(lines[:20])


def _key(location: tuple[int | str, ...]) -> str:
    """Like `cameras[2].switches[1].expect`, counting from 1 as people do."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")


def _cause(problem: Any) -> str:
    if problem["type"] != "extra_forbidden":
        return _CAUSES.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    *tables, key = [part for part in problem["loc"] if isinstance(part, str)]
    known = (_SECTIONS[tables[-1]] if tables else Site).model_fields
    guesses = difflib.get_close_matches(key.lower(), known, n=1)
    return (
        f"unknown key; did you mean {guesses[0]}?" if guesses else f"unknown key; known: {', '.join(known)}"
    )
