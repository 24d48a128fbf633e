"""Lines to put in order. They are judged by running them, so any order that works is right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from zlib import crc32

from wordgames.coach.message import Message, Row, counted
from wordgames.coach.practice.snippets import run_snippet
from wordgames.coach.running.calling import Outcome
from wordgames.coach.running.comparing import freeze, not_comparable
from wordgames.coach.running.failures import error_text, failure_rows
from wordgames.coach.running.values import show

GIVE_UP = "?"


@dataclass(frozen=True)
class Ordering:
    """Right code, the calls to try it on, and decoys with a line about each."""

    ask: str
    code: str
    calls: Sequence[str] = ()  # With none, what the code prints is all that is compared.
    decoys: Mapping[str, str] = field(default_factory=dict)

    def fault(self) -> str:
        """Return what its author must mend, or ""."""
        if not 1 < len(self._lines) + len(self.decoys) <= len(ascii_lowercase):
            return "it needs from 2 to 26 lines, decoys included."
        for decoy in self.decoys:
            if decoy in self._lines or len(decoy.splitlines()) != 1:
                return f"the decoy {decoy!r} must be one line, and unlike those of the code."
        for call in self._calls:
            right = run_snippet(self.code, call)
            if not right.finished:
                reason = error_text(right.error) if right.error else "it never ends"
                return f"its code, or one of its calls, fails: {reason}"
            if obstacle := not_comparable(right.value):
                return f"{call} gives {obstacle}, which cannot be compared. Use plainer data."
        if not self._evidence([]):
            return 'no lines at all would pass. Make it print, or add: calls = ["double(3)"]'
        return ""

    def respond(self, answer: str) -> Message:
        """Return the shuffled lines, or once some have been chosen, the verdict on them."""
        if answer == GIVE_UP:
            return Message("calm", "One order that works", self._solution())
        letters = [each for each in answer.lower() if each.isalnum()]
        if not letters:
            return self._question("")
        for letter in letters:
            if letter not in self._lettered:
                return self._question(f"There is no line {letter}. ")
            if letters.count(letter) > 1:
                return self._question(f"Line {letter} can be used only once. ")
        return self._verdict(letters)

    @property
    def _lines(self) -> list[str]:
        return [line.rstrip() for line in self.code.splitlines() if line.strip()]

    @property
    def _calls(self) -> Sequence[str]:
        return self.calls or ["None"]

    @property
    def _lettered(self) -> dict[str, str]:
        """The lines, shuffled in the same way on any computer, as a saved answer must stay true."""
        lines = sorted([*self._lines, *self.decoys], key=lambda line: crc32(line.encode()))
        if [line for line in lines if line not in self.decoys] == self._lines:
            lines.reverse()
        return dict(zip(ascii_lowercase, lines, strict=False))

    def _listing(self, label: str, letters: Sequence[str]) -> Row:
        lines = [f"{letter} | {self._lettered[letter]}" for letter in letters]
        return Row(label, "\n".join(lines), "code")

    def _question(self, complaint: str) -> Message:
        step = (
            f"{complaint}Put the letters in order between the quotes of answer, with spaces "
            "between them, and run the cell again. Each line keeps its indent."
        )
        if self.decoys:
            step += f" Leave out {counted(len(self.decoys), 'line')}."
        rows = [self._listing("Lines", list(self._lettered)), Row("Next step", step)]
        return Message("calm", self.ask, rows)

    def _solution(self) -> list[Row]:
        unused, letters = self._lettered, []
        for line in self._lines:
            letters.append(next(letter for letter in unused if unused[letter] == line))
            del unused[letters[-1]]
        return [self._listing("Lines", letters), *self._about_decoys(list(unused))]

    def _verdict(self, letters: list[str]) -> Message:
        rows = [Row("Task", self.ask), self._listing("Your order", letters)]
        evidence = self._evidence(letters)
        if not evidence:
            spare = [letter for letter in letters if self._lettered[letter] in self.decoys]
            rows += [Row(f"Line {letter}", "You do not need this one.") for letter in spare]
            return Message("good", "Your order works.", rows)
        if unused := [letter for letter in self._lettered if letter not in letters]:
            rows.append(self._listing("Not used", unused))
        step = Row("Next step", f'Change your order. If you are stuck, try answer="{GIVE_UP}".')
        rows += [*evidence, *self._about_decoys(letters), step]
        return Message("bad", "That order is not right yet.", rows)

    def _about_decoys(self, letters: list[str]) -> list[Row]:
        reasons = {letter: self.decoys.get(self._lettered[letter]) for letter in letters}
        return [Row(f"Line {letter}", why) for letter, why in reasons.items() if why]

    def _evidence(self, letters: list[str]) -> list[Row]:
        """Return the first way in which these lines do not do what the right ones do."""
        code = "\n".join(self._lettered[letter] for letter in letters)
        for call in self._calls:
            got = run_snippet(code, call)
            if isinstance(got.error, SyntaxError) and letters:
                letter = letters[min(got.error.lineno or 1, len(letters)) - 1]
                return [Row("Unreadable", _unreadable(letter, got.error))]
            if rows := _difference(got, run_snippet(self.code, call)):
                return [Row("Call", call, "code"), *rows] if self.calls else rows
        return []


def _unreadable(letter: str, error: SyntaxError) -> str:
    if isinstance(error, IndentationError):
        return (
            f"Python stops at line {letter}, where the indents do not fit. Code starts at the "
            "left edge. It steps in after each line that ends with a colon, and nowhere else."
        )
    return f"Python stops at line {letter}: {error.msg}."


def _difference(got: Outcome, right: Outcome) -> list[Row]:
    if not got.finished:
        return failure_rows(got)
    if freeze(got.value) != freeze(right.value):
        label, yours, wanted = "Returned", show(got.value), show(right.value)
    elif got.printed != right.printed:
        label, yours, wanted = "Printed", _start_of(got.printed), _start_of(right.printed)
    else:
        return []
    return [Row(label, yours, "code"), Row("Expected", wanted, "code")]


def _start_of(printed: str, most_lines: int = 20) -> str:
    return "\n".join(printed.splitlines()[:most_lines]) or "(nothing)"
