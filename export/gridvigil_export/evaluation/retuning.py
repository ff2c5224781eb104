"""Whether a difference between two models is more than luck, and so whether a threshold should move."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path

from gridvigil_export.evaluation.analysis import NOTHING, Analysis

Thresholds = Mapping[str, float]
MIN_EXAMPLES_FOR_THRESHOLDS = 100
"""The thresholds that a model comes with were chosen on several hundred."""
_MAX_LUCK = 0.05


def is_beyond_luck(better: int, worse: int) -> bool:
    """A one-sided sign test. Count photos, not objects: those of one photo are found or missed together."""
    tosses = better + worse
    return bool(sum(math.comb(tosses, heads) for heads in range(better, tosses + 1)) / 2**tosses <= _MAX_LUCK)


def settled_thresholds(
    kept: Thresholds, propose: Callable[[], Thresholds], analyse: Callable[[Thresholds], Analysis]
) -> tuple[dict[str, float], str]:
    """Those that a tuned model started with, unless validation shows others to be better. Says which."""
    before = analyse(kept)
    examples = sum(case.label != NOTHING for case in before.cases)
    if examples < MIN_EXAMPLES_FOR_THRESHOLDS:
        reason = f"{examples} real validation examples are too few (it takes {MIN_EXAMPLES_FOR_THRESHOLDS})"
        return dict(kept), f"Thresholds kept ({_listed(kept)}): {reason}."
    proposed = {**kept, **propose()}
    after = analyse(proposed)
    old, new = _mistakes(before), _mistakes(after)
    better, worse = len(old - new), len(new - old)
    evidence = f"fewer mistakes on {better} validation pictures and more on {worse}"
    if not is_beyond_luck(better, worse):
        return dict(kept), f"Thresholds kept ({_listed(kept)}): the best others give {evidence}."
    changes = (
        f"{name} from {kept.get(name, 'none')} to {value}"
        for name, value in proposed.items()
        if kept.get(name) != value
    )
    return proposed, f"Thresholds changed ({', '.join(changes)}): that gives {evidence}."


def _mistakes(analysis: Analysis) -> Counter[Path]:
    return Counter(case.path for case in analysis.cases if case.said != case.label)


def _listed(thresholds: Thresholds) -> str:
    return ", ".join(f"{name} {value:.3g}" for name, value in thresholds.items())
