"""What a check reports about one picture."""

from dataclasses import dataclass
from typing import Literal

Box = tuple[float, float, float, float]
"""x0, y0, x1, y1 in pixels of the upright picture."""
PictureFault = Literal["dark", "blank", "covered", "fog", "glare", "view_moved"]


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    label: str
    score: float
    box: Box
    defect: str | None = None
    reason: str | None = None
    """Why the label is `unknown` or `unclear`."""
    insulators: tuple[Box, ...] = ()
    """Of a scene: where its insulator strings are."""
    candidate: bool = False
    """A likely defect under the threshold. It is for a person to review, and raises no alarm."""

    def as_json(self) -> dict[str, object]:
        insulators = [[round(edge) for edge in box] for box in self.insulators]
        details = {"defect": self.defect, "reason": self.reason, "insulators": insulators}
        return {
            "check": self.check,
            "label": self.label,
            "score": round(self.score, 3),
            "box": [round(edge) for edge in self.box],
        } | {key: value for key, value in details.items() if value}
