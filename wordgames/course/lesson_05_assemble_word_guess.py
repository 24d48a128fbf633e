"""Lesson 5, "Assemble Word Guess": its exercises, hints and known mistakes."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from ipywidgets import Button

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise, SpecialExercise
from wordgames.course import samples
from wordgames.course.buttons import OnPress, click_each, wiring_mistakes
from wordgames.guess.methods import (
    MAX_STRIKES,
    is_lost,
    is_solved,
    letter_in_word,
    make_mask,
    update_mask,
)

# ---- Answers that only this lesson has


def new_game(word: str) -> dict[str, str]:
    """Return a dictionary with the "word", its "mask" and the "bad_guesses" at the start."""
    return {"word": word, "mask": make_mask(word), "bad_guesses": ""}


def take_guess(game: dict[str, str], letter: str) -> None:
    """Change game itself: show letter in its mask, or add letter to its bad guesses."""
    if letter_in_word(letter, game["word"]):
        game["mask"] = update_mask(game["mask"], game["word"], letter)
    else:
        game["bad_guesses"] += letter


def game_state(game: dict[str, str]) -> str:
    """Return "won", "lost" or "playing"."""
    if is_solved(game["mask"]):
        return "won"
    if is_lost(len(game["bad_guesses"])):
        return "lost"
    return "playing"


def make_keys(letters: str, on_press: Callable[[Button], None]) -> list[Button]:
    """Return a button for each letter, which shows the letter and calls on_press when clicked."""
    keys = []
    for letter in letters:
        key = Button(description=letter)
        key.on_click(on_press)
        keys.append(key)
    return keys


# ---- Cases

Game = dict[str, str]


def _game(word: str, mask: str, bad_guesses: str = "") -> Game:
    return {"word": word, "mask": mask, "bad_guesses": bad_guesses}


def _guess(rng: Random) -> tuple[Game, str]:
    letter, word = samples.letter_and_word(rng)
    bad_guesses = samples.misses(word + letter, rng, most=MAX_STRIKES - 1)
    return _game(word, samples.mask_of(word, rng), bad_guesses), letter


def _miss(letter: str) -> tuple[Game, str]:
    word = "ox" if letter in "cat" else "cat"
    return _game(word, make_mask(word)), letter


# ---- Wrong answers


def _keep_last_miss(game: Game, letter: str) -> None:
    take_guess(game, letter)
    if letter not in game["word"]:
        game["bad_guesses"] = letter


def _always_a_strike(game: Game, letter: str) -> None:
    game["mask"] = update_mask(game["mask"], game["word"], letter)
    game["bad_guesses"] += letter


# ---- Exercises

EXERCISES = (
    SpecialExercise(
        new_game,
        edge_cases=[
            (word,)
            for word in ("a", "at", "zoo", "banana", samples.EVERY_LETTER, samples.LONG_WORD)
        ],
        fresh=True,
        hints=[
            'A dictionary is written {"key": value, "other key": value}. This one has three keys.',
            "One value is the parameter, one comes from make_mask, and one is an empty string.",
        ],
        mistakes=[
            Mistake(
                causes.WRONG_VARIABLE.variant("mask-shows-word", "a mask that shows the word"),
                "The game would start solved.",
                "Let make_mask make the mask.",
                [lambda word: _game(word, word)],
            ),
            Mistake(
                causes.WRONG_TYPE,
                "The bad guesses must start as an empty string.",
                'Use "" for them.',
                [lambda word: {**new_game(word), "bad_guesses": []}],
                when=lambda got, want, word: (
                    isinstance(got, dict)
                    and got | {"bad_guesses": ""} == want
                    and "bad_guesses" in got
                ),
            ),
            Mistake(
                causes.WORDING.variant(
                    "missing-or-misspelt-key", "a key that is missing or misspelt"
                ),
                'The keys are exactly "word", "mask" and "bad_guesses".',
                "Compare your keys with those, letter by letter.",
                when=lambda got, want, word: isinstance(got, dict) and got.keys() != want.keys(),
            ),
        ],
    ),
    Exercise(
        take_guess,
        edge_cases=[
            *[(_game("at", "__"), letter) for letter in "atz"],
            *[(_game("at", "a_", "x"), letter) for letter in "atzx"],
            *[(_game("zoo", "___", "ab"), letter) for letter in "oab"],
            *[(_game("at", "a_", "zyxwv"), letter) for letter in "tb"],
            *[(_game(word, make_mask(word)), letter) for letter, word in samples.HITS],
            *[_miss(letter) for letter, _ in samples.HITS],
            (_game(samples.LONG_WORD, samples.showing(samples.LONG_WORD, "po")), "s"),
            *samples.drawn(_guess, 8),
        ],
        weight=2,
        hints=[
            'game["word"] reads a value, and game["mask"] = ... changes one.',
            "A right guess changes only the mask; a wrong one, the bad guesses.",
        ],
        mistakes=[
            Mistake(
                causes.LEAVES_ARGUMENT.variant(
                    "not-storing-new-mask", "not storing the new mask in the game"
                ),
                "update_mask returns a new mask, and the dictionary never gets it.",
                "Assign it to the right key of game.",
                [with_helpers(take_guess, update_mask=lambda mask, word, letter: mask)],
            ),
            Mistake(
                causes.FORGETS.variant("forgetting-bad-guesses", "forgetting earlier bad guesses"),
                "The new letter replaces them.",
                "Add the letter to what is there.",
                [_keep_last_miss],
            ),
            Mistake(
                causes.MISSED_RULE.variant("strike-for-hit", "counting a right guess as a strike"),
                "Every letter goes into the bad guesses.",
                "Do one thing or the other: use if and else.",
                [_always_a_strike],
            ),
            Mistake(
                causes.EXTRA_RULE,
                "A wrong letter is not added when it was guessed before.",
                "Every wrong guess is a strike.",
                when=lambda got, expected, game, letter: letter in game["bad_guesses"],
            ),
            Mistake(
                causes.FORGETS,
                "Letters that the mask showed already are hidden again.",
                "Give update_mask the game's own mask.",
                [
                    with_helpers(
                        take_guess, update_mask=lambda m, w, c: update_mask(make_mask(w), w, c)
                    )
                ],
                planted=False,
            ),
        ],
    ),
    Exercise(
        game_state,
        edge_cases=[
            *[
                (_game(word, mask, "uvwxyzq"[:strikes]),)
                for word, mask in [("at", "__"), ("at", "a_"), ("at", "at"), ("noon", "_oo_")]
                for strikes in range(MAX_STRIKES + 2 * (word != mask))
            ],
            *[(_game("at", "_t", "z" * strikes),) for strikes in (5, 6, 12)],
            (_game("at", "at", "uvwxyz"),),  # The lesson asks about a win first.
            (_game(samples.EVERY_LETTER, samples.EVERY_LETTER),),
            (_game(samples.EVERY_LETTER, samples.EVERY_LETTER.replace("z", "_")),),
        ],
        weight=2,
        hints=[
            "is_solved wants a mask. is_lost wants a number of strikes, not the bad guesses.",
            'Test for a win, then for a loss. If it is neither, the answer is "playing".',
        ],
        mistakes=[
            Mistake(
                causes.OFF_BY_ONE,
                "The game is still on after the sixth strike.",
                "Let is_lost decide.",
                [with_helpers(game_state, is_lost=lambda strikes: strikes > MAX_STRIKES)],
            ),
            SpecialMistake(
                causes.WRONG_VARIABLE,
                "Every game counts as won.",
                "Give is_solved the game's mask: not its word, nor the whole dictionary.",
                [with_helpers(game_state, is_solved=lambda mask: True)],
                vague=True,
            ),
            SpecialMistake(
                causes.MISSED_RULE.variant("never-noticing-win", "never noticing a win"),
                'A solved mask gives "playing".',
                "Test the mask with is_solved.",
                [with_helpers(game_state, is_solved=lambda mask: False)],
                vague=True,
            ),
            Mistake(
                causes.MIXED_TYPES,
                "The bad guesses are a string, and the strikes are a number.",
                "How many bad guesses are there?",
                when=lambda got, *_: isinstance(got, TypeError) and "'str' and 'int'" in str(got),
            ),
        ],
    ),
    SpecialExercise(
        make_keys,
        edge_cases=[(letters, OnPress()) for letters in ("", "a", "qwe", "Q3Q", ascii_lowercase)],
        view=click_each,
        weight=2,
        hints=[
            "Start with an empty list, and make one Button for each letter.",
            "Each pass does three things: make the button, wire it with on_click, append it.",
            "on_click wants the function itself, so write on_press with no () after it.",
        ],
        mistakes=[
            Mistake(
                causes.EARLY_RETURN,
                "Only the first button is made.",
                "Return the list when the loop has finished.",
                [lambda letters, on_press: make_keys(letters[:1], on_press)],
            ),
            Mistake(
                causes.CASE,
                "The keys show capitals.",
                "Show each letter just as it is given.",
                [lambda letters, on_press: make_keys(letters.upper(), on_press)],
                planted=False,
            ),
            *wiring_mistakes(make_keys),
        ],
    ),
)

LESSON = Lesson(
    5,
    "05_assemble_word_guess",
    "Assemble Word Guess",
    minutes=50,
    exercises=EXERCISES,
    style_rules=("unused code",),
)
