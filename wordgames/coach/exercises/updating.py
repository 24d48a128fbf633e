"""The main exercise of lesson 3: showing a guessed letter in the mask."""

from collections.abc import Callable, Sequence
from random import Random

from wordgames.coach import causes
from wordgames.coach.exercise import Exercise, Mistake
from wordgames.coach.exercises import samples
from wordgames.coach.source import Function
from wordgames.guess.methods import BLANK, make_mask, update_mask


def _guess(rng: Random) -> tuple[str, str, str]:
    letter, word = samples.letter_and_word(rng)
    return samples.mask_of(word, rng), word, letter


def _showing(pick: Callable[[list[int], str], Sequence[int]]) -> Function:
    """Return an update_mask that shows the letter only at the matches that pick chooses."""

    def wrong(mask: str, word: str, letter: str) -> str:
        shown = pick([n for n, each in enumerate(word) if each == letter], word)
        return "".join(letter if n in shown else mark for n, mark in enumerate(mask))

    return wrong


def _up_to_first_match(mask: str, word: str, letter: str) -> str | None:
    return update_mask(mask, word, letter)[: word.index(letter) + 1] if letter in word else None


def _first_or_else(otherwise: Function) -> Function:
    first = _showing(lambda matches, word: matches[:1])
    return lambda mask, word, c: (first if c in word else otherwise)(mask, word, c)


UPDATE_MASK = Exercise(
    update_mask,
    edge_cases=[
        *[("_", "a", "a"), ("_", "a", "z"), ("__", "at", "a"), ("__", "at", "t")],
        *[("a_", "at", "t"), ("_t", "at", "z"), ("a_", "at", "a"), ("___", "zoo", "o")],
        *[("___", "eel", "e"), ("b_____", "banana", "a"), ("_a_a_a", "banana", "n")],
    ],
    generate=_guess,
    hints=[
        "The mask and the word are equally long, so one position fits both. Loop over those.",
        "Build a new string. At each position there are just two things that you might add.",
        "Where the word has the letter, add it. Elsewhere, add what the mask had there.",
    ],
    mistakes=[
        Mistake(
            causes.FIRST_ONLY,
            "Only the first copy of the letter is shown.",
            "Visit every position, and do not stop at a match.",
            [
                _showing(lambda matches, word: matches[:1]),
                _first_or_else(lambda mask, word, letter: None),
                _first_or_else(lambda mask, word, letter: word.index(letter)),
                _first_or_else(lambda mask, word, letter: mask[:-1] + letter),
                _first_or_else(lambda mask, word, letter: mask[:-1] + letter + mask),
            ],
        ),
        Mistake(
            causes.FORGETS,
            "Letters that the mask showed already are hidden again.",
            "Where this letter does not match, what should the new mask have?",
            [
                lambda mask, word, letter: update_mask(make_mask(word), word, letter),
                lambda m, word, c: update_mask(make_mask(word), word, c) if c in word else m,
            ],
        ),
        Mistake(
            causes.MISSES_LAST,
            "The last position is never updated.",
            "Write down the positions that your loop visits for this word.",
            [
                _showing(lambda matches, word: [n for n in matches if n < len(word) - 1]),
                lambda mask, word, letter: update_mask(mask, word, letter)[:-1],
            ],
        ),
        Mistake(
            causes.MISSES_FIRST,
            "The first position is never updated.",
            "Write down the positions that your loop visits for this word.",
            [
                _showing(lambda matches, word: [n for n in matches if n > 0]),
                lambda mask, word, letter: update_mask(mask, word, letter)[1:],
            ],
        ),
        Mistake(
            causes.EARLY_RETURN,
            "It returns before the whole mask is built.",
            "Return the new mask when the loop has finished.",
            [
                lambda mask, word, letter: update_mask(mask, word, letter)[:1],
                _showing(lambda matches, word: [n for n in matches if n == 0]),
                _up_to_first_match,
            ],
            planted=False,
        ),
        Mistake(
            causes.LAST_ONLY,
            "Each match starts again from the old mask, so only the last copy is shown.",
            "Each pass must build on what the pass before it made.",
            [_showing(lambda matches, word: matches[-1:])],
            planted=False,
        ),
        Mistake(
            causes.WRONG_VARIABLE._replace(name="using replace(), which ignores positions"),
            "replace() fills blanks wherever it finds them, not where the word has the letter.",
            "Go position by position, and build a new string.",
            [
                lambda mask, word, c: mask.replace(BLANK, c) if c in word else mask,
                lambda mask, word, c: mask.replace(BLANK, c),
                lambda m, word, c: m.replace(BLANK, c) if c in word and c not in m else m,
                lambda mask, word, c: mask.replace(BLANK, c, word.count(c)),
                lambda mask, word, c: mask.replace(BLANK, c, int(c in word)),
            ],
            planted=False,
        ),
        Mistake(
            causes.SPACING._replace(name="putting spaces into the mask"),
            "The spaces are only for showing it, and are another function's job.",
            "Keep one character for each letter of the word.",
            when=lambda got, expected, *_: str(got).replace(" ", "") == expected,
        ),
        Mistake(
            causes.MISSED_RULE._replace(name="adding nothing at some positions"),
            "The new mask comes out too short.",
            "Every position needs a character. What belongs there when there is no match?",
            when=lambda got, expected, *_: isinstance(got, str) and len(got) < len(expected),
        ),
    ],
)
