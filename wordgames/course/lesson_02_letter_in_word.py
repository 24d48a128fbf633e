"""Lesson 2, "Is the letter in the word?": its exercises, hints and known mistakes."""

from string import ascii_letters

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import Mistake, SpecialMistake, with_helpers
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.course import samples
from wordgames.guess.methods import clean_guess, count_letter, guess_message, letter_in_word

# ---- Cases

_LETTER_AND_WORD = [
    *[("a", "a"), ("a", "b"), ("a", "at"), ("t", "at"), ("a", "cat"), ("z", "cat")],
    *[("a", "aa"), ("o", "zoo"), ("e", "eel"), ("a", "banana"), ("3", "cat"), (".", "cat")],
    *[("s", "hippopotamus"), ("i", "indivisibility"), ("z", samples.EVERY_LETTER)],
    *[("o", samples.LONG_WORD), ("z", samples.LONG_WORD), ("o", "g" + "o" * 40 + "al")],
    *samples.HITS,
    *samples.drawn(samples.letter_and_word, 12),
]

# ---- Exercises

EXERCISES = (
    Exercise(
        letter_in_word,
        edge_cases=[("a", ""), *_LETTER_AND_WORD],
        hints=[
            "Do it by hand: put a finger on each character of the word in turn, and compare.",
            "One match is enough to know the answer. When do you know that there is no match?",
            "Return one answer from inside the loop, and the other after the loop has ended.",
        ],
        mistakes=[
            Mistake(
                causes.EARLY_RETURN,
                "Only the first character of the word gets a say.",
                "One character that does not match proves nothing. When can you be sure of False?",
                [lambda letter, word: word[:1] == letter],
            ),
            Mistake(
                causes.MISSES_LAST,
                "The last character is never looked at.",
                "Write down the positions that your loop visits for this word.",
                [lambda letter, word: letter in word[:-1]],
            ),
            Mistake(
                causes.MISSES_FIRST,
                "A match in the first character, at position 0, is missed.",
                "Look at where your search starts, and whether 0 counts as found.",
                [lambda letter, word: letter in word[1:], lambda c, word: word.find(c) > 0],
            ),
            Mistake(
                causes.LAST_ONLY,
                "A match is forgotten at the next character, so only the last one counts.",
                "Once you have found the letter, nothing should change the answer back.",
                [lambda letter, word: word[-1:] == letter],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "It answers False at the first character that does not match.",
                "One character that does not match proves nothing. When can you be sure of False?",
                [lambda letter, word: all(each == letter for each in word)],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "accepting-exactly-one-occurrence", "accepting exactly one occurrence"
                ),
                "A letter that appears twice counts as missing.",
                "Once or more should be enough.",
                [lambda letter, word: word.count(letter) == 1],
                planted=False,
            ),
            Mistake(
                causes.NUMBER_FOR_BOOL.variant(
                    "find-result-as-bool", "using the position from find() as a bool"
                ),
                "find() gives -1, which counts as true, for no match, and 0 for the first place.",
                "Compare what find() gives with -1.",
                [lambda letter, word: bool(word.find(letter))],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "index-of-absent-letter", "using index() on a letter that is not there"
                ),
                "index() crashes when it finds nothing.",
                "Use a way of searching that can say no.",
                when=lambda got, expected, *_: isinstance(got, ValueError) and not expected,
            ),
        ],
    ),
    Exercise(
        count_letter,
        edge_cases=[("a", ""), *_LETTER_AND_WORD],
        hints=[
            "Keep a tally, as you would on paper. What is it before you have looked at anything?",
            "Go through every character, and add 1 to the tally at each match.",
            "Return the tally after the loop, not inside it.",
        ],
        mistakes=[
            SpecialMistake(
                causes.FIRST_ONLY,
                "It never counts beyond 1.",
                "Keep going after a match, and add to the count each time.",
                [
                    lambda letter, word: int(letter in word),
                    lambda letter, word: 1 if letter in word else None,
                ],
                vague=True,
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first character is counted.",
                "Return the count when the loop has finished.",
                [lambda letter, word: word[:1].count(letter)],
            ),
            Mistake(
                causes.MISSES_LAST,
                "The last character is never counted.",
                "Write down the positions that your loop visits for this word.",
                [lambda letter, word: word[:-1].count(letter)],
            ),
            Mistake(
                causes.MISSES_FIRST,
                "The first character is never counted.",
                "Write down the positions that your loop visits for this word.",
                [lambda letter, word: word[1:].count(letter)],
            ),
            Mistake(
                causes.MISSED_RULE.variant("counting-every-character", "counting every character"),
                "The count goes up whether or not the character matches.",
                "Add 1 only when this one character equals the letter.",
                [lambda letter, word: len(word), lambda c, word: len(word) * (c in word)],
                planted=False,
            ),
        ],
    ),
    Exercise(
        clean_guess,
        edge_cases=[
            *[(typed,) for typed in ("", " ", "   ", "a", "Q", "3", "?", " b", "  Z ")],
            *[(typed,) for typed in ("no", "on", "2b", "b2", "Peabody", " O k")],
            *[(typed,) for typed in ("?a", "0", "a b", " 3", " " * 30, " " * 30 + "Yes ")],
            *[(letter * 3,) for letter in ascii_letters],
            (samples.LONG_WORD,),
        ],
        hints=[
            "There are three jobs: lose the spaces, take one character, make it lower case.",
            "After strip(), there may be nothing left. Deal with that before you use [0].",
        ],
        mistakes=[
            Mistake(
                causes.CASE,
                "A capital stays a capital.",
                "Make the guess lower case before you return it.",
                [lambda typed: typed.strip()[:1]],
            ),
            Mistake(
                causes.MISSED_RULE.variant("not-skipping-spaces", "not skipping the spaces first"),
                "A space in front is taken for the guess.",
                "Take the spaces off before you pick the first character.",
                [lambda typed: typed[:1].lower(), lambda typed: typed[:1].strip().lower()],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "more-than-first-character", "returning more than the first character"
                ),
                "All that was typed comes back.",
                "Pick out one character with [ ].",
                [lambda typed: typed.strip().lower()],
            ),
            Mistake(
                causes.EMPTY,
                "When nothing is left after the spaces, there is no position 0.",
                "Take the spaces off first, then test for the empty string.",
                [lambda typed: typed.strip()[0].lower(), lambda t: t and t.strip()[0].lower()],
            ),
        ],
    ),
    Exercise(
        guess_message,
        edge_cases=_LETTER_AND_WORD,
        hints=[
            "You have a function that answers the question already. Call it in an if.",
            "There are two sentences, so there are two returns. Each puts letter in an f-string.",
        ],
        mistakes=[
            Mistake(
                causes.BACKWARDS,
                "The two sentences have changed places.",
                "Say your condition aloud for this call.",
                [with_helpers(guess_message, letter_in_word=lambda c, word: c not in word)],
            ),
            SpecialMistake(
                causes.CONSTANT.variant("condition-always-true", "a condition that is always true"),
                "It says YES!! to every letter.",
                "Call letter_in_word with its two arguments in brackets, and test what it returns.",
                [with_helpers(guess_message, letter_in_word=lambda c, word: True)],
                vague=True,
            ),
        ],
    ),
)

LESSON = Lesson(
    2,
    "02_letter_in_word",
    "Is the letter in the word?",
    minutes=50,
    exercises=EXERCISES,
    style_rules=("docstring",),
)
