"""From rows to entries: taking each word, and its clue, out of its cell."""

import re
from statistics import median

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import Collector, has_letter, option, quoted
from wordgames.words.reader.columns import Roles, read_columns
from wordgames.words.reader.labels import (
    USUAL_PHRASE,
    has_linking_word,
    is_list,
    is_numbered_part,
    kind_of,
    most,
    share,
)
from wordgames.words.reader.rows import MARKER, SAMPLE, Choices, Row

_LONGEST_NAME, _LONGEST_PHRASE = 4, 7  # words
_LONGEST_CELL = 500  # characters that are searched for a part in brackets
_WRAPPED = re.compile(r"""(?:["'“‘„«`\[]|\*\*)([^"]*)(?:["'”’“»`\]]|\*\*)""")
_ASIDE = re.compile(r"(.*\S)(?: *[(\[]([^()]*)[)\]]| +/([^/]+)/)")
_ODD_MARK = re.compile(r'[<>()\[\]{}|=:;_"/\\@*\t]|--|^\d+ ')
_LAST_TWO = re.compile(r"(?:(\S+) )?(?:and|&|et|und|y|ve|и) (\S+)")


def add_rows(rows: list[Row], words: Collector, choices: Choices, *, typed: bool = True) -> None:
    """Add the words in the rows. Only in typed text, not in a sheet, may spaces separate them."""
    header, rows, roles = read_columns(rows, words, choices)
    if roles:
        _add_table(rows, header, roles, words)
        return
    at_spaces = typed and not choices.column and _spaces_separate(rows[:SAMPLE], words)
    for row in rows:
        if row.text.isalpha():
            words.add(row.text, "", row.theme)
        elif row.pair_mark and not choices.column:
            words.note("Read as a word and its clue", row.text)
            _add_cell(row.cells[0], row.cells[1], row.theme, words)
        else:
            cells = row.text.split() if at_spaces and row.only else list(row.cells)
            for cell in _without_and(cells, words) if ", " in row.text else cells:
                _add_cell(cell, "", row.theme, words)


def _add_table(rows: list[Row], header: Row | None, roles: Roles, words: Collector) -> None:
    themes = [column.name if _names_a_theme(column.name) else "" for column in roles.words]
    clues = [column.index for column in roles.clues] + [None] * len(roles.words)
    for line in rows:
        row = _with_clue_whole(line, header, roles)
        theme = row.cell(roles.theme)
        for column, clue, name in zip(roles.words, clues, themes, strict=False):
            _add_cell(row.cell(column.index), row.cell(clue), theme or name or line.theme, words)
        if not any(row.cell(column.index) for column in roles.words):
            words.skip(row.text, "having no word")
        elif line.only and roles.clues and not header:
            words.note("Kept as a word, though it has no clue", line.only)


def _names_a_theme(name: str) -> bool:
    return is_numbered_part(name) or not kind_of(name)


def _with_clue_whole(row: Row, header: Row | None, roles: Roles) -> Row:
    """Join up a clue that commas with no quotes have cut."""
    if len(roles.clues) != 1:
        return row
    start = roles.clues[0].index
    if header:
        end = start + 1 + len(row.cells) - len(header.cells)
    else:
        is_last = start > max(roles.words[-1].index, roles.theme or 0)
        end = len(row.cells) if is_last and (", " in row.text or "; " in row.text) else 0
    if end <= start + 1:
        return row
    joined = ("; " if "," not in row.text else ", ").join(filter(None, row.cells[start:end]))
    return Row(row.text, (*row.cells[:start], joined, *row.cells[end:]))


def _spaces_separate(rows: list[Row], words: Collector) -> bool:
    """Return True for lines like "cat dog hen", and False for lines like "polar bear"."""
    lines = [re.split(r"[(\[]| /", row.text)[0].strip() for row in rows]  # without "(a pet)"
    delimited = most(row.marked or row.cells != (row.text,) for row in rows)
    if delimited or not most(" " in line for line in lines):
        return False
    lengths = [len(line.split()) for line in lines]
    _refuse_grid_or_prose(lines)
    linked = share(map(has_linking_word, lines)) >= 1 / 2 and median(lengths) <= _LONGEST_PHRASE
    sight_words = most(map(has_linking_word, " ".join(lines).split()))
    names = max(lengths) <= _LONGEST_NAME and most(map(str.istitle, lines))
    sayings = all(line.endswith((".", "!", "?")) for line in lines)
    phrases = median(lengths) <= USUAL_PHRASE or names or sayings or (linked and not sight_words)
    if phrases and len(lines) > 1:
        remedy = "If they are separate words, put commas between them."
        words.note("Read each line as one phrase", max(lines, key=len), remedy)
        return False
    remedy = f"To keep phrases whole, put a comma after each, or use {option('column', 1)}."
    words.note("Split each line at its spaces", lines[0], remedy)
    return True


def _refuse_grid_or_prose(lines: list[str]) -> None:
    if len(lines) > 2 and all(len(word) == 1 for line in lines for word in line.split()):
        raise WordGamesError(
            "This looks like a grid of letters, not a word list. "
            "Give the list of words here, and the grid with --grid."
        )
    if most(len(x.split()) > _LONGEST_PHRASE and x.endswith((".", "!", "?")) for x in lines):
        raise WordGamesError(
            f"This looks like sentences, not a word list: {quoted(lines[0])}. "
            f"Write one word on each line, or keep each line whole with {option('column', 1)}."
        )


def _without_and(items: list[str], words: Collector) -> list[str]:
    """Return the items of a list that may end as a sentence does: "cat, dog and hen"."""
    *start, last = items
    ending = _LAST_TWO.fullmatch(last)
    if not start or not ending or any(map(_LAST_TWO.fullmatch, start)):
        return items
    if ending[1]:
        words.note("Read as two words", last, "To keep it whole, put a comma after it.")
    return [*start, *filter(None, ending.groups())]


def _add_cell(cell: str, clue: str, theme: str, words: Collector) -> None:
    """Add the word in a cell, or the words if it holds a list."""
    if cell.isalpha() or not has_letter(cell):
        words.add(cell, clue, theme)
        return
    items = re.split("[,;\n]", cell)
    is_place = len(items) == 2 and cell[0].isupper() and "," in cell  # "Paris, Texas"
    if is_place or "(" in cell or not is_list(",".join(items)):
        items = [cell]
    else:
        words.note("Read as several words in one cell", cell)
    for item in items:
        word, aside = _bare_word(item.strip(), words)
        words.add(word, clue or aside, theme)


def _bare_word(text: str, words: Collector) -> tuple[str, str]:
    """Return a word without its number and punctuation, and any part in brackets after it."""
    word = (text[marker.end() :] if (marker := MARKER.match(text)) else text).strip(",; _")
    word = (wrapped[1] if (wrapped := _WRAPPED.fullmatch(word)) else word).rstrip("*")
    word = word.removesuffix(".") if word.count(".") == 1 else word  # "U.S.A." keeps its last stop.
    if len(word) < _LONGEST_CELL and (aside := _ASIDE.fullmatch(word)):
        words.note("Left the part in brackets out of the word", word)
        return aside[1].strip("*"), aside[2] or aside[3] or ""
    if _ODD_MARK.search(word):
        words.note("Kept in spite of odd marks, so check", word)
    return word, ""
