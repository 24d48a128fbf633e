"""Lesson 1, "Start here": its exercises, hints and known mistakes."""

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.course import samples
from wordgames.guess.methods import MAX_STRIKES, is_lost, length_message, strikes_left

EXERCISES = (
    Exercise(
        strikes_left,
        edge_cases=[(strikes,) for strikes in range(MAX_STRIKES + 1)],
        hints=[
            "A player starts with six. How many are left after 2 strikes? How did you get that?",
            "Do the same sum with the name strikes in the place of the 2.",
            "The body is one line: the word return, and then the sum.",
        ],
        mistakes=[
            Mistake(
                causes.BACKWARDS.variant(
                    "subtracting-wrong-way", "subtracting the wrong way round"
                ),
                "It takes the six away from the strikes.",
                "Start from what the player had, and take away what is used.",
                [lambda strikes: strikes - MAX_STRIKES],
            ),
            Mistake(
                causes.OFF_BY_ONE,
                "Every answer is out by one.",
                "With no strikes yet, all six are left.",
                [lambda n: strikes_left(n) - 1, lambda n: strikes_left(n) + 1],
            ),
            Mistake(
                causes.CONSTANT,
                "It never looks at strikes.",
                "Use the parameter in your sum.",
                [lambda strikes: MAX_STRIKES],
            ),
        ],
    ),
    Exercise(
        is_lost,
        edge_cases=[(strikes,) for strikes in (*range(2 * MAX_STRIKES + 1), 100, 1000)],
        hints=[
            "Five strikes is not lost. Six is, and so is seven.",
            "A comparison such as age >= 18 is already True or False, so you can return it.",
        ],
        mistakes=[
            Mistake(
                causes.OFF_BY_ONE,
                "The game is lost one strike too late.",
                "Is the game lost at exactly six? Does your comparison include six?",
                [lambda strikes: strikes > MAX_STRIKES],
            ),
            Mistake(
                causes.OFF_BY_ONE,
                "The game is lost one strike too soon.",
                "With five strikes the player still has one left.",
                [lambda strikes: strikes >= MAX_STRIKES - 1],
            ),
            Mistake(
                causes.MISSED_RULE.variant("testing-exactly-six", "testing for exactly six"),
                "More than six strikes counts as not lost.",
                'Find the comparison that means "six or more".',
                [lambda strikes: strikes == MAX_STRIKES],
            ),
        ],
    ),
    Exercise(
        length_message,
        edge_cases=[
            (word,)
            for word in (
                "a",
                "at",
                "cat",
                "zoo",
                *samples.EACH_LENGTH[3:],
                samples.EVERY_LETTER,
                samples.LONG_WORD,
            )
        ],
        hints=[
            "len(word) is the number of letters.",
            'An f-string puts a value into text: f"I am {age} today."',
            "Copy the sentence from the lesson, with its full stop, and replace only the number.",
        ],
        mistakes=[
            Mistake(
                causes.CONSTANT,
                "The number is the same for every word.",
                "Let len() work the number out.",
                [lambda word: length_message("cat")],
            ),
            Mistake(
                causes.WRONG_VARIABLE.variant(
                    "word-for-its-length", "showing the word instead of its length"
                ),
                "That gives the secret away.",
                "Put the number of letters into the sentence.",
                [lambda word: length_message(word).replace(str(len(word)), word)],
            ),
            Mistake(
                causes.WORDING,
                "The full stop is missing.",
                "End the sentence as the lesson does.",
                [lambda word: length_message(word).rstrip(".")],
            ),
        ],
    ),
)

LESSON = Lesson(1, "01_start_here", "Start here", minutes=45, exercises=EXERCISES)
