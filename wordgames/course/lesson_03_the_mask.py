"""Lesson 3, "The mask": its exercises, hints and known mistakes."""

from collections.abc import Callable, Sequence
from random import Random

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.coach.running.functions import Function
from wordgames.course import samples
from wordgames.guess.methods import BLANK, is_solved, make_mask, spaced, status_line, update_mask

# ---- Cases

_LONG_WORDS = (samples.EVERY_LETTER, samples.LONG_WORD)


def _mask(rng: Random) -> tuple[str]:
    return (samples.mask_of(samples.word(rng), rng),)


def _guess(rng: Random) -> tuple[str, str, str]:
    letter, word = samples.letter_and_word(rng)
    return samples.mask_of(word, rng), word, letter


# ---- Wrong answers, and ways to recognise them


def _only_at(pick: Callable[[list[int], str], Sequence[int]]) -> Function:
    """Return an update_mask that shows the letter only at the matches that pick chooses."""

    def wrong(mask: str, word: str, letter: str) -> str:
        shown = pick([n for n, each in enumerate(word) if each == letter], word)
        return "".join(letter if n in shown else mark for n, mark in enumerate(mask))

    return wrong


def _up_to_first_match(mask: str, word: str, letter: str) -> str | None:
    return update_mask(mask, word, letter)[: word.index(letter) + 1] if letter in word else None


def _first_or_else(otherwise: Function) -> Function:
    """Return an update_mask that shows only the first match, and calls otherwise for a miss."""
    first = _only_at(lambda matches, word: matches[:1])
    return lambda mask, word, c: (first if c in word else otherwise)(mask, word, c)


# ---- Exercises

EXERCISES = (
    Exercise(
        make_mask,
        edge_cases=[
            (word,) for word in ("", "a", "at", "zoo", *samples.EACH_LENGTH[3:], *_LONG_WORDS)
        ],
        hints=[
            "The mask is as long as the word. Which letters the word has does not matter.",
            'Start from "", add one "_" for each character, and return the result after the loop.',
        ],
        mistakes=[
            Mistake(
                causes.SPACING.variant("spaces-in-mask", "putting spaces into the mask"),
                "The spaces are only for showing it, and are another function's job.",
                "Use underscores and nothing else.",
                [lambda word: spaced(make_mask(word)), lambda word: "_ " * len(word)],
            ),
            Mistake(
                causes.OFF_BY_ONE,
                "The mask is one underscore short.",
                "Count how many times your code adds an underscore for this word.",
                [lambda word: make_mask(word[1:])],
            ),
            Mistake(
                causes.OFF_BY_ONE,
                "The mask has one underscore too many.",
                "Look at what the mask starts as, and how many times your code adds to it.",
                [lambda word: make_mask(word) + BLANK],
            ),
            Mistake(
                causes.CONSTANT,
                "The mask always has three underscores.",
                "Let the length of word decide.",
                [lambda word: make_mask("cat")],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "The mask has only one underscore.",
                "Return the mask when the loop has finished.",
                [lambda word: BLANK],
                planted=False,
            ),
            Mistake(
                causes.WORDING.variant(
                    "wrong-blank-character", "the wrong character for a hidden letter"
                ),
                "The length is right.",
                "Use the underscore, _.",
                when=lambda got, expected, word: (
                    isinstance(got, str) and len(got) == len(word) and got[0] in "-*.?#"
                ),
            ),
        ],
    ),
    Exercise(
        spaced,
        edge_cases=[
            ("",),
            ("a",),
            ("_",),
            ("ab",),
            ("aa",),
            ("aba",),
            ("c_t",),
            ("p3",),
            *[(text,) for text in ("__", "a__", "Ab", "?!", "0123456789", *_LONG_WORDS)],
            *samples.drawn(_mask, 8),
        ],
        hints=[
            "Three characters need only two spaces. Which character goes without?",
            "One way: put a space in front of every character but the first.",
            'Another way: try "-".join("abc") in a new cell, and see what it does.',
        ],
        mistakes=[
            Mistake(
                causes.MISSES_LAST.variant(
                    "trailing-space", "off by one at the end: a trailing space"
                ),
                "The last character gets a space after it too.",
                "Spaces go only between characters. Treat one end differently.",
                [lambda text: "".join(each + " " for each in text)],
            ),
            Mistake(
                causes.MISSES_FIRST.variant(
                    "leading-space", "off by one at the start: a leading space"
                ),
                "The first character gets a space in front of it too.",
                "Spaces go only between characters. Treat one end differently.",
                [lambda text: "".join(" " + each for each in text)],
            ),
            Mistake(
                causes.MISSES_LAST,
                "The last character is lost.",
                "Write down the positions that your loop visits for this text.",
                [lambda text: spaced(text[:-1]), lambda text: spaced(text)[:-1]],
            ),
            Mistake(
                causes.EMPTY,
                'It looks at one end of the text, and "" has none.',
                "Deal with the empty string first.",
                [lambda text: spaced(text[0] + text[1:])],
            ),
            Mistake(
                causes.SPACING.variant("space-at-both-ends", "a space at both ends"),
                "There is one before the first character and one after the last.",
                "Spaces go only between characters.",
                [lambda text: text.replace("", " ")],
                planted=False,
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first character comes back.",
                "Return the result when the loop has finished.",
                [lambda text: text[:1], lambda text: text[:1] + " "],
                planted=False,
            ),
            SpecialMistake(
                causes.SPACING.variant("putting-no-spaces", "putting in no spaces at all"),
                "The text comes back as it was.",
                "Take the characters one at a time, and see that the result is what you return.",
                [lambda text: text],
                planted=False,
                vague=True,
            ),
            Mistake(
                causes.WRONG_VARIABLE.variant(
                    "finding-end-by-letter", "finding an end by letter, not position"
                ),
                "A character that also stands at that end loses its space.",
                "Loop over positions, and compare the position instead.",
                when=lambda got, expected, text: (
                    isinstance(got, str)
                    and got.replace(" ", "") == text
                    and got == got.strip()
                    and len(set(text)) < len(text)
                ),
            ),
        ],
    ),
    Exercise(
        update_mask,
        edge_cases=[
            *[("_", "a", "a"), ("_", "a", "z"), ("__", "at", "a"), ("__", "at", "t")],
            *[("a_", "at", "t"), ("_t", "at", "z"), ("a_", "at", "a"), ("___", "zoo", "o")],
            *[("___", "eel", "e"), ("b_____", "banana", "a"), ("_a_a_a", "banana", "n")],
            ("___", "cat", "3"),
            ("_oo", "zoo", "o"),
            ("_oo", "zoo", "z"),
            *[(make_mask(word), word, letter) for letter, word in samples.HITS],
            *[(samples.showing(word, "aeiu"), word, "o") for word in _LONG_WORDS],
            *[(samples.showing(word, word[:-1]), word, word[-1]) for word in _LONG_WORDS],
            (samples.showing(samples.LONG_WORD, "o"), samples.LONG_WORD, "s"),
            (samples.EVERY_LETTER.replace("j", BLANK), samples.EVERY_LETTER, "j"),
            *samples.drawn(_guess, 15),
        ],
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
                    _only_at(lambda matches, word: matches[:1]),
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
                    _only_at(lambda matches, word: [n for n in matches if n < len(word) - 1]),
                    lambda mask, word, letter: update_mask(mask, word, letter)[:-1],
                ],
            ),
            Mistake(
                causes.MISSES_FIRST,
                "The first position is never updated.",
                "Write down the positions that your loop visits for this word.",
                [
                    _only_at(lambda matches, word: [n for n in matches if n > 0]),
                    lambda mask, word, letter: update_mask(mask, word, letter)[1:],
                ],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "It returns before the whole mask is built.",
                "Return the new mask when the loop has finished.",
                [
                    lambda mask, word, letter: update_mask(mask, word, letter)[:1],
                    _only_at(lambda matches, word: [n for n in matches if n == 0]),
                    _up_to_first_match,
                ],
                planted=False,
            ),
            Mistake(
                causes.LAST_ONLY,
                "Each match starts again from the old mask, so only the last copy is shown.",
                "Each pass must build on what the pass before it made.",
                [_only_at(lambda matches, word: matches[-1:])],
                planted=False,
            ),
            Mistake(
                causes.WRONG_VARIABLE.variant(
                    "replace-ignores-positions", "using replace(), which ignores positions"
                ),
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
                causes.SPACING.variant("spaces-in-mask", "putting spaces into the mask"),
                "The spaces are only for showing it, and are another function's job.",
                "Keep one character for each letter of the word.",
                when=lambda got, expected, *_: str(got).replace(" ", "") == expected,
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "skipping-mask-positions", "adding nothing at some positions"
                ),
                "The new mask comes out too short.",
                "Every position needs a character. What belongs there when there is no match?",
                when=lambda got, expected, *_: isinstance(got, str) and len(got) < len(expected),
            ),
        ],
    ),
    Exercise(
        is_solved,
        edge_cases=[
            *[
                (mask,)
                for mask in ("a", "_", "at", "a_", "_t", "c_t", "___", "zoo", "z__", "keyboar_")
            ],
            *[(word,) for word in ("banana", *_LONG_WORDS)],
            *[(samples.EVERY_LETTER.replace(letter, BLANK),) for letter in "jpz"],
            *samples.drawn(_mask, 8),
        ],
        hints=[
            "What does a mask never have once the word is solved?",
            "You have written a function that looks for a character in a string. Use it with not.",
        ],
        mistakes=[
            Mistake(
                causes.EARLY_RETURN,
                "Only the first character gets a say.",
                "One letter on show proves nothing. When can you be sure of True?",
                [lambda mask: mask[0] != BLANK],
            ),
            Mistake(
                causes.MISSES_LAST,
                "The last character is never looked at.",
                "Write down the positions that your loop visits for this mask.",
                [lambda mask: is_solved(mask[:-1])],
            ),
            Mistake(
                causes.BACKWARDS,
                "It says True when there is a blank.",
                "A solved mask has no blank.",
                [lambda mask: BLANK in mask],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "It answers True at the first letter that is on show.",
                "One letter on show proves nothing. When can you be sure of True?",
                [lambda mask: mask != make_mask(mask)],
                planted=False,
            ),
        ],
    ),
    Exercise(
        status_line,
        edge_cases=[
            *[(bad,) for bad in ("", "p", "p3", "zz", "aba", "?x!", "0987", "qwerty", "zzzzzz")],
            *[(bad,) for bad in samples.RUNS_OF_MISSES],
        ],
        hints=[
            "Each bad guess is one character and one strike, so len() gives the strikes.",
            "In a string, \\t is a tab. Your spaced function puts the spaces in.",
        ],
        mistakes=[
            Mistake(
                causes.SPACING.variant("spaces-for-tab", "spaces where a tab belongs"),
                "A tab looks like spaces, but is one character of its own.",
                "Write the tab as \\t.",
                [lambda bad: status_line(bad).replace("\t", " ")],
                when=lambda got, want, bad: (
                    "\t" not in str(got) and str(got).split() == want.split()
                ),
            ),
            Mistake(
                causes.SPACING.variant(
                    "bad-guesses-not-spaced", "no spaces between the bad guesses"
                ),
                "They are shown run together.",
                "You have a function for this.",
                [with_helpers(status_line, spaced=str)],
            ),
        ],
    ),
)

LESSON = Lesson(
    3, "03_the_mask", "The mask", minutes=50, exercises=EXERCISES, style_rules=("names",)
)
