"""What all tables of a site file have in common."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo


def one_spelling(name: str) -> str:
    """Keyboards differ in whether an accent is a sign of its own, and pasted spaces may be no-break."""
    return unicodedata.normalize("NFC", name).replace("\xa0", " ")


def _plain_name(name: str) -> str:
    # Names become topic levels and file names.
    name = one_spelling(name)
    unmarked = "".join("_" if unicodedata.category(sign) in ("Mn", "Mc") else sign for sign in name)
    if not re.fullmatch(r"(?![ .])[\w .=()-]{1,64}(?<![ .])", unmarked):
        raise ValueError(
            "use 1 to 64 letters, digits, spaces or - _ . = ( ), with no space or dot at either end"
        )
    return name


def from_site_folder(path: Path, info: ValidationInfo) -> Path:
    if "\0" in str(path):
        raise ValueError("a path cannot hold a NUL")
    return Path((info.context or {}).get("folder", ""), path)


def refuse_repeats(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.casefold() for name in names).items():
        if count > 1:
            raise ValueError(f"{count} {what} have the name {name!r}; each needs its own")


any_case = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

Name = Annotated[str, AfterValidator(_plain_name)]
SitePath = Annotated[Path, AfterValidator(from_site_folder)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True, allow_inf_nan=False)
