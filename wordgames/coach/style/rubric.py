"""Applying every rule of the rubric to source text, and scoring the result."""

from collections.abc import Iterable, Sequence

from wordgames.coach.style.code import Code, Note
from wordgames.coach.style.layout import comment_notes, header_notes, length_notes
from wordgames.coach.style.literals import hard_coding_notes, magic_number_notes
from wordgames.coach.style.names import name_notes
from wordgames.coach.style.pasted import pasted_notes
from wordgames.coach.style.ruff_rules import ruff_notes

COST_OF_A_RULE = 0.25
UNREADABLE = "syntax"

_OWN_RULES = (
    header_notes,
    length_notes,
    comment_notes,
    name_notes,
    magic_number_notes,
    hard_coding_notes,
    pasted_notes,
)


def review_sources(sources: Sequence[str], *, program: bool = False) -> list[list[Note]]:
    """Return the notes on each source, in line order. ruff runs once for them all.

    program adds the rules for a whole file, such as its header.
    """
    notes: dict[str, list[Note]] = {}
    codes = {}
    for source in dict.fromkeys(sources):
        try:
            code = Code(source, program=program)
            notes[source] = [note for rule in _OWN_RULES for note in rule(code)]
            codes[source] = code
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            notes[source] = [_unreadable(error)]
    for source, more in zip(codes, ruff_notes(list(codes.values())), strict=True):
        notes[source] += more
    return [_each_once(notes[source]) for source in sources]


def review_source(source: str, *, program: bool) -> list[Note]:
    """Return the notes on one source, in line order."""
    return review_sources([source], program=program)[0]


def score_notes(notes: Iterable[Note]) -> float:
    """Return a score from 0 to 1. A rule costs the same however often it is broken."""
    rules = {note.rule for note in notes}
    return 0.0 if UNREADABLE in rules else max(0.0, 1 - COST_OF_A_RULE * len(rules))


def _unreadable(error: Exception) -> Note:
    line = getattr(error, "lineno", None) or 1
    reason = getattr(error, "msg", "it is not ordinary Python text")
    return Note(line, UNREADABLE, f"Python cannot read this ({reason}). Mend that first.")


def _each_once(notes: list[Note]) -> list[Note]:
    """Sort the notes, and say a thing about a name only where the name first appears."""
    kept: dict[object, Note] = {}
    for note in sorted(notes):
        kept.setdefault(note.message if note.rule == "names" else note, note)
    return list(kept.values())
