"""Applying every rule of the rubric to source text, and scoring the result."""

from collections.abc import Collection, Iterable

from wordgames.coach.style.code import Code, Note
from wordgames.coach.style.layout import (
    comment_notes,
    docstring_notes,
    file_length_notes,
    function_length_notes,
    header_notes,
)
from wordgames.coach.style.leftovers import clarity_notes, unused_code_notes
from wordgames.coach.style.literals import hard_coding_notes, magic_number_notes
from wordgames.coach.style.names import name_notes
from wordgames.coach.style.pasted import pasted_notes

COST_OF_A_RULE = 0.25
UNREADABLE = "syntax"

# They are all plain Python, so a student in the browser sees the notes that grading gives.
RULES = {
    "header": header_notes,
    "file length": file_length_notes,
    "function length": function_length_notes,
    "docstring": docstring_notes,
    "comments": comment_notes,
    "names": name_notes,
    "magic number": magic_number_notes,
    "hard-coding": hard_coding_notes,
    "pasted code": pasted_notes,
    "unused code": unused_code_notes,
    "clarity": clarity_notes,
}


def review_source(source: str, *, program: bool, rules: Collection[str] = RULES) -> list[Note]:
    """Return the notes on some code, in line order. program adds the rules for a whole file."""
    try:
        code = Code(source, program=program)
        return _each_once([note for rule in rules for note in RULES[rule](code)])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return [_unreadable(error)]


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
