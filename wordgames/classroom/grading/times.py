"""Reading a time as a platform or a spreadsheet writes it, in any language."""

from contextlib import suppress
from datetime import datetime

from wordgames.errors import WordGamesError


def read_time(text: str, where: str) -> datetime:
    """Return the time in a text. where names its place, for the error if it is none.

    >>> read_time("Freitag, 2. Oktober 2026, 18:31", "row 2")
    datetime.datetime(2026, 10, 2, 18, 31)
    """
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    import dateparser  # Slow to load, and most runs need no time.

    rules = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    day_first, month_first = (
        dateparser.parse(text, settings=rules | {"DATE_ORDER": order}) for order in ("DMY", "MDY")
    )
    if not isinstance(day_first, datetime) or day_first != month_first:
        why = "could be read with the day or the month first" if day_first else "is not a date"
        raise WordGamesError(f"In {where}, {text!r} {why}. Write it like 2027-03-05 17:00.")
    return day_first


def in_zone_of(time: datetime, deadline: datetime) -> datetime:
    """Return a time that can be compared with a deadline. One with no zone is in the deadline's."""
    return time if time.tzinfo else time.replace(tzinfo=deadline.tzinfo)
