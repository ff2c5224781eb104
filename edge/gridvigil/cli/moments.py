"""A time as somebody types it on the command line."""

import re
from datetime import UTC, datetime, timedelta

from gridvigil.core.errors import ConfigurationError

SPELLINGS = (
    "2027-01-31, 2027-01-31T08:00+08:00, today, yesterday, or an age such as 30m, 12h or 7d. "
    "The year comes first, and it is UTC unless it says otherwise"
)
_UNITS_S = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_DAYS_AGO = {"today": 0, "yesterday": 1}
# A capital M may mean months.
_AGE = re.compile(
    r"(\d+(?:\.\d+)?) ?((?-i:m)|min(?:ute)?s?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)(?: ago)?", re.I
)
_DATE = re.compile(
    r"(?:(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d{4})(\d\d)(\d\d))"
    r"(?:(?:T| +)(\d\d?)(?::?(\d\d)(?::?(\d\d(?:\.\d+)?))?)?)?"
    r" ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?\??",
    re.I,
)


def read_moment(option: str, text: str | None, *, end_of_day: bool = False) -> datetime | None:
    """`end_of_day` is for a date without a time."""
    if text is None:
        return None
    text, now = text.strip(), datetime.now(UTC)
    if text.lower() in _DAYS_AGO:
        text = str(now.date() - timedelta(days=_DAYS_AGO[text.lower()]))
    try:
        if age := _AGE.fullmatch(text):
            return now - timedelta(seconds=float(age[1]) * _UNITS_S[age[2][0].lower()])
        if date := _DATE.fullmatch(text):
            return _dated(date, end_of_day)
    except (OverflowError, ValueError):
        raise ConfigurationError(f"{option}: there is no such date or time") from None
    raise ConfigurationError(f"{option}: write it like {SPELLINGS}")


def _dated(match: re.Match[str], end_of_day: bool) -> datetime:
    *date, hour, minute, second, zone = match.groups()
    year, month, day = map(int, filter(None, date))
    time = (
        "23:59:59.999"
        if end_of_day and not hour
        else f"{int(hour or 0):02}:{minute or '00'}:{second or '00'}"
    )
    offset = zone if zone and zone[0] in "+-" else "Z"
    return datetime.fromisoformat(f"{year:04}-{month:02}-{day:02}T{time}{offset}").astimezone(UTC)
