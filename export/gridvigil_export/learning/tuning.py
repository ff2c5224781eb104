"""From reviewed pictures to a tuned bundle that has proved no worse than the one it started from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gridvigil.adapters.inference.bundles import bundle_id, load_model, read_manifest
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.manifest import Evaluation
from gridvigil.core.sightings import short_id
from gridvigil.inspection.catalogue import CHECKS
from gridvigil.inspection.describing import counted
from gridvigil_export.bundling.packing import check_replaceable
from gridvigil_export.learning.adapting import adapting_task
from gridvigil_export.learning.differences import write_differences
from gridvigil_export.learning.judging import contest
from gridvigil_export.learning.reviews import ReviewedPicture
from gridvigil_export.learning.sets import write_labels
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.task import Job
from gridvigil_export.training.weights import starting_bundle

HELD_OUT_SHARE = 1 / 3
MIN_OBJECTS_A_SIDE = 5
MAX_LOSS = 0.02
"""On the toolchain's own validation, whose rendered examples stand in for the lines that were not flown."""
_SET, _NAMES = "reviewed", ("Before", "After")
_CREDIT = "The user's own photos, labelled in their review from the model's findings."


@dataclass(frozen=True)
class Split:
    training: list[ReviewedPicture]
    held_out: list[ReviewedPicture]


def split(pictures: Sequence[ReviewedPicture]) -> Split:
    """By whole groups, in an order that more reviews do not change."""
    wanted, held = max(MIN_OBJECTS_A_SIDE, HELD_OUT_SHARE * _objects(pictures)), set[str]()
    with_objects = {picture.group for picture in pictures if _objects([picture])}
    for group in sorted(with_objects, key=short_id):
        rest = [picture for picture in pictures if picture.group != group and picture.group not in held]
        if _objects(pictures) - _objects(rest) <= 1.5 * wanted and _objects(rest) >= MIN_OBJECTS_A_SIDE:
            held.add(group)
        if _objects([picture for picture in pictures if picture.group in held]) >= wanted:
            break
    # Pictures of nothing teach what is no defect, and show false alarms, so both sides need their share.
    empty = sorted({picture.group for picture in pictures} - with_objects, key=short_id)
    held.update(empty[: round(HELD_OUT_SHARE * len(empty))])
    parts = Split([p for p in pictures if p.group not in held], [p for p in pictures if p.group in held])
    if min(_objects(parts.training), _objects(parts.held_out)) < MIN_OBJECTS_A_SIDE:
        raise RefusedError(
            f"too few to judge, or to learn from: {counted(_objects(pictures), 'reviewed object')} at "
            f"{counted(len({p.group for p in pictures}), 'place')}. It takes {MIN_OBJECTS_A_SIDE} to learn "
            f"from, and as many at other towers to judge by: mark more photos as fully checked"
        )
    return parts


def learn(
    job: Job,
    pictures: Sequence[ReviewedPicture],
    elsewhere: Sequence[ReviewedPicture],
    out: Path,
    say: Callable[[str], None],
) -> None:
    """`elsewhere` are reviewed pictures that only judge. `job.data` is not used."""
    check, start = job.recipe.task, starting_bundle(job.recipe)
    if not start:
        raise ConfigurationError("--recipe: it must have a start_from, or give --from")
    if out.resolve() == start.resolve():
        raise ConfigurationError(f"--out: {out} is the bundle to start from, which must stay to go back to")
    check_replaceable(out)
    parts = split(pictures)
    say(
        f"Pictures to learn from: {len(parts.training)}. To judge by, at other towers: {len(parts.held_out)}."
    )
    prepared = _prepared(job, parts, start)
    pipeline = Pipeline(prepared, adapting_task(prepared, parts.held_out, read_manifest(start).thresholds))
    pipeline.train()
    pipeline.export()
    pipeline.quantize()
    validation = pipeline.validate()

    before, (variant, after) = load_model(check, bundle=start), pipeline.best_model()
    objections, accounts = list(_losses(pipeline.task.evaluate(before, "val"), validation[variant])), []
    learnt = {picture.id for picture in parts.training}
    trials = {
        "held-out towers": parts.held_out,
        "other reports": [p for p in elsewhere if p.id not in learnt],
    }
    for name, judged in ((name, judged) for name, judged in trials.items() if judged):
        result = contest(judged, CHECKS[check](before), CHECKS[check](after))
        write_differences(page := job.work / f"{name.replace(' ', '-')}.html", result, _NAMES)
        accounts.append(f"### On {name}\n\n{result.summary(_NAMES)}\n")
        say(f"{accounts[-1]}Where they differ: {page}\n")
        objections += [f"it is worse on {name}"] if result.verdict == "worse" else []
    if objections:
        raise RefusedError(
            f"not packed, as it is worse than the model that it started from: {'; '.join(objections)}"
        )
    pipeline.pack(out, drop_refused=True)
    with (out / "MODEL_CARD.md").open("a", encoding="utf-8") as card:
        card.write(
            "\n".join(
                ["\n## Against the model that it started from\n", f"{pipeline.about_thresholds}\n", *accounts]
            )
        )


def _prepared(job: Job, parts: Split, start: Path) -> Job:
    """In a folder of its own for these labels, so that a run resumes only from its own checkpoints."""
    options = job.recipe.options | {"sets": [_SET], "left_out": [], "credits": [_CREDIT]}
    recipe = job.recipe.model_copy(update={"options": options})
    work = job.work / short_id(parts, recipe, bundle_id(read_manifest(start)))
    for name, pictures in (("train", parts.training), ("val", parts.held_out)):
        write_labels(work / "data" / _SET / f"{name}.json", pictures, recipe.task)
    return replace(job, recipe=recipe, data=work / "data", work=work)


def _objects(pictures: Sequence[ReviewedPicture]) -> int:
    return sum(not mark.ignored for picture in pictures for mark in picture.marks)


def _losses(before: Evaluation, after: Evaluation) -> Iterator[str]:
    if before.headline - after.headline > MAX_LOSS:
        yield f"{after.headline_name} falls from {before.headline:.3f} to {after.headline:.3f}"
    for label, recall in before.recalls.items():
        if recall.value - after.recalls[label].value > MAX_LOSS:
            yield f"with rendered examples, recall of {label} falls from {recall} to {after.recalls[label]}"
