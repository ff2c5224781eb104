"""Times as people type them."""

from datetime import UTC, datetime, timedelta

import pytest

from gridvigil.cli.moments import read_moment
from gridvigil.core.errors import ConfigurationError


@pytest.mark.parametrize(
    ("text", "hour"),
    [
        *((day, 0) for day in ("2027-01-05", "2027/1/5", "2027.01.05", "20270105", "2027年1月5日")),
        *((f"2027-01-05{time}", 8) for time in (" 8:00", "T08:00:00.000Z?", "t0800", " 08:00 UTC", "T08")),
        ("2027-01-05 16:00 +08:00", 8),
        ("2027-01-05+08:00", -8),
        ("2027-01-05-05:00", 5),
    ],
)
def test_spellings_of_a_moment(text, hour):
    assert read_moment("--since", text) == datetime(2027, 1, 5, tzinfo=UTC) + timedelta(hours=hour)


def test_a_date_includes_its_day_in_its_own_zone():
    end = read_moment("--until", "2027/1/5+08:00", end_of_day=True)
    assert end == datetime(2027, 1, 5, 15, 59, 59, 999_000, UTC)


@pytest.mark.parametrize(("text", "hours"), [("90m", 1.5), ("12H", 12), ("2 days ago", 48), ("1w", 168)])
def test_ages(text, hours):
    age = datetime.now(UTC) - read_moment("--since", text)
    assert age.total_seconds() == pytest.approx(hours * 3600, abs=60)


def test_yesterday_is_a_whole_day():
    start = read_moment("--since", "Yesterday")
    assert (start.hour, start.minute, (datetime.now(UTC) - start).days) == (0, 0, 1)


@pytest.mark.parametrize(
    "text", ["05/01/2027", "1M", "08:00", "2027-02-30", "2027-01-05 8:00 PM", "9" * 30 + "d"]
)
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(ConfigurationError, match="--since: "):
        read_moment("--since", text)
