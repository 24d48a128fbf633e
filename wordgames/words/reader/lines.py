"""Preparing lines to be split: comments and bullets come off, and rare separators become usual."""

import re

from wordgames.words.reader.collector import Collector, has_letter
from wordgames.words.reader.labels import is_list_name
from wordgames.words.reader.limits import MAX_LINE_LENGTH, SAMPLE_ROWS
from wordgames.words.reader.pairs import PAIR_MARK
from wordgames.words.reader.rows import MARKER, MARKS_LEFT_OUT, is_numbered_list, most, read_size

DELIMITERS = ",;\t|"
PAIR = "pair"
SEPARATOR = re.compile(rf"(?P<cells>[{DELIMITERS}])|{PAIR_MARK}")
TIGHT_SEPARATOR = re.compile(r"[,;]\S|[\t|]")  # unlike the commas of a sentence
_QUOTED = re.compile(r'"[^"]*"|\([^()]*\)')
_DECLARATION = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
_COMMENT = re.compile(r'"?(?:#(?!\d| ?[,;\t|"])|//|<!--|[%;] |```|\*+ ?=)')
_END_COMMENT = re.compile(r"([^,;\t|:]*?\S)\s+(?:#(?!\d)|//).*")
_BRACKETED = re.compile(r"\[[^\[\],]*,[^\[\]]*\]")
# These could begin a word ("7 Up", "T. rex"), so they count only when many lines have one.
_LOOSE_MARKER = re.compile(
    r"(?:\d+(?:\.\d+)* +|\d+[-_]|(?:[A-Za-z]|[ivx]+|[IVX]+)[.)][ \t]+|o[ \t]+)(?=[^\s|])"
)
_COUNTING = ({"1", "2"}, {"a", "b"}, {"i", "ii"})
_NEXT_NUMBER = re.compile(r"(?<=\S) +(?=\d+[.)] ?[^\W\d])")
_NEXT_ITEM = re.compile(r"(?<=\w)(?: [•·/] |/ ?)(?=[^\W\d])|[、،]")
_WIDE_GAP = re.compile(r"(?<=[^\s,;:.)|–—=-])  +(?=[^\s|–—=#(-])")
_LAST_NUMBER = re.compile(r"(?<=\S) (?=\d+$)")
# Each of these finds a line's first word, and what sets it off from a clue of several words.
_WORD_BEFORE_CLUE = (
    re.compile(r"^(\w\w+)(?:-| ?\.{2,} ?| ?… ?)(?=\w+ \S+ \S)"),  # cat-a small pet
    re.compile(r"^([A-Z]{2,}) (?=[A-Za-z][a-z]* [a-z]+ \S)"),  # CAT a small pet
    re.compile(r"^([a-z]+) (?=[A-Z][a-z]* .*[.!?]$)"),  # cat The cat sat down.
)
_DASHED_WORDS = re.compile(r"\S+(?: [-–—] \S+){3,}")
_DASH = re.compile(" [-–—] ")
_ROW_IN_QUOTES = re.compile(r'"(?:[^",;]|"")+[,;](?=\S)(?:[^"]|"")+"')


def sample_of(lines: list[str]) -> list[str]:
    """Return the lines on which the shape of the text is judged."""
    return [line for line in lines[:SAMPLE_ROWS] if has_letter(line)]


def first_separator(line: str) -> str:
    """Return the first separator outside quotes: any later one may be part of a clue."""
    if line.isalpha():
        return ""
    line = _QUOTED.sub("x", line).rstrip()
    if "\t" in line.strip():
        return "\t"
    found = SEPARATOR.search(line)
    return (found["cells"] or PAIR) if found else ""


def without_comment(line: str, words: Collector) -> str:
    """Return the line without its comment, or the bars or brackets around it."""
    if line.isalpha():
        return line
    line = line.replace("\xa0", " ").strip(" ")
    if _COMMENT.match(line.lstrip()):
        words.report("Skipped as comments", line)
        return ""
    short = len(line) <= MAX_LINE_LENGTH
    if short and ("#" in line or "//" in line) and (before := _END_COMMENT.fullmatch(line)):
        words.report("Skipped as comments", line[before.end(1) :])
        return before[1]
    # A row of a Markdown table, or a list in brackets.
    if line[:1] + line[-1:] == "||" or _BRACKETED.fullmatch(line):
        return line[1:-1]
    return line


def take_first_lines(lines: list[str], words: Collector) -> str:
    """Blank out Excel's "sep=;" line and the grid size, and return that separator if any."""
    declared = ""
    for index, line in enumerate(lines):
        if declaration := _DECLARATION.fullmatch(line):
            declared, lines[index] = declaration[1], ""
        elif line.strip(DELIMITERS):
            words.size = read_size(line)
            if words.size:
                lines[index] = ""
            break
    return declared


def strip_markers(lines: list[str], words: Collector) -> list[bool]:
    """Take the bullets and numbers off the lines, and return whether each had one."""
    loose = _has_loose_markers([line.lstrip() for line in sample_of(lines)])
    if loose:
        words.notes.append(MARKS_LEFT_OUT)
    marked = [False] * len(lines)
    for index, line in enumerate(lines):
        if line.isalpha() or not has_letter(line):
            continue
        text = line.lstrip()
        if marker := MARKER.match(text) or (_LOOSE_MARKER.match(text) if loose else None):
            rest = text[marker.end() :]
            # A numbered list may be set in columns: "1. cat   6. dog".
            lines[index] = rest if first_separator(rest) else _NEXT_NUMBER.sub("\t", rest)
            marked[index] = True
    return marked


def _has_loose_markers(sample: list[str]) -> bool:
    plain = [line for line in sample if not MARKER.match(line)]
    found = [marker[0].strip(".)-_ \t") for marker in map(_LOOSE_MARKER.match, plain) if marker]
    count = len(sample) - len(plain) + len(found)
    if any(steps <= set(map(str.lower, found)) for steps in _COUNTING):
        return is_numbered_list(count, len(sample))
    # Capitals that do not count up are initials: "J. K. Rowling".
    return bool(found) and count > max(len(sample) / 2, 1) and not any(map(str.isupper, found))


def mark_separators(lines: list[str]) -> None:
    """Put a usual separator wherever most lines have only a gap, a slash or a change of case."""
    sample = sample_of(lines)
    if sample and all(map(_ROW_IN_QUOTES.fullmatch, sample)):
        # A spreadsheet that expected another separator saves each row as one cell.
        lines[:] = [line.removeprefix('"').removesuffix('"').replace('""', '"') for line in lines]
    if most(map(_DASHED_WORDS.fullmatch, _body(lines))):
        lines[:] = [_DASH.sub("\t", line) for line in lines]
    for start in _WORD_BEFORE_CLUE:
        if most(_comes_first(start, line) for line in _body(lines)):
            lines[:] = [start.sub(r"\1\t", line) for line in lines]
    for gap in (_NEXT_ITEM, _WIDE_GAP, _LAST_NUMBER):
        if gap is _LAST_NUMBER and len({line.rpartition(" ")[0] for line in sample}) == 1:
            return  # "Apollo 11" and "Apollo 13" need their numbers.
        if most(_comes_first(gap, line) for line in _body(lines)):
            lines[:] = [gap.sub("\t", line) for line in lines]


def _body(lines: list[str]) -> list[str]:
    return [line for line in sample_of(lines) if not is_list_name(line[:MAX_LINE_LENGTH])]


def _comes_first(gap: re.Pattern[str], line: str) -> bool:
    """Return True if the line has such a gap, and no plain separator before it."""
    found = gap.search(line)
    return found is not None and not first_separator(line[: found.end() + 1])
