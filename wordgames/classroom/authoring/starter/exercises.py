"""The right answers to this course's own exercises, and the calls that students' are tried on."""

from random import Random

from wordgames import Exercise, Mistake

FREEZING = 0


def to_fahrenheit(celsius: float) -> float:
    """Return a temperature in degrees Fahrenheit."""
    return celsius * 9 / 5 + 32


def count_frosts(temperatures: list[int]) -> int:
    """Return how many of the temperatures are below freezing."""
    return len([each for each in temperatures if each < FREEZING])


def biggest_rise(temperatures: list[int]) -> int:
    """Return the biggest rise from one day to the next, or 0 if there is none."""
    rises = [temperatures[day] - temperatures[day - 1] for day in range(1, len(temperatures))]
    return max([0, *rises])


def some_days(rng: Random) -> tuple[list[int]]:
    """Return the arguments of one more call."""
    return ([rng.randint(-5, 5) for _ in range(rng.randint(1, 7))],)


EXERCISES = [
    # A right answer and a few calls are enough. Each call is a tuple of arguments.
    Exercise(to_fahrenheit, [(0,), (100,), (-40,), (36.6,)]),
    # Random calls, hints and known mistakes make the coaching better.
    Exercise(
        count_frosts,
        [([],), ([0],), ([-1],)],
        generate=some_days,
        hints=["Start a count at 0.", "Add 1 for each temperature that is below 0."],
        mistakes=[
            Mistake(
                "counting 0 as a frost",
                "A day at exactly 0 is counted.",
                "Compare with < and not with <=.",
                [lambda temperatures: len([each for each in temperatures if each <= FREEZING])],
            )
        ],
    ),
    # Students get neither this answer nor these calls: only the examples in their lesson.
    # (This sample comes with wordgames, so it is no secret. For marks, write your own.)
    Exercise(
        biggest_rise,
        [([],), ([7],), ([9, 5, 2],), ([1, 2, 12, 4, 9],)],
        generate=lambda rng: (rng.sample(range(-20, 40), 6),),
        assessed=True,
    ),
]
