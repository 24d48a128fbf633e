"""Lesson 10, "Teach the computer to guess": its exercises, hints and known mistakes."""

from collections import Counter
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.course import samples
from wordgames.guess.methods import BLANK
from wordgames.guess.strategy import choose_letter, count_letters, filter_words, word_fits

# ---- Cases

_WORDS = ("cat", "cot", "cut", "hat", "tat", "cab", "dog", "did", "at", "cart", "tact", "toot")


_LONG = samples.EVERY_LETTER
# A word, a mask and bad guesses. Each word that does not fit breaks just one rule.
_CANDIDATES = [
    *[("at", "__", ""), ("at", "a_", ""), ("at", "_t", "z"), ("at", "at", ""), ("did", "d_d", "a")],
    *[("zoo", "z__", ""), ("zoo", "_oo", "aa"), ("a", "_", ""), ("at", "at", "z")],
    *[(_LONG, samples.showing(_LONG, shown), "") for shown in ("", "az", _LONG)],
    # The length.
    *[("at", "_", ""), ("a", "__", ""), ("cats", "cat", ""), ("at", "at___", "")],
    (_LONG, BLANK * (len(_LONG) - 1), ""),
    # A letter on show.
    *[("at", "o_", ""), ("at", "_x", ""), ("at", "ta", ""), ("cat", "cot", ""), ("did", "d_g", "")],
    *[("at", "t_", ""), (_LONG[:-1] + "s", samples.showing(_LONG, "z"), "")],
    # A bad guess under a blank.
    *[("at", "__", "t"), ("at", "__", "za"), ("at", "a_", "tz"), ("cat", "c_t", "wxayz")],
    *[("at", "__", "vwxyzt"), (_LONG, BLANK * len(_LONG), "z")],
    # A letter that is on show elsewhere, under a blank.
    *[("did", "d__", ""), ("did", "__d", ""), ("zoo", "zo_", ""), ("banana", "_a_a__", "")],
    (_LONG + "j", samples.showing(_LONG, "j") + BLANK, ""),
]
_MANY_WORDS = [first + second for first in "tsrp" for second in ascii_lowercase]


def _position(rng: Random) -> tuple[list[str], str, str]:
    """Return some words, and the mask and the bad guesses of a round on one of them."""
    words = rng.sample(_WORDS, rng.randint(3, 6))
    secret = rng.choice(words)
    misses = [letter for letter in "acdhotu" if letter not in secret]
    return words, samples.mask_of(secret, rng), "".join(rng.sample(misses, rng.randint(0, 2)))


def _candidate(rng: Random) -> tuple[str, str, str]:
    words, mask, bad_guesses = _position(rng)
    return rng.choice(words), mask, bad_guesses


# ---- Wrong answers, and ways to recognise them


def _matches(word: str, mask: str) -> bool:
    return all(mark in (BLANK, letter) for letter, mark in zip(word, mask, strict=False))


def _every_copy(words: list[str]) -> dict[str, int]:
    return dict(Counter("".join(words)))


def _ranked(words: list[str], mask: str, bad_guesses: str) -> list[tuple[int, str]]:
    """Return each letter that could be chosen, after the number of words that have it."""
    counts = count_letters(filter_words(words, mask, bad_guesses))
    return [(count, letter) for letter, count in counts.items() if letter not in mask] or [(0, "")]


def _is_a_tie(got: object, expected: str, words: list[str], mask: str, bad_guesses: str) -> bool:
    ranked = _ranked(words, mask, bad_guesses)
    return (max(ranked)[0], got) in ranked


# ---- Exercises

EXERCISES = (
    Exercise(
        word_fits,
        edge_cases=[
            *_CANDIDATES,
            *[(word, BLANK * len(word), letter) for letter, word in samples.HITS],
            *[(letter * 4, letter + "___", "") for letter in ascii_lowercase],
            *samples.drawn(_candidate, 15),
        ],
        hints=[
            "Start with the length. If it differs, nothing else matters.",
            "Then go position by position. Where the mask shows a letter, the word must have it.",
            "Under a blank, the letter must not be a bad guess, nor a letter that the mask shows.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant("not-comparing-lengths", "not comparing the lengths"),
                "A word of another length cannot be the secret.",
                "Test the lengths first.",
                [lambda word, mask, bad: word_fits(word[: len(mask)], mask[: len(word)], bad)],
                when=lambda got, expected, word, mask, bad: len(word) != len(mask),
            ),
            Mistake(
                causes.MISSED_RULE.variant("ignoring-bad-guesses", "ignoring the bad guesses"),
                "The secret has none of those letters.",
                "Rule out a word that has one.",
                [lambda word, mask, bad_guesses: word_fits(word, mask, "")],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "blank-hides-shown-letter", "letting a blank hide a letter that is on show"
                ),
                "A right guess shows every copy of its letter, so no blank hides another.",
                "Under a blank, rule out the mask's own letters too.",
                [
                    lambda w, mask, bad: (
                        len(w) == len(mask) and _matches(w, mask) and not set(w) & set(bad)
                    )
                ],
            ),
        ],
    ),
    Exercise(
        filter_words,
        edge_cases=[
            *[([], "__", ""), (["at", "ox"], "__", "")],
            *[(["ox", "it", "at"], "a_", ""), (["ox", "at", "ox"], "a_", "")],
            (["ox", "at", "ox"], "__", ""),
            *[([word], mask, bad_guesses) for word, mask, bad_guesses in _CANDIDATES],
            *[(list(ascii_lowercase), BLANK, misses) for misses in samples.RUNS_OF_MISSES],
            (_MANY_WORDS, "__", "s"),
            *samples.drawn(_position, 12),
        ],
        hints=[
            "word_fits does the hard part. Start with an empty list.",
            "Append each word that fits, and return the list after the loop.",
        ],
        mistakes=[
            Mistake(
                causes.EARLY_RETURN,
                "At most one word comes back.",
                "Return the list when the loop has finished.",
                [
                    lambda words, *clues: filter_words(words, *clues)[:1],
                    lambda words, *clues: filter_words(words[:1], *clues),
                ],
            ),
            SpecialMistake(
                causes.MISSED_RULE.variant("keeping-every-word", "keeping every word"),
                "Words that do not fit come back too.",
                "Call word_fits with its three arguments, and test what it returns.",
                [lambda words, mask, bad_guesses: list(words)],
                vague=True,
            ),
            Mistake(
                causes.MISSED_RULE.variant("ignoring-bad-guesses", "ignoring the bad guesses"),
                "The secret has none of those letters.",
                "Pass the bad guesses on to word_fits.",
                [lambda words, mask, bad_guesses: filter_words(words, mask, "")],
            ),
        ],
    ),
    Exercise(
        count_letters,
        edge_cases=[
            ([],),
            (["a"],),
            (["at"],),
            (["zoo"],),
            (["at", "it"],),
            (["at", "at"],),
            *[
                (["did"],),
                (["at", "a", "tact"],),
                (list(samples.PANGRAM),),
                ([_LONG, samples.LONG_WORD],),
                (_MANY_WORDS,),
            ],
            *samples.drawn(lambda rng: (_position(rng)[0],), 6),
        ],
        hints=[
            "Use a dictionary as a tally: a letter is a key, and its count is the value.",
            "counts.get(letter, 0) gives 0 for a letter that has no tally yet.",
            'A word counts once for a letter. set("zoo") has only one "o".',
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant(
                    "counting-repeated-letter", "counting a repeated letter twice"
                ),
                "It counts copies, and should count words.",
                "Take each different letter of a word once.",
                [_every_copy],
            ),
            Mistake(
                causes.LAST_ONLY,
                "Every count is 1.",
                "Add to the count that is there.",
                [lambda words: dict.fromkeys(count_letters(words), 1)],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first word is counted.",
                "Return the counts when the loop has finished.",
                [lambda words: count_letters(words[:1])],
            ),
            Mistake(
                causes.EMPTY.variant(
                    "adding-to-missing-key", "adding to a key that is not there yet"
                ),
                "The first time that a letter is met, it has no count.",
                "Start it at 0.",
                when=lambda got, *_: isinstance(got, KeyError),
            ),
        ],
    ),
    Exercise(
        choose_letter,
        edge_cases=[
            *[([], "__", ""), (["at"], "a_", ""), (["ox"], "a_", ""), (["to"], "__", "")],
            *[(["at", "it"], "__", ""), (["at", "it", "ox"], "__", "t"), (["at"], "at", "")],
            (["zoo", "bat", "cat"], "___", ""),
            (["at", "at"], "at", ""),
            *[
                (["egg"], "___", ""),
                (["ox", "at"], "__", ""),
                (["ox", "at", "ox"], "__", ""),
                (["zoo", "fez"], "___", ""),
            ],
            # Each rule of word_fits decides one of these.
            *[(["ox", "a", "cab"], "__", ""), (["ox", "ab"], "o_", ""), (["ox", "ab"], "__", "b")],
            *[(["dig", "dad"], "d__", ""), (["zoo", "baa"], "_oo", "")],
            # Each letter wins, by a tie with the one after it.
            *[([later, letter], "_", "") for letter, later in pairwise(ascii_lowercase)],
            (["at"] * 9 + ["ox"] * 10, "__", ""),
            ([*_MANY_WORDS, "to"], "__", ""),
            ([_LONG], _LONG.replace("z", BLANK), ""),
            *samples.drawn(_position, 20),
        ],
        hints=[
            "Filter the words, then count the letters of those that are left.",
            "Keep the best letter so far, and its count. Skip a letter that the mask shows.",
            "Go through sorted(counts), and replace the best only for a count that is greater.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant(
                    "choosing-shown-letter", "choosing a letter that is on show already"
                ),
                "Every fitting word has that letter, but guessing it again tells nothing.",
                "Skip the letters of the mask.",
                [
                    lambda words, *clues: (
                        min(clues[0].replace(BLANK, ""))
                        if clues[0].strip(BLANK)
                        else choose_letter(words, *clues)
                    )
                ],
                when=lambda got, expected, words, mask, bad: (
                    isinstance(got, str) and got != "" and got in mask
                ),
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "counting-unfit-words", "counting words that do not fit"
                ),
                "They cannot be the secret, so they should have no vote.",
                "Filter the words before you count.",
                [with_helpers(choose_letter, filter_words=lambda words, mask, bad: words)],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "breaking-tie-wrong-way", "breaking a tie the wrong way"
                ),
                "Of letters that are equally good, the first in the alphabet must win.",
                "Go through the letters in order, and replace the best only for a greater count.",
                [lambda *position: max(_ranked(*position))[1]],
                when=_is_a_tie,
            ),
        ],
    ),
)

LESSON = Lesson(
    10, "10_teach_the_computer", "Teach the computer to guess", minutes=50, exercises=EXERCISES
)
