"""How a player names a column: a to z, then aa, ab and so on."""

from string import ascii_lowercase


def column_label(col: int) -> str:
    """Return the letters that name a column.

    >>> column_label(0), column_label(26)
    ('a', 'aa')
    """
    laps, place = divmod(col, len(ascii_lowercase))
    return (column_label(laps - 1) if laps else "") + ascii_lowercase[place]
