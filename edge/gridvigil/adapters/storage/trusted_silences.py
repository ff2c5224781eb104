"""What `restore` leaves for the daemon's next start: the shelves and outages of service that may go on."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from gridvigil.adapters.storage.atomic import replace_file

FILE_NAME = "trusted-silences.json"


class _File(BaseModel):
    format: Literal[1] = 1
    keys: list[str]


def trust_only(state_dir: Path, keys: list[str]) -> None:
    replace_file(state_dir / FILE_NAME, _File(keys=keys).model_dump_json().encode())


def read_trusted(state_dir: Path) -> list[str] | None:
    """None where nothing has been restored."""
    try:
        return _File.model_validate_json((state_dir / FILE_NAME).read_bytes()).keys
    except FileNotFoundError:
        return None
    except (OSError, ValidationError):
        return []


def forget_trusted(state_dir: Path) -> None:
    with suppress(OSError):
        (state_dir / FILE_NAME).unlink()
