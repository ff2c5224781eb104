"""What one of the doctor's probes found."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Diagnosis:
    part: str
    state: Literal["ok", "warning", "failed"]
    message: str
