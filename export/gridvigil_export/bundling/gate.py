"""Decides whether quantization cost too much to ship."""

from collections.abc import Iterator, Mapping

from gridvigil.core.manifest import Evaluation, Variant

MAX_HEADLINE_LOSS = 0.01
MAX_RECALL_LOSS = 0.02
MIN_EXAMPLES_PER_CLASS = 200
"""With fewer, two points of recall are three examples or less, and the gate would measure luck."""
_ROUNDING = 1e-9


def objections(validation: Mapping[Variant, Evaluation]) -> dict[Variant, list[str]]:
    """Why each refused INT8 variant is refused."""
    reference = validation["float"]
    found = {
        variant: list(_losses(reference, own)) for variant, own in validation.items() if variant != "float"
    }
    return {variant: reasons for variant, reasons in found.items() if reasons}


def _losses(reference: Evaluation, scores: Evaluation) -> Iterator[str]:
    if not reference.headline - scores.headline <= MAX_HEADLINE_LOSS + _ROUNDING:
        yield f"{scores.headline_name} falls from {reference.headline:.3f} to {scores.headline:.3f}"
    if not reference.recalls:
        yield "validation has no examples"
    for label, recall in reference.recalls.items():
        if recall.total < MIN_EXAMPLES_PER_CLASS:
            yield f"validation has {recall.total} examples of {label}, and needs {MIN_EXAMPLES_PER_CLASS}"
        elif recall.value - scores.recalls[label].value > MAX_RECALL_LOSS + _ROUNDING:
            yield f"recall of {label} falls from {recall} to {scores.recalls[label]}"
