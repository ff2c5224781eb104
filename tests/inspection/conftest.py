import tarfile
from pathlib import Path

import pytest

from support.chromium import launched
from support.painted_flights import DoubtingNestCheck, paint


@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def to_review(inspect, card, tmp_path):
    """A report with three findings, a candidate and an intact damper, each at a tower of its own."""
    inspect.checks["nest"] = DoubtingNestCheck()
    for number, label in enumerate(("damaged", "nest", "damaged", "twigs", "intact")):
        paint(card / f"T{number + 1}/{'abcde'[number]}.jpg", (label, 320, 180), seed=number)
    inspect(card, "--report", tmp_path / "report")
    return tmp_path / "report"


@pytest.fixture
def old(tmp_path):
    """A report that release 0.1.0 wrote in /tmp/flight, with its card of painted pictures beside it."""
    with tarfile.open(Path(__file__).with_name("report-0.1.0.tar.xz")) as archive:
        for member in (member for member in archive if member.isfile()):
            (tmp_path / member.name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    return tmp_path / "report"
