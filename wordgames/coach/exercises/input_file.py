"""The last exercise of lesson 7: reading the input file."""

from random import Random

from wordgames.coach import causes
from wordgames.coach.exercise import Exercise, Mistake
from wordgames.coach.exercises import samples
from wordgames.coach.source import Function
from wordgames.search.methods import parse_puzzle

_LINE_ENDINGS = ("\n", "\n", " \n", "\n\n", "\n\n\n", "\n \n\n")


def _input_file(rng: Random) -> tuple[str]:
    size = f"{rng.randint(5, 30)} {rng.randint(5, 30)}\n"
    words = [samples.word(rng) for _ in range(rng.randint(1, 4))]
    return (size + "".join(word + rng.choice(_LINE_ENDINGS) for word in words),)


def _words_changed(change: Function) -> Function:
    return lambda text: (*parse_puzzle(text)[:2], change(parse_puzzle(text)[2], text))


PARSE_PUZZLE = Exercise(
    parse_puzzle,
    edge_cases=[
        *[("3 2\nat",), ("3 2\nat\n",), ("4 5\nat\nOx",), ("12 10\ncat\n",)],
        *[("3 4\nat\n\nox\n",), ("3 4\n at \nox\n  \n",)],
        *[("3 4\n\nat",), ("3 4\nat\n\n\nox",), ("3 4\nox\n\n\n\n",)],
    ],
    generate=_input_file,
    generated=15,
    hints=[
        "text.splitlines() gives a list of lines. The first is not like the others.",
        "split() cuts the first line in two. The halves are strings until int() converts them.",
        "For each later line: strip it, skip it if nothing is left, and make it upper case.",
    ],
    mistakes=[
        Mistake(
            causes.SWAPPED_SIZE,
            "The first number in the file is the width.",
            "Return the width first.",
            [lambda text: (*parse_puzzle(text)[1::-1], parse_puzzle(text)[2])],
        ),
        Mistake(
            causes.CASE,
            "The words are not made upper case.",
            "The grid has capitals, so the words need them too.",
            [_words_changed(lambda words, text: text.split()[2:])],
        ),
        Mistake(
            causes.EMPTY._replace(name="taking a blank line for a word"),
            "An empty string gets into the list.",
            "Skip a line that is empty once it is stripped.",
            [_words_changed(lambda words, text: [w.strip() for w in text.upper().split("\n")[1:]])],
            when=lambda got, expected, text: isinstance(got, tuple) and "" in got[-1],
        ),
        Mistake(
            causes.MISSED_RULE._replace(name="reading one digit of a number"),
            "A size of 10 or more has two digits.",
            "Cut the first line at its space, with split().",
            when=lambda got, expected, text: len(text.partition("\n")[0]) > len("3 2"),
        ),
    ],
)
