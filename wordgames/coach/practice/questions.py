"""Reading practice.toml, and asking one of its questions."""

import tomllib
from dataclasses import MISSING, fields
from difflib import get_close_matches
from functools import cache
from textwrap import dedent
from typing import Any

from wordgames.coach.course import Course
from wordgames.coach.message import Message
from wordgames.coach.practice.ordering import GIVE_UP, Ordering
from wordgames.coach.practice.prediction import Prediction
from wordgames.errors import WordGamesError

PRACTICE_FILE = "practice.toml"

Question = Prediction | Ordering

_KINDS: dict[str, type[Question]] = {"predict": Prediction, "order": Ordering}
# What each key holds, and a line that shows how to write it.
_KEYS = {
    "ask": (str, 'ask = "What does this print?"'),
    "code": (str, "code = '''print(1 + 1)'''"),
    "calls": (list, 'calls = ["double(3)"]'),
    "choices": (dict, 'choices."11" = "These are numbers, not text."'),
    "decoys": (dict, 'decoys."    print(total)" = "Printing is not returning."'),
}


def practice(course: Course, name: str, answer: object) -> Message:
    """Show a question, or the verdict on an answer to it."""
    question = _find(course, str(name))
    _refuse_if(name, question.fault())
    text = "" if answer is None else str(answer).strip()
    if text == GIVE_UP and not course.solutions:
        return Message("calm", f"{course.title} does not show solutions.").show()
    return question.respond(text).show()


def refuse_faulty_questions(text: str) -> None:
    """Run every question of a practice.toml, so that its author meets any fault."""
    for name, question in read_questions(text).items():
        _refuse_if(name, question.fault())


@cache
def read_questions(text: str) -> dict[str, Question]:
    """Return the questions in the text of a practice.toml, by name."""
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise WordGamesError(f"{PRACTICE_FILE} cannot be read: {error}. Mend that line.") from None
    questions: dict[str, Question] = {}
    for kind, named in tables.items():
        if kind not in _KINDS or not _holds_only(dict, named, dict):
            _refuse_if(kind, "start each question with [predict.NAME] or [order.NAME].")
        for name, values in named.items():
            _refuse_if(name, "two questions have this name." if name in questions else "")
            _refuse_if(name, _wrong_key(_KINDS[kind], values))
            questions[name] = _KINDS[kind](**values | {"code": dedent(values["code"])})
    return questions


def _find(course: Course, name: str) -> Question:
    texts = (course.our_practice, course.own_practice)
    questions = {key: each for text in texts for key, each in read_questions(text).items()}
    if name in questions:
        return questions[name]
    missing = f"No practice question is called {name}."
    if course.folder and not course.released:
        raise WordGamesError(f"{missing} Add it to {PRACTICE_FILE}, and save that.")
    for close in get_close_matches(name, questions, n=1, cutoff=0.8):
        raise WordGamesError(f"{missing} Did you mean {close}?")
    raise WordGamesError(
        f"{missing} Keep the name that the lesson gives, and put your letters after answer=."
    )


def _wrong_key(kind: type[Question], values: dict[str, Any]) -> str:
    keys = [each.name for each in fields(kind)]
    for key, value in values.items():
        if key not in keys:
            return f"there is no key called {key}. The keys are {', '.join(keys)}."
        if not _holds_only(_KEYS[key][0], value, str):
            return f"{key} is not in the right form. Write it like this: {_KEYS[key][1]}"
    for each in fields(kind):
        if each.name not in values and each.default is each.default_factory is MISSING:
            return f"{each.name} is missing. Add a line such as: {_KEYS[each.name][1]}"
    return ""


def _holds_only(container: type, value: Any, item: type) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return isinstance(value, container) and all(isinstance(each, item) for each in items)


def _refuse_if(name: str, fault: str) -> None:
    if fault:
        raise WordGamesError(f"{PRACTICE_FILE}, {name}: {fault}")
