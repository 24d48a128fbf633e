"""The Word Guess project: the runs that a student's program is judged by."""

from wordgames.coach.course import Lesson
from wordgames.coach.project import Project, Run, Transcript
from wordgames.coach.projects.running import transcript_of
from wordgames.coach.style.rubric import RULES
from wordgames.course.lesson_04_round_and_match import play_game

WORD_FILE = "words.txt"


def _run(about: str, words: str, *typing: str, file_name: str = WORD_FILE) -> Run:
    return Run(about, [file_name], {file_name: words}, typing)


def _record(run: Run) -> Transcript:
    words = run.files[run.arguments[0]].lower().split()
    return transcript_of(play_game, words, typing=run.typing)


# A run before the last adds just one rule, so that its failure tells which rule is broken.
RUNS = (
    _run("a round that is won", "ox\n", *"ox", "no"),
    _run("a wrong guess", "cat\n", *"czat", "no"),
    _run("a round that is lost", "dog\n", *"uvwoxyz", "no"),
    _run("a letter that is in the word more than once", "banana\n", *"anb", "no"),
    _run("a win with five strikes", "up\n", *"abcdepu", "no"),
    _run("a right guess that is made again", "hen\n", *"hhen", "no"),
    _run("a wrong guess that is made again", "fig\n", *"zzzzzz", "no"),
    _run("guesses in capitals", "owl\n", *"OQWL", "no"),
    _run("guesses of more than one character", "pig\n", "pear", "3 4", "ink", "?!", "go", "no"),
    _run("spaces before a guess", "bee\n", "  b", " e", "no"),
    _run("an empty guess", "ant\n", "a", "", "  ", "n", "t", "no"),
    _run("playing on, in the file's order", "ox\nelk\nyak\n", *"zox", "yes", *"elk", "no"),
    _run('"no" in capitals', "ox\nelk\n", *"ox", "NO"),
    _run('answers that are not "no"', "a\nb\nc\nd\ne\n", "a", "n", "b", "nope", "c", "", "d", "nO"),
    _run("running out of words", "ox\nelk\n", *"abcdfg", "y", *"elk", "y"),
    _run("capitals and gaps in the file", "\nEmu \n\n ox\n", *"emu", "y", *"ox", "no"),
    _run(
        "a file of another name, and a longer game",
        "mississippi\nabbreviations\nrhythm\n",
        *("S", "x", "", "ice", "x", "p", "s", "m", "Yes"),
        *(*"abq7revitons", "n"),
        *(*"aeiohut", "b", "No"),
        file_name="week3.csv",
    ),
)

LESSON = Lesson(
    13,
    "13_project_word_guess",
    "Project: Word Guess",
    minutes=180,
    style_rules=tuple(RULES),
    project=Project("guess_project", RUNS, _record),
)
