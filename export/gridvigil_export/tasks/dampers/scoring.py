"""The figures by which a damper model is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridvigil.core.manifest import Rate
from gridvigil_export.evaluation.detection import Outcome, Tally, tally

LABELS = ("intact", "damaged")


@dataclass(frozen=True)
class DamperScores:
    any: Tally
    damaged: Tally
    with_candidates: Tally
    """Of damage, once a person has also looked at the candidates."""
    candidates_per_photo: Rate

    def figures(self, name: str) -> dict[str, Rate | float]:
        return {
            f"{name}, any: precision": self.any.precision,
            f"{name}, any: recall": self.any.recall,
            f"{name}, damaged: precision": self.damaged.precision,
            f"{name}, damaged: recall": self.damaged.recall,
            f"{name}, damaged: recall with candidates": self.with_candidates.recall,
            f"{name}: candidates a photo": self.candidates_per_photo,
        }


def score_dampers(outcomes: Sequence[Outcome]) -> DamperScores:
    reviewed = [([replace(f, candidate=False) for f in findings], marks) for findings, marks in outcomes]
    return DamperScores(
        tally(outcomes, LABELS, ("unknown",)),
        tally(outcomes, ("damaged",)),
        tally(reviewed, ("damaged",)),
        Rate(hits=sum(f.candidate for findings, _ in outcomes for f in findings), total=len(outcomes)),
    )
