"""Reading rows of cells: a plain list, or a table with a header, clues or categories."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice

from wordgames.words.reader.cells import add_cell, without_and
from wordgames.words.reader.collector import Collector, quoted
from wordgames.words.reader.columns import (
    ALL,
    Column,
    Roles,
    chosen_roles,
    guessed_roles,
    list_columns,
)
from wordgames.words.reader.headers import find_header, is_header_alone
from wordgames.words.reader.headings import mark_headings, under_headings
from wordgames.words.reader.labels import LANGUAGES, is_category, is_label, is_numbered_part, label
from wordgames.words.reader.limits import MAX_COLUMNS, SAMPLE_ROWS
from wordgames.words.reader.lists import read_list
from wordgames.words.reader.options import option
from wordgames.words.reader.outlines import read_outline
from wordgames.words.reader.rows import Row

_COLUMNS_NAMED = 5


def read_rows(
    rows: list[Row], words: Collector, column: str | None, *, theme: str = "", sheet: bool = False
) -> None:
    """Add the words in the rows. The cells of a sheet are never split at their spaces."""
    rows = read_outline(rows, words)
    mark_headings(rows, words)
    is_list = all(row.alone or not row.first for row in rows)
    if is_list and column in (None, ALL) and find_header(rows) is None:
        read_list(rows, words, theme, whole_lines=sheet)
    elif is_header_alone(rows):
        words.report("Read as the header row", ", ".join(rows[0].texts))
    else:
        header, body = _cut_at_header(rows, words, column)
        if body and _is_total(body[-1]):
            words.report("Skipped as not words", ", ".join(filter(None, body.pop().cells)))
        _read_table(header, under_headings(body, words, theme), words, column)


def _cut_at_header(
    rows: list[Row], words: Collector, column: str | None
) -> tuple[Row | None, list[Row]]:
    """Return the header, if there is one, and the rows of the table under it."""
    by_name = column is not None and column != ALL and len(column) > 1 and not column.isdigit()
    index = find_header(rows, column if by_name else None)
    if index is None:
        return None, rows
    header = rows[index]
    if index and len(rows[0].texts) == 1:
        words.title = words.title or rows[0].first.rstrip(":")
    for row in rows[:index]:
        words.report("Skipped above the header row", ", ".join(filter(None, row.cells)))
    words.report("Read as the header row", ", ".join(filter(None, header.cells)))
    return header, [row for row in rows[index + 1 :] if row.cells != header.cells]


def _read_table(
    header: Row | None, body: Iterator[tuple[Row, str]], words: Collector, choice: str | None
) -> None:
    start = list(islice(body, SAMPLE_ROWS))
    sample, body = [row for row, _ in start], chain(start, body)
    columns = list_columns(header, sample)
    if words.size and header is None and choice is None and not any(c.is_wordy for c in columns):
        choice = ALL  # A Word Search input file holds nothing but words.
    roles = guessed_roles(columns, sample) if choice is None else chosen_roles(columns, choice)
    # With no clues and no header, the columns mean nothing: the words just run on.
    run_on = header is None and not roles.clues and roles.theme is None and choice in (None, ALL)
    if run_on:
        _note_run_on(sample, words)
        _add_every_cell(body, words)
        return
    if choice is None:
        words.notes.append(_describe(roles, columns))
    for row, heading in body:
        entries = list(_entries(_realign(row, roles, header, words), roles, header, heading))
        for word, clue, theme in entries:
            add_cell(words, word, clue, theme)
        if not entries and choice is None:
            words.report("Skipped for having no word", ", ".join(filter(None, row.cells)))


def _realign(row: Row, roles: Roles, header: Row | None, words: Collector) -> Row:
    """Put a row back under its header, when commas with no quotes have cut up its clue."""
    if header is None or not any(row.cells[len(header.cells) :]):
        return row
    if not roles.clues:
        words.report(
            "Left out cells that have no header", ", ".join(row.cells[len(header.cells) :])
        )
        return row
    start = roles.clues[0].index
    end = start + len(row.cells) - len(header.cells) + 1
    if start < len(header.cells) - 1:
        words.report("Guessed where a clue with a comma ends", ", ".join(row.cells))
    clue = ", ".join(filter(None, row.cells[start:end]))
    return Row((*row.cells[:start], clue, *row.cells[end:]))


def _is_total(row: Row) -> bool:
    has_number = any(cell.isdigit() for cell in row.cells)
    return (
        label(row.first) == "total" and row.first[0] == "T" and has_number and len(row.texts) == 1
    )


def _note_run_on(rows: list[Row], words: Collector) -> None:
    split = [row for row in rows if len(row.texts) > 1]
    if split and len(rows) > 1:
        words.notes.append(
            f"Read every cell of rows like {quoted(', '.join(split[0].texts))} as a word. "
            "If some are headers or clues, delete them, or take one column, "
            f"as in {option('column', 1)}."
        )


def _add_every_cell(body: Iterator[tuple[Row, str]], words: Collector) -> None:
    for row, heading in body:
        for cell in without_and(list(row.cells), words, typed=row.typed):
            add_cell(words, cell, row.clue, heading)


def _entries(
    row: Row, roles: Roles, header: Row | None, heading: str
) -> Iterator[tuple[str, str, str]]:
    """Yield the word, clue and theme for each word in a row."""
    theme = row.cell(roles.theme.index) if roles.theme else ""
    clues = iter(roles.clues)
    for column in roles.words:
        clue_column = next(clues, None)
        clue = _clue(row, clue_column, roles, header) if clue_column else row.clue
        if word := row.cell(column.index):
            yield word, clue, theme or _category(column.name) or heading


@lru_cache(maxsize=MAX_COLUMNS)  # It is asked again for every row.
def _category(name: str) -> str:
    """Return the name of a column of words if it says what they are about."""
    is_plain_label = (is_label(name) and not is_numbered_part(name)) or label(name) in LANGUAGES
    return name if name and (is_category(name) or not is_plain_label) else ""


def _clue(row: Row, column: Column, roles: Roles, header: Row | None) -> str:
    """Return a row's clue, joined up again if commas with no quotes have cut it."""
    used = [*roles.words, *roles.clues, *filter(None, [roles.theme])]
    is_last = all(other.index <= column.index for other in used)
    if is_last and (header is None or not any(header.cells[column.index + 1 :])):
        return ", ".join(filter(None, row.cells[column.index :]))
    return row.cell(column.index)


def _describe(roles: Roles, columns: list[Column]) -> str:
    """Return a note that says how each column was read."""
    themes = [roles.theme] if roles.theme else []
    used = [*roles.words, *roles.clues, *themes]
    last = max((column.index for column in used), default=0)
    unused = [c for c in columns if c not in used and (c.name or c.index < last)]
    parts = {"words": roles.words, "clues": roles.clues, "themes": themes, "nothing": unused}
    taken = [f"{what} from {_listed(group)}" for what, group in parts.items() if group]
    note = f"Took {'; '.join(taken)}."
    others = [column for column in columns if column.is_text and [column] != roles.words]
    if others:
        choice = option("column", others[0].index + 1)
        note += f" For the words of one column, delete the others, or name it, as in {choice}."
    return note


def _listed(columns: list[Column]) -> str:
    if len(columns) > _COLUMNS_NAMED:
        return f"{len(columns)} columns"
    return ", ".join(map(str, columns))
