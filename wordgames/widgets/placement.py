"""A widget that shows can_place and place_word building a grid, one try at a time."""

from wordgames.lineup import Lineup
from wordgames.search.grid import Placement
from wordgames.search.kit import SearchKit
from wordgames.search.methods import Cell
from wordgames.search.placing import Outcome, plan_attempts, run_attempts
from wordgames.search.puzzle import Puzzle
from wordgames.widgets.base import Actions, GameWidget, State, script, styles
from wordgames.widgets.student_grid import as_rectangle, size_notes


class PlacementWidget(GameWidget):
    """Step 0 is the empty grid, and each later step is one call of can_place."""

    _esm = script("board.js", "placement.js")
    _css = styles("board.css", "placement.css")

    def __init__(
        self, puzzle: Puzzle, *, kit: SearchKit | None = None, lineup: Lineup | None = None
    ) -> None:
        kit = kit or SearchKit()
        grid = kit.make_grid(puzzle.width, puzzle.height)
        self._call = f"grid = make_grid({puzzle.width}, {puzzle.height})"
        self._empty = tuple(tuple(row) for row in grid)
        self._notes = size_notes(grid, puzzle.width, puzzle.height)
        # On a grid of the wrong shape, every try would be judged by the wrong edges.
        self._attempts = [] if self._notes else plan_attempts(puzzle)
        # A try runs only when it is asked for, so that a crash shows beside its own step.
        self._to_come = run_attempts(self._attempts, grid, kit)
        self._outcomes: list[Outcome] = []
        self._right_to_left = puzzle.right_to_left
        self._step = 0
        self._step_problems = [lineup.take_problems() if lineup else []]
        super().__init__(lineup)

    def actions(self) -> Actions:
        """Return what the student can do, by name."""
        return {"move": lambda by: self._go_to(self._step + by), "restart": lambda: self._go_to(0)}

    def _go_to(self, step: int) -> None:
        step = max(0, min(step, len(self._attempts)))
        while len(self._outcomes) < step:
            outcome = next(self._to_come)
            self._outcomes.append(outcome)
            self._step_problems.append(self._lineup.take_problems() if self._lineup else [])
            self._notes = size_notes(outcome.rows, len(self._empty[0]), len(self._empty))
            if self._notes:
                del self._attempts[len(self._outcomes) :]
                step = len(self._outcomes)
        self._step = step

    def describe(self) -> State:
        """Return the grid at this step, the try that led to it, and the verdicts so far."""
        done = self._outcomes[: self._step]
        rows = as_rectangle(done[-1].rows if done else self._empty)
        verdicts = [
            "right" if _is_right(outcome) and not problems else "wrong"
            for outcome, problems in zip(done, self._step_problems[1:], strict=False)
        ]
        state: State = {
            "rows": rows,
            "columns": [str(col) for col in range(len(rows[0]))],
            "right_to_left": self._right_to_left,
            "step": self._step,
            "verdicts": verdicts + [""] * (len(self._attempts) - self._step),
            "calls": [self._call],
            "status": ["The grid starts empty. Press Next to try the first word."],
            "letters": [],
            "wrong_cells": [],
            "notes": self._notes,
            "step_problems": [problem.report for problem in self._step_problems[self._step]],
        }
        if done:
            state |= _describe_outcome(done[-1], crashed=bool(state["step_problems"]))
        if self._step == len(self._attempts):
            state["status"] = (
                [*state["status"], _summary(verdicts)] if done else ["No word can go in."]
            )
        return state

    def text_lines(self) -> list[str]:
        """Return the tries, with the answers given so far, and the grid as it stands."""
        answers = [f" -> {outcome.answer}" for outcome in self._outcomes[: self._step]]
        answers += [""] * (len(self._attempts) - self._step)
        tries = [
            f"{number:2}. can_place({_arguments(attempt.placement)}){answer}"
            for number, (attempt, answer) in enumerate(zip(self._attempts, answers, strict=True), 1)
        ]
        grid = [" ".join(row) for row in self.state["rows"]]
        title = f"Placing words (step {self._step} of {len(self._attempts)})"
        return [title, "", *grid, "", *tries, *self._notes, ""]


def _is_right(outcome: Outcome) -> bool:
    return outcome.answer == outcome.fits and not outcome.wrong_cells


def _arguments(spot: Placement) -> str:
    return f'grid, "{"".join(spot.letters)}", {spot.row}, {spot.col}, {spot.direction}'


def _describe_outcome(outcome: Outcome, *, crashed: bool) -> State:
    spot = outcome.attempt.placement
    verdict = "Your function went wrong here, so ours stood in." if crashed else _verdict(outcome)
    calls = [f"can_place({_arguments(spot)})" + ("" if crashed else f"  # {outcome.answer}")]
    calls += [f"place_word({_arguments(spot)})"] if outcome.placed else []
    clashes, trouble = outcome.clashes, outcome.off_grid + outcome.clashes
    return {
        "calls": calls,
        "status": [verdict, _reason(outcome), _result(outcome)],
        "placed": outcome.placed,
        "letters": [
            {"cell": cell, "letter": letter, "trouble": cell in trouble, "clash": cell in clashes}
            for cell, letter in zip(spot.cells, spot.letters, strict=True)
        ],
        "wrong_cells": outcome.wrong_cells,
    }


def _verdict(outcome: Outcome) -> str:
    if outcome.answer == outcome.fits:
        return f"can_place said {outcome.answer}, which is right."
    return f"can_place said {outcome.answer}, but it should say {outcome.fits}."


def _reason(outcome: Outcome) -> str:
    spot = outcome.attempt.placement
    letter_for: dict[Cell, str] = dict(zip(spot.cells, spot.letters, strict=True))
    for cells, reason in (
        (outcome.off_grid, "The {letter} would be at {cell}, which is off the grid."),
        (outcome.clashes, "The {letter} needs {cell}, which holds a different letter."),
        (outcome.shared, "Words may cross: {cell} already holds the {letter} that this one needs."),
    ):
        if cells:
            return reason.format(letter=letter_for[cells[0]], cell=cells[0])
    return "Every cell is on the grid and empty."


def _result(outcome: Outcome) -> str:
    if outcome.wrong_cells and outcome.placed:
        return f"The grid is now wrong at {outcome.wrong_cells[0]}. Look at what place_word writes."
    if outcome.wrong_cells:
        return f"The grid changed at {outcome.wrong_cells[0]}, but can_place must change nothing."
    if outcome.placed:
        return "place_word wrote it in."
    return "The word is left out." if outcome.attempt.planned else "That was only a try."


def _summary(verdicts: list[str]) -> str:
    wrong = verdicts.count("wrong")
    if wrong:
        return (
            f"Finished: {wrong} of the {len(verdicts)} steps went wrong. Press Back to see where."
        )
    return "Finished, and every step was right!"
