"""The exercises of lesson 3: the mask."""

from wordgames.coach import causes
from wordgames.coach.exercise import Exercise, Mistake, with_helpers
from wordgames.coach.exercises import samples
from wordgames.coach.exercises.updating import UPDATE_MASK
from wordgames.guess.methods import BLANK, is_solved, make_mask, spaced, status_line

EXERCISES = (
    Exercise(
        make_mask,
        edge_cases=[("",), ("a",), ("at",), ("zoo",)],
        generate=lambda rng: (samples.word(rng),),
        generated=20,
        hints=[
            "The mask is as long as the word. Which letters the word has does not matter.",
            'Start from "", add one "_" for each character, and return the result after the loop.',
        ],
        mistakes=[
            Mistake(
                causes.SPACING._replace(name="putting spaces into the mask"),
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
                causes.WORDING._replace(name="the wrong character for a hidden letter"),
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
        edge_cases=[("",), ("a",), ("_",), ("ab",), ("aa",), ("aba",), ("c_t",), ("p3",)],
        generate=lambda rng: (samples.mask_of(samples.word(rng), rng),),
        generated=25,
        hints=[
            "Three characters need only two spaces. Which character goes without?",
            "One way: put a space in front of every character but the first.",
            'Another way: try "-".join("abc") in a new cell, and see what it does.',
        ],
        mistakes=[
            Mistake(
                causes.MISSES_LAST._replace(name="off by one at the end: a trailing space"),
                "The last character gets a space after it too.",
                "Spaces go only between characters. Treat one end differently.",
                [lambda text: "".join(each + " " for each in text)],
            ),
            Mistake(
                causes.MISSES_FIRST._replace(name="off by one at the start: a leading space"),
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
                causes.SPACING._replace(name="a space at both ends"),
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
            Mistake(
                causes.SPACING._replace(name="putting in no spaces at all"),
                "The text comes back as it was.",
                "Take the characters one at a time, and see that the result is what you return.",
                [lambda text: text],
                planted=False,
                vague=True,
            ),
            Mistake(
                causes.WRONG_VARIABLE._replace(name="finding an end by letter, not position"),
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
    UPDATE_MASK,
    Exercise(
        is_solved,
        edge_cases=[(mask,) for mask in ("a", "_", "at", "a_", "_t", "c_t", "___", "keyboar_")],
        generate=lambda rng: (rng.choice([word := samples.word(rng), samples.mask_of(word, rng)]),),
        generated=20,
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
        edge_cases=[("",), ("p",), ("p3",), ("zz",), ("qwerty",)],
        generate=lambda rng: (samples.misses("", rng),),
        generated=10,
        hints=[
            "Each bad guess is one character and one strike, so len() gives the strikes.",
            "In a string, \\t is a tab. Your spaced function puts the spaces in.",
        ],
        mistakes=[
            Mistake(
                causes.SPACING._replace(name="spaces where a tab belongs"),
                "A tab looks like spaces, but is one character of its own.",
                "Write the tab as \\t.",
                [lambda bad: status_line(bad).replace("\t", " ")],
                when=lambda got, want, bad: (
                    "\t" not in str(got) and str(got).split() == want.split()
                ),
            ),
            Mistake(
                causes.SPACING._replace(name="no spaces between the bad guesses"),
                "They are shown run together.",
                "You have a function for this.",
                [with_helpers(status_line, spaced=str)],
            ),
        ],
    ),
)
