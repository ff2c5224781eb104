import hashlib
import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.switches.confirmations import PICTURES_PER_POSITION, Confirmation, Enrolment

SOURCE = "rtsp://127.0.0.1/bay1?key=secret"
REGIONS = ((0.1, 0.2, 0.5, 0.6),)
NOON = datetime(2027, 1, 2, 12, tzinfo=UTC)
CLOSED = Confirmation("QS1", "closed", REGIONS, NOON, encode_jpeg(np.zeros((8, 8, 3), np.uint8)))
OPEN = replace(CLOSED, position="open", insisted=True)
BOTH = Enrolment((CLOSED, OPEN))


@pytest.fixture
def store(tmp_path):
    return Enrolments(tmp_path)


def write_format_1(store, picture=CLOSED.jpeg, **changes):
    """Spelt out, as files of this format must open in every later release."""
    entry = {"switch": "QS1", "position": "closed", "regions": [[0.1, 0.2, 0.5, 0.6]], "insisted": False}
    index = {
        "format": 1,
        "source_sha256": hashlib.sha256(SOURCE.encode()).hexdigest(),
        "confirmations": [entry | {"taken_at": "2027-01-02T12:00:00Z", "picture": "1-closed.jpg"}],
    }
    path = store.state_dir / "enrolments" / "bay1.zip"
    path.parent.mkdir()
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("enrolment.json", json.dumps(index | changes))
        archive.writestr("1-closed.jpg", picture)
    return path


def test_what_is_saved_comes_back_and_each_save_is_noticed(store):
    assert store.load("bay1", SOURCE) is None
    revisions = [store.revision("bay1")]
    for enrolment in (Enrolment((CLOSED,)), BOTH):
        store.save("bay1", SOURCE, enrolment)
        assert store.load("bay1", SOURCE) == enrolment
        revisions.append(store.revision("bay1"))
    assert len(set(revisions)) == 3
    (file,) = (store.state_dir / "enrolments").iterdir()
    assert b"secret" not in file.read_bytes()


def test_a_change_of_address_keeps_the_pictures(store):
    store.save("bay1", SOURCE, BOTH)
    assert store.load("bay1", "rtsp://127.0.0.1/bay2") == BOTH


def test_the_first_format_opens(store):
    write_format_1(store)
    assert store.load("bay1", SOURCE) == Enrolment((CLOSED,))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 2.*upgrade"),
        ({"confirmations": 7}, "damaged"),
        ({"picture": b"not a picture"}, "damaged"),
        ({"picture": CLOSED.jpeg[:-8]}, "damaged"),
    ],
)
def test_what_cannot_be_trusted_is_refused(store, changes, cause):
    write_format_1(store, **changes)
    with pytest.raises(ConfigurationError, match=f"bay1.zip.*{cause}"):
        store.load("bay1", SOURCE)


def test_a_cut_file_is_refused(store):
    path = write_format_1(store)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(ConfigurationError, match="damaged"):
        store.load("bay1", SOURCE)


def test_regions_around_another_pole_void_a_switchs_pictures_and_no_others():
    neighbour, redrawn = replace(CLOSED, switch="QS2"), replace(CLOSED, regions=((0.1, 0.45, 0.5, 0.85),))
    assert BOTH.of("QS1", redrawn.regions) == []
    assert BOTH.adding(neighbour).adding(redrawn).confirmations == (neighbour, redrawn)


def test_the_first_and_the_newest_pictures_are_kept():
    enrolment, later = BOTH, [replace(CLOSED, taken_at=NOON + timedelta(days=day)) for day in range(1, 10)]
    for confirmation in later:
        enrolment = enrolment.adding(confirmation)
    assert enrolment.confirmations == (CLOSED, OPEN, *later[1 - PICTURES_PER_POSITION :])


def test_forgetting():
    assert BOTH.without("QS1", "open").confirmations == (CLOSED,)
    assert BOTH.without("QS1").confirmations == ()
    assert BOTH.without("QS2") == BOTH


@pytest.mark.parametrize("region", [(0.1, 0.2, 0.5, 0.7), (0.1, 0.15, 0.9, 0.65), (0.15, 0.25, 0.45, 0.55)])
def test_a_region_redrawn_around_the_same_pole_keeps_its_pictures(region):
    assert BOTH.of("QS1", [region]) == [CLOSED, OPEN]
    assert len(BOTH.adding(replace(CLOSED, regions=(region,))).confirmations) == 3


def test_pictures_follow_a_renamed_switch_and_replace_a_namesakes():
    enrolment = BOTH.adding(replace(CLOSED, switch="QS2", taken_at=NOON + timedelta(days=1)))
    assert enrolment.renamed("QS1", "QS1") == enrolment
    renamed = enrolment.renamed("QS1", "QS2").confirmations
    assert renamed == (replace(CLOSED, switch="QS2"), replace(OPEN, switch="QS2"))


def test_forgetting_one_picture():
    later = replace(CLOSED, taken_at=NOON + timedelta(seconds=1))
    assert BOTH.adding(later).without_picture("QS1", later.taken_at) == BOTH
