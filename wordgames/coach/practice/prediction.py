"""A prediction: the student chooses what some code will print, and only then is it run."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from wordgames.coach.message import Message, Row
from wordgames.coach.practice.snippets import run_snippet

ENDLESS = "It never ends."
NOTHING = "Nothing."


@dataclass(frozen=True)
class Prediction:
    """Some code, and choices with a line about each. Running the code tells which is right."""

    code: str
    choices: Mapping[str, str]
    ask: str = "What does this print?"

    def fault(self) -> str:
        """Return what its author must mend, or ""."""
        truth = self._truth()
        if not 1 < len(self.choices) <= len(ascii_lowercase):
            return "it needs from 2 to 26 choices."
        if truth not in self.choices:
            return f"no choice is right. Add this one: {truth!r}"
        for choice, why in self.choices.items():
            if choice != truth and not why.strip():
                return f"the choice {choice!r} needs a line that says why it is wrong."
        return ""

    def respond(self, answer: str) -> Message:
        """Return the question, or once a choice has been made, the verdict on it."""
        lettered = dict(zip(ascii_lowercase, sorted(self.choices), strict=False))
        choice = lettered.get(answer.strip(" .:()").lower(), answer)
        if choice in self.choices:
            return self._verdict(choice)
        step = "Put the letter of your choice between the quotes of answer, and run the cell again."
        if answer:
            step = f"{answer} is not one of the choices. {step}"
        rows = [Row(letter, text, "code") for letter, text in lettered.items()]
        return Message("calm", self.ask, [self._code_row(), *rows, Row("Next step", step)])

    def _verdict(self, choice: str) -> Message:
        truth = self._truth()
        rows = [self._code_row(), Row("You chose", choice, "code")]
        why = [Row("Why", self.choices[truth])] if self.choices[truth] else []
        if choice == truth:
            return Message("good", "Your prediction is right.", rows + why)
        rows += [Row("But", self.choices[choice]), Row("Answer", truth, "code")]
        return Message("warning", "Python does something else.", rows + why)

    def _code_row(self) -> Row:
        return Row("Code", self.code.strip("\n"), "code")

    def _truth(self) -> str:
        outcome = run_snippet(self.code)
        if outcome.stuck:
            return ENDLESS
        error = type(outcome.error).__name__ if outcome.error else ""
        return (outcome.printed + error).rstrip() or NOTHING
