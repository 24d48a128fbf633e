"""`race`: the student's strategy against a fixed letter order and our computer player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import process_time

from wordgames.coach.message import Message, Row, Tone, counted
from wordgames.coach.running.calling import run_guarded
from wordgames.coach.running.failures import explained_rows
from wordgames.coach.running.functions import Function, is_not_started
from wordgames.coach.running.values import show, show_call
from wordgames.course.race_chart import Score, Table, chart_html, chart_text
from wordgames.errors import WordGamesError
from wordgames.guess.race import Strategy, fixed_order, words_won
from wordgames.guess.solver import Solver
from wordgames.words.builtin import builtin_words
from wordgames.words.letters import guess_key, guess_keys, is_letter
from wordgames.words.sources import Words, load_words

YOURS, FIXED, OURS = "Yours", "Fixed order", "Ours"

# The loop guard slows a student's code tenfold. This many words still take only seconds.
MAX_WORDS = 1000
SECONDS_FOR_A_GUESS = 0.8
SECONDS_FOR_THE_RACE = 20  # of CPU time, so that a busy computer is not blamed on the student
# Longer words are few and are nearly always won, so they share the last bar.
LONGEST_OWN_BAR = 10
LETTERS_SHOWN = 8


@dataclass(repr=False)
class Race(Message):
    """The result of a race. It shows as a chart of the win rate by word length."""

    _table: Table = field(default_factory=dict)
    _totals: dict[str, Score] = field(default_factory=dict)  # by racer

    @property
    def games(self) -> int:
        """How many words each racer played."""
        return self._totals[OURS].games

    @property
    def wins(self) -> dict[str, int]:
        """How many words each racer won."""
        return {racer: score.wins for racer, score in self._totals.items()}

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n\n{chart_text(self._table)}"

    def _repr_html_(self) -> str:
        return super()._repr_html_() + chart_html(self._table)


class _DroppedOutError(Exception):
    """The student's strategy cannot go on, for the reason in these rows."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows


def race(strategy: Function | None = None, words: Words | None = None) -> Race:
    """Race strategy(words, mask, bad_guesses) against a fixed letter order and our solver.

    Each racer plays every word once. strategy is given only the words that still fit.
    """
    if strategy is not None and not callable(strategy):
        raise WordGamesError(
            f"race was given {show(strategy)}, which is not a function. Give the name of your "
            "function with no quotes and no (): race(choose_letter)."
        )
    track, rows = _choose_words(words)
    solver = Solver(track)
    rows.append(Row(FIXED, " ".join(solver.letter_order[:LETTERS_SHOWN]) + " ..., for every word"))
    won = _race_the_rivals(solver, track)
    # Whatever goes wrong with the student's strategy, the other two still make a chart.
    name = getattr(strategy, "__name__", "Your strategy")
    tone: Tone = "calm"
    if strategy is None:
        headline = "A fixed letter order races our computer player."
    elif is_not_started(strategy):
        headline = f"{name} is not started yet, so the other two race without it."
    else:
        try:
            won = {YOURS: words_won(_Supervised(strategy, name), track), **won}
            tone, headline = "good", _verdict(name, won, len(track))
        except _DroppedOutError as problem:
            tone, rows = "warning", problem.rows + rows
            headline = f"{name} could not finish, so the other two race without it."
    return Race(tone, headline, rows, *_tabulate(track, won)).show()


def _choose_words(source: Words | None) -> tuple[list[str], list[Row]]:
    """Return the words to play, and the rows that say what they are."""
    entries = builtin_words() if source is None else load_words(source)
    words = sorted({guess_keys(entry.text) for entry in entries} - {""})
    if not words:
        raise WordGamesError('There are no words to race on. Give some, such as ["cat", "dog"].')
    text = f"{len(words):,}, each played once"
    if len(words) > MAX_WORDS:
        text = f"{MAX_WORDS:,}, picked evenly from {len(words):,}, each played once"
        words = [words[number * len(words) // MAX_WORDS] for number in range(MAX_WORDS)]
    return words, [Row("Words", text), *(Row("Note", note) for note in entries.notes)]


def _race_the_rivals(solver: Solver, words: list[str]) -> dict[str, set[str]]:
    return {
        FIXED: words_won(fixed_order(solver.letter_order), words),
        OURS: words_won(lambda _, mask, bad: solver.advise(mask, bad).letter, words),
    }


def _verdict(name: str, won: dict[str, set[str]], games: int) -> str:
    lead = len(won[YOURS]) - len(won[OURS])
    place = "level with"
    if lead:
        place = counted(abs(lead), "word") + (" ahead of" if lead > 0 else " behind")
    return f"{name} won {len(won[YOURS]):,} of {games:,}: {place} ours."


def _tabulate(words: list[str], won: dict[str, set[str]]) -> tuple[Table, dict[str, Score]]:
    """Return the rows of the chart, and each racer's score on all the words."""
    games = _count_by_length(words)
    wins = {racer: _count_by_length(won[racer]) for racer in won}
    table = {
        label: {racer: Score(wins[racer][label], games[label]) for racer in won} for label in games
    }
    totals = {racer: Score(len(won[racer]), len(words)) for racer in won}
    return table | {"All": totals}, totals


def _count_by_length(words: Iterable[str]) -> Counter[str]:
    return Counter(
        str(length) if length <= LONGEST_OWN_BAR else f"{LONGEST_OWN_BAR + 1}+"
        for length in sorted(map(len, words))
    )


class _Supervised:
    """A student's strategy, which either gives an untried letter or drops out of the race."""

    def __init__(self, strategy: Strategy, name: str) -> None:
        self._strategy = strategy
        self._name = name
        self._deadline = process_time() + SECONDS_FOR_THE_RACE

    def __call__(self, words: list[str], mask: str, bad_guesses: str) -> str:
        if process_time() > self._deadline:
            raise _DroppedOutError(
                [
                    Row("Too slow", f"It was still racing after {SECONDS_FOR_THE_RACE} seconds."),
                    Row(
                        "Next",
                        'Look for work that it repeats, or race on a theme: words="animals".',
                    ),
                ]
            )
        arguments = (list(words), mask, bad_guesses)
        outcome = run_guarded(self._strategy, *arguments, seconds=SECONDS_FOR_A_GUESS)
        rows = explained_rows(outcome) or _unusable(outcome.value, mask + bad_guesses)
        if rows:
            call = show_call(self._name, (words, mask, bad_guesses))
            raise _DroppedOutError([Row("Call", call, "code"), *rows])
        return guess_key(outcome.value)


def _unusable(answer: object, tried: str) -> list[Row]:
    """Return the rows that say why this answer cannot be played, or none if it can."""
    if answer is None:
        advice = "A strategy must return its letter. Does every way through it end in a return?"
    elif not (isinstance(answer, str) and len(answer) == 1 and is_letter(answer)):
        advice = "A strategy must return one letter, such as 'e'."
    elif guess_key(answer) in tried:
        advice = "That letter was tried already. Skip those in the mask and in the bad guesses."
    else:
        return []
    return [Row("Returned", show(answer), "code"), Row("Next", advice)]
