"""A page of the places at which two models differ."""

import base64
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import jinja2

from gridvigil.adapters.media.photos import encode_jpeg, read_pages
from gridvigil.core.errors import ConfigurationError
from gridvigil.inspection.gallery import close_up
from gridvigil_export.learning.judging import Contest, Spot

MAX_SHOWN = 500
_TEMPLATE = Path(__file__).with_name("differences.html")


def write_differences(path: Path, contest: Contest, names: tuple[str, str]) -> None:
    """What the second model gets wrong and the first right comes first, and is the last to be left out."""
    spots = sorted(contest.differences, key=lambda spot: spot.said[0] != spot.truth)[:MAX_SHOWN]
    page = jinja2.Template(_TEMPLATE.read_text("utf-8"), autoescape=True).render(
        names=names, contest=contest, total=len(contest.differences), shown=list(_with_pictures(spots))
    )
    try:
        path.write_text(page, "utf-8", errors="replace")
    except OSError as error:
        raise ConfigurationError(f"cannot write {path}: {error.strerror}") from error


def _with_pictures(spots: Sequence[Spot]) -> Iterator[tuple[Spot, str]]:
    for picture, own in groupby(spots, lambda spot: spot.picture):
        photo = read_pages(picture.path)[picture.page - 1]
        for spot in own:
            pixels = close_up(photo, spot.box)
            yield spot, base64.b64encode(encode_jpeg(pixels, 82)).decode()
