"""Lesson 11, "From notebook to program": its exercises, hints and known mistakes."""

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.course import samples

# ---- Answers that only this lesson has


def clean_words(lines: list[str]) -> list[str]:
    """Return a new list of the lines in lower case, without end spaces or blank lines."""
    words = []
    for line in lines:
        word = line.strip().lower()
        if word != "":
            words.append(word)
    return words


def file_argument(argv: list[str]) -> str:
    """Return the first argument after the program's own name, or "" if there is none."""
    if len(argv) > 1:
        return argv[1]
    return ""


def output_name(input_name: str) -> str:
    """Return the name of the file that the grid for this input file goes to."""
    return "output_" + input_name


# ---- Cases

_LINES = [
    *[[], ["at"], ["At"], ["at\n"], [""], ["\n"], [" ox "], ["ox", "", "  ", "AT\n", "ox"]],
    *[["I"], ["   ox   \n", "   \n"], ["Yo-yo", "R2  D2", "it's"]],
    ["Zoo\n", "Polar Bear\n", "\n", "\n", "eel"],
    [word.upper() + "\n" for word in (*samples.PANGRAM, *samples.WORDS * 2, samples.LONG_WORD)],
]
_ARGV = [
    *[["g.py", *rest] for rest in ([], ["a.txt"], ["zoo.txt"], ["b.txt", "c.txt"], ["g.py"])],
    *[["game.py", *rest] for rest in ([], ["a.txt"], ["My Words.csv"], ["z", "a.txt", "b", "c"])],
    *[["guess"], ["guess", "lists/a.txt"]],
]
_FILE_NAMES = [
    *["a.txt", "words.txt", "Zoo.csv", "list", "my words.txt", "a.b.txt", "output_a.txt"],
    *["input_2.txt", samples.EVERY_LETTER + ".txt"],
]

# ---- Exercises

EXERCISES = (
    Exercise(
        clean_words,
        edge_cases=[(lines,) for lines in _LINES],
        hints=[
            "Start with an empty list, and go through the lines.",
            "Strip a line and make it lower case. Append it only if something is left.",
        ],
        mistakes=[
            Mistake(
                causes.EMPTY.variant("blank-line-as-word", "taking a blank line for a word"),
                "An empty string gets into the list.",
                "Strip the line first, then see if anything is left.",
                [lambda lines: [line.strip().lower() for line in lines]],
                when=lambda got, *_: isinstance(got, list) and "" in got,
            ),
            Mistake(
                causes.CASE,
                "Capitals stay.",
                "Make each word lower case.",
                [lambda lines: [line.strip() for line in lines if line.strip()]],
            ),
            Mistake(
                causes.SPACING,
                "Spaces and line ends stay on the words.",
                "Append the stripped line, not the original.",
                [lambda lines: [line.lower() for line in lines if line.strip()]],
            ),
        ],
    ),
    Exercise(
        file_argument,
        edge_cases=[(argv,) for argv in _ARGV],
        hints=[
            "argv[0] is always the name of the program itself.",
            "Look at len(argv) before you ask for position 1.",
        ],
        mistakes=[
            Mistake(
                causes.MISSES_FIRST.variant(
                    "takes-program-name", "off by one: taking the program's own name"
                ),
                "Position 0 is the program.",
                "The first real argument comes after it.",
                [lambda argv: argv[0], lambda argv: file_argument(argv) and argv[0]],
            ),
            Mistake(
                causes.EMPTY.variant(
                    "not-handling-missing-argument", "not handling a missing argument"
                ),
                "With no argument, there is no position 1.",
                "Look at the length of argv first.",
                [lambda argv: argv[1]],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "not-handling-further-arguments", "not handling further arguments"
                ),
                "With two or more arguments, the first one is still the file.",
                "Take position 1 whenever there is one.",
                [lambda argv: file_argument(argv) and argv[-1]],
                when=lambda got, expected, argv: argv[2:],
            ),
        ],
    ),
    Exercise(
        output_name,
        edge_cases=[(name,) for name in _FILE_NAMES],
        hints=[
            'For "words.txt" the answer is "output_words.txt".',
            "+ joins two strings.",
        ],
        mistakes=[
            Mistake(
                causes.WORDING.variant("adding-file-ending", "adding an ending of its own"),
                "The input's name has its ending already.",
                "Only put something in front.",
                [lambda name: output_name(name) + ".txt"],
            ),
            Mistake(
                causes.CONSTANT,
                "The name is the same for every input.",
                "Use the parameter.",
                [lambda name: output_name("words.txt")],
            ),
        ],
    ),
)

LESSON = Lesson(
    11,
    "11_notebook_to_program",
    "From notebook to program",
    minutes=55,
    exercises=EXERCISES,
    style_rules=("comments", "clarity", "header", "file length"),
)
