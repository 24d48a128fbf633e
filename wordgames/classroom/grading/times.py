"""Reading a time as a platform or a spreadsheet writes it, in any language."""

import re
from contextlib import suppress
from datetime import datetime

from wordgames.errors import WordGamesError

# What the start of a date tells of the order of its year, month and day.
DATE_ORDERS = {r"\d{4}": ["YMD"], r"\d\d?\.": ["DMY"], "": ["DMY", "MDY"]}


def read_time(text: str, where: str) -> datetime:
    """Return the time in a text. where names its place, for the error if it is none.

    >>> read_time("Freitag, 2. Oktober 2026, 18:31", "row 2")
    datetime.datetime(2026, 10, 2, 18, 31)
    """
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    import dateparser  # Slow to load, and most runs need no time.

    rules = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    orders = next(orders for start, orders in DATE_ORDERS.items() if re.match(start, text))
    times = {dateparser.parse(text, settings=rules | {"DATE_ORDER": each}) for each in orders}
    found: list[datetime] = [each for each in times if each]
    if len(found) != 1:
        why = "could be read with the day or the month first" if found else "is not a date"
        raise WordGamesError(
            f"In {where}, {text!r} {why}. Write it like 2027-03-05 17:00, and in a spreadsheet "
            "put a ' in front, so that it stays as typed."
        )
    return found[0]


def in_zone_of(time: datetime, deadline: datetime) -> datetime:
    """Return a time that can be compared with a deadline. One with no zone is in the deadline's."""
    return time if time.tzinfo else time.replace(tzinfo=deadline.tzinfo)
