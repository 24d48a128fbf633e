"""Reading a table: its header row, and which columns hold the words, clues and themes."""

from dataclasses import dataclass
from statistics import median
from string import ascii_lowercase

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import Collector, has_letter, option, quoted
from wordgames.words.reader.labels import (
    LOWER,
    USUAL_PHRASE,
    case_of,
    has_linking_word,
    is_group_name,
    is_numbered_part,
    kind_of,
    most,
    reads_as_clue,
    share,
)
from wordgames.words.reader.rows import SAMPLE, Choices, Row

_ROWS_ABOVE_HEADER = 12
_ENOUGH_ROWS = 4  # to see a pattern in a column
_FEW = 0.3
_LONGEST_NAME = 4  # words


class NoSuchColumnError(WordGamesError):
    """The column that was asked for is not in this table, though it may be on another sheet."""


@dataclass(frozen=True)
class _Column:
    """A column's place from 0, its header, and the first of its cells that are not empty."""

    index: int
    name: str
    cells: list[str]

    def is_text(self) -> bool:
        """Return False for a column of numbers, dates, ticks, links or codes such as "A12"."""
        codes = len(self.cells) > 1 and all(c[-1].isdigit() or "://" in c for c in self.cells)
        return share(map(has_letter, self.cells)) >= 1 / 2 and not codes

    def is_wordy(self) -> bool:
        return share(map(reads_as_clue, self.cells)) >= 1 / 2

    def repeats(self) -> bool:
        return len(self.cells) >= max(len(set(self.cells)) * 2, _ENOUGH_ROWS)


@dataclass(frozen=True)
class Roles:
    """The columns of words, those of their clues, and the place of their theme."""

    words: list[_Column]
    clues: list[_Column]
    theme: int | None = None


def read_columns(
    rows: list[Row], words: Collector, choices: Choices
) -> tuple[Row | None, list[Row], Roles | None]:
    """Return the header, the rows under it, and the columns' roles unless all cells are words."""
    header, rows = _cut_at_header(rows, words, choices)
    sample = rows[:SAMPLE]
    columns = _columns(header, sample)
    if choices.column == "all":
        texts = [column for column in columns if column.is_text()]
        return header, rows, Roles(texts, []) if header else None
    if choices.column:
        return header, rows, _chosen_roles(columns, choices.column)
    if columns and (header or _is_table(sample)):
        return header, rows, _guessed_roles(columns, sample, words)
    return header, rows, None


def _is_table(rows: list[Row]) -> bool:
    """Return True if half of the rows have several cells, and are not just lines of words."""
    under_headings = len({row.theme for row in rows}) == len(rows) and not rows[0].pair_mark
    in_blocks = all(row.after_gap and row.text.count(", ") > 1 for row in rows[1:])
    ends = [row.text.endswith(",") for row in rows]
    run_on = all(ends[:-1]) and (", " in rows[0].text or not ends[-1])
    if len(rows) > 1 and (under_headings or in_blocks or run_on):
        return False
    return share(not row.only for row in rows) >= 1 / 2


def _columns(header: Row | None, rows: list[Row]) -> list[_Column]:
    """Return the columns that have something in them."""
    width = min(max((len(row.cells) for row in rows), default=0), SAMPLE)
    cells = ([row.cell(index) for row in rows if row.cell(index)] for index in range(width))
    return [_Column(n, header.cell(n) if header else "", c) for n, c in enumerate(cells) if c]


def _cut_at_header(
    rows: list[Row], words: Collector, choices: Choices
) -> tuple[Row | None, list[Row]]:
    """Return the header row, if there is one, and the rows under it."""
    by_name = len(choices.column) > 1 and choices.column != "all" and not choices.column.isdigit()
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        chosen = by_name and choices.column in map(str.casefold, row.cells)
        if not chosen and (choices.header is False or len(row.cells) < 2):
            continue
        below = rows[index + 1 : SAMPLE]
        if chosen or _has_known_names(row, rows[:index], below):
            remedy = ""
        elif index == 0 and below and (choices.header or _heads_its_columns(row, below, words)):
            remedy = "" if choices.header else f"If it is words, use {option('header', False)}."
        else:
            continue
        for above in rows[:index]:
            words.skip(above.text, "standing above the header row")
        words.skip(", ".join(filter(None, row.cells)), "the header row", remedy)
        return row, [each for each in rows[index + 1 :] if each.cells != row.cells]
    return None, rows


def _has_known_names(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Return True for a row like "word,clue" or "English,Spanish", whatever is under it."""
    names = [cell for cell in row.cells if cell]
    kinds = [kind for kind in map(kind_of, names) if kind]
    if any(len(each.cells) > 2 and all(map(str.isalpha, each.cells)) for each in above):
        return False  # Rows of plain words may run on into one like "answer, question, number".
    if "word" in kinds:
        return len(kinds) == len(names) or (len(kinds) * 2 >= max(len(names), 4) and bool(below))
    return len(kinds) == len(names) > 1 and not above and kinds.count("language") <= 2


def _heads_its_columns(row: Row, below: list[Row], words: Collector) -> bool:
    """Return True if a first row looks like the names of the cells below it."""
    named = [column for column in _columns(row, below) if column.name]
    names = [column.name for column in named]
    if not all(has_letter(name) and len(name.split()) < _LONGEST_NAME for name in names):
        return False
    if row.emphasised or any(not any(map(has_letter, column.cells)) for column in named):
        return True  # A name above numbers.
    if len(names) < 2 or (any(map(has_linking_word, names)) and not any(map(kind_of, names))):
        return False
    over_clues = [c for c in named if not reads_as_clue(c.name) and c.is_wordy()]
    cells = [cell for column in named for cell in column.cells[:_ROWS_ABOVE_HEADER]]
    capitals = all(case_of(name) > LOWER for name in names)
    plurals = capitals and all(name.lower().endswith("s") for name in names)
    if (
        (over_clues and any(map(kind_of, names)))
        or (most(map(is_group_name, names)) and share(map(is_group_name, cells)) < _FEW)
        or (plurals and share(cell.lower().endswith("s") for cell in cells) < _FEW)
        or (capitals and any(map(_outranks, named)))
    ):
        return True
    if any(" " not in c.name and all(" " in cell for cell in c.cells) for c in over_clues):
        words.note("Kept as words", row.text, f"If it is a header, use {option('header', True)}.")
    return False


def _outranks(column: _Column) -> bool:
    """Return True if a name has more capitals than nearly all the cells below it."""
    is_clue = " " in column.name and most(" " in cell for cell in column.cells)
    return not is_clue and share(case_of(c) >= case_of(column.name) for c in column.cells) < _FEW


def _named(columns: list[_Column], kind: str) -> list[_Column]:
    return [c for c in columns if kind_of(c.name) == kind and not is_numbered_part(c.name)]


def _chosen_roles(columns: list[_Column], choice: str) -> Roles:
    """Return the roles when the user has given the name, number or letter of the words' column."""
    found = [column for column in columns if column.name.casefold() == choice] or [
        column
        for column in columns
        if choice in (str(column.index + 1), ascii_lowercase[column.index : column.index + 1])
    ]
    if not found:
        names = ", ".join(quoted(c.name) if c.name else str(c.index + 1) for c in columns[:8])
        raise NoSuchColumnError(
            f"There is no column {quoted(choice)} with words in it. Choose from {names or 'all'}, "
            f"as in {option('column', columns[0].index + 1 if columns else 'all')}."
        )
    others = [column for column in columns if column is not found[0] and column.is_text()]
    themes = _named(others, "theme")
    clues = _named(others, "clue") or [column for column in others if column.is_wordy()]
    if len(others) == 1 and not themes and not is_group_name(others[0].name):
        clues = others
    return Roles(found[:1], clues[:1], themes[0].index if themes else None)


def _guessed_roles(columns: list[_Column], rows: list[Row], words: Collector) -> Roles | None:
    """Return the roles that the header and the cells point to, or None if all cells are words."""
    texts = [column for column in columns if column.is_text()]
    if most(row.pair_mark and kind_of(row.cells[0]) in ("word", "clue") for row in rows[1:]):
        raise WordGamesError(
            f"The lines start with labels, such as {quoted(rows[0].text)}. "
            'Write each word and its clue on one line, like "cat - It purrs".'
        )
    headed = any(column.name for column in columns)
    chosen, clues = _named(texts, "word"), _named(texts, "clue")
    # Beside "Word", "Term" may hold "Autumn" in every row, and "Answer" may hold a clue.
    chosen = [c for c in chosen if not c.repeats() and not c.is_wordy()] or chosen
    themes = _named(texts, "theme") if headed else _theme_columns(columns, rows)
    taken = chosen + clues + themes + _named(texts, "detail")
    rest = [column for column in texts if column not in taken]
    rest = [column for column in rest if not column.repeats()] or rest  # not "yes" and "no"
    clues = clues or _clue_columns(chosen + rest, rows)
    if chosen:
        chosen += [c for c in rest if c.name.lower().startswith(("bonus", "challenge"))]
    else:
        chosen = [column for column in rest if column not in clues] or texts[:1]
        chosen = chosen[:1] if clues else chosen
        _refuse_if_two_could_be_words(chosen, rows, settled=bool(themes or words.size))
    roles = Roles(chosen, clues[: len(chosen)], themes[0].index if themes else None)
    plain = not (headed or clues or themes)
    if len(rows) > 1 or not plain:
        _note_roles(roles, texts, rows[0], words)
    return None if plain else roles


def _theme_columns(columns: list[_Column], rows: list[Row]) -> list[_Column]:
    """Return the columns of themes in a table with no header."""
    first = columns[0]
    if len(columns) < 2 or len(rows) < 2:
        return []
    if all(is_group_name(cell) and case_of(cell) > LOWER for cell in first.cells):
        return [] if columns[1].is_wordy() and len(columns) == 2 else [first]
    repeating = [c for c in columns if c.repeats() and c.is_text() and not c.is_wordy()]
    return repeating if len(repeating) < len(columns) else []


def _clue_columns(columns: list[_Column], rows: list[Row]) -> list[_Column]:
    """Return the columns whose cells are clues, when no header says so."""
    columns = [c for n, c in enumerate(columns) if n == 0 or not is_group_name(c.name)]
    if len(columns) < 2:
        return []
    first, second = columns[:2]
    if most(row.pair_mark for row in rows):
        backwards = _usual_length(first) > max(_usual_length(second) + 1, USUAL_PHRASE)
        return [first if backwards else second]
    if len(rows) == 1 and not first.name and (len(columns) > 2 or _usual_length(second) < 4):
        return []  # one line of words, with a phrase among them
    # In ragged rows of many words, a phrase that happens to stand in a thin column is no clue.
    even = len({len(row.cells) for row in rows}) == 1 or bool(first.name)
    wordy = [c for c in columns[:2] if c.is_wordy()]
    wordy += [c for c in columns[2:] if even and most(map(reads_as_clue, c.cells))]
    if len(wordy) == len(columns):
        return [max(columns, key=_usual_length)]
    longer = _usual_length(second) > 1 and share(" " in cell for cell in first.cells) < _FEW
    is_clear = len(second.cells) >= (2 if len(columns) == 2 else _ENOUGH_ROWS) and even
    return wordy or ([second] if longer and is_clear and not is_group_name(first.name) else [])


def _usual_length(column: _Column) -> float:
    return median(len(cell.partition("(")[0].split()) for cell in column.cells)


def _refuse_if_two_could_be_words(
    columns: list[_Column], rows: list[Row], *, settled: bool
) -> None:
    """Refuse full columns of short cells, which may be all words, or words and translations."""
    full = len(rows) > 1 and all(len(column.cells) == len(rows) for column in columns)
    unnamed = len(columns) == 2 and not columns[0].name and not settled
    if len(_named(columns, "language")) > 1 or (full and unnamed):
        first, second = columns[:2]
        raise WordGamesError(
            f"The words could be in column {first.index + 1}, like {quoted(first.cells[0])}, or in "
            f"column {second.index + 1}, like {quoted(second.cells[0])}. Write one word on each "
            'line, or head the columns "word" and "clue", or use '
            f"{option('column', first.index + 1, second.index + 1, 'all')}."
        )


def _note_roles(roles: Roles, texts: list[_Column], example: Row, words: Collector) -> None:
    """Say how the columns were read, if another of them could have been the words."""
    others = [
        c for c in texts if [c] != roles.words and kind_of(c.name) in ("", "thing", "language")
    ]
    if not others or (len(roles.words) == 1 and all(column.is_wordy() for column in others)):
        return
    source = f"column {roles.words[0].index + 1}" if len(roles.words) == 1 else "every column"
    clues = f" and the clues from column {roles.clues[0].index + 1}" if roles.clues else ""
    flag = option("column", others[0].index + 1, *(["all"] if len(roles.words) == 1 else []))
    remedy = f"To choose, delete the other columns, or use {flag}."
    words.note(f"Took the words from {source}{clues}", example.text, remedy)
