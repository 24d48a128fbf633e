"""Saying in a beginner's words what Python's own syntax or indentation error means."""

import keyword
import re
from typing import Any

from wordgames.coach.message import Message, Row, notebook_shell

_KEYWORDS = "|".join(keyword.kwlist)
_STRING_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|#.*""")

# Each entry is a pattern, what it means, and the next step. The first one that fits is used.
# These are looked for in the line itself, since Python's message for them is vague or misleading.
_IN_THE_LINE = (
    (r"^(else\s*if|elsif)\b", "Python joins `else` and `if` into one word.", "Write `elif`."),
    (
        r"^else\s+[^:\s]",
        "An `else` takes no condition: it is for everything that is left.",
        "Put the colon straight after `else`, or write `elif` with the condition.",
    ),
    (
        r"^(Def|If|Elif|Else|For|While|Return|Import|From)\b(?!\s*=)",
        "Python's own words are written in small letters.",
        "Start the line with a small letter.",
    ),
    (r"=<|=>|=!|<>|===", "That is not one of Python's comparisons.", "Use <=, >=, != or ==."),
    (r"&&|\|\||!(?!=)", "Python writes &&, || and ! as words.", "Use `and`, `or` or `not`."),
    (r"\w(\+\+|--)$", "Python has no ++ or --.", "To add one, write: count += 1"),
    (
        rf"^({_KEYWORDS})\s*[+-]?=(?!=)",
        "That word is one of Python's own, so it cannot be the name of a variable.",
        "Choose another name.",
    ),
    (
        r"\b(and|or)\s*(==|!=|<|>)",
        "Each side of `and` or `or` must be a whole comparison.",
        "Name the variable again, as in: row >= 0 and row < height",
    ),
    (
        r"^def\b(?!\s+\w+\s*\()",
        "A `def` needs one name with no spaces, and then round brackets.",
        "Write it like this: def make_mask(word):",
    ),
    (
        r"^for\b(?!.*\bin\b)",
        "A `for` line needs a name, the word `in`, and what to go through.",
        "Write it like this: for letter in word:",
    ),
    (
        r"^(if|elif|while)\b[^(]*[^=!<>:]=(?!=)",
        "One = gives a variable a value. It does not ask whether two things are equal.",
        "To compare, write ==.",
    ),
)
# These are looked for in Python's message.
_IN_THE_MESSAGE = (
    (
        r"expected an indented block",
        "A line that ends in a colon must have at least one line under it, further to the right.",
        "Put four more spaces before each line that belongs under it.",
    ),
    (
        r"unexpected indent",
        "This line starts further right than the one above, which does not end in a colon.",
        "Take spaces away until it lines up with the lines that it belongs with.",
    ),
    (
        r"unindent does not match",
        "This line does not line up with any line above it.",
        "Count the spaces before it and before the lines above. Each level is four more.",
    ),
    (
        r"tabs and spaces",
        "Some lines start with tabs and some with spaces. They look alike, but not to Python.",
        "Delete the gap before this line and its neighbours, and type it again with spaces.",
    ),
    (
        r"expected ':'",
        "A line that starts with `def`, `if`, `elif`, `else`, `for` or `while` ends in a colon.",
        "Put : at its end. If it has one, look at what the ^ points to.",
    ),
    (
        r"unterminated triple",
        "Three quotes start a text, and no three quotes end it.",
        "Count the quotes at both ends of each docstring.",
    ),
    (
        r"unterminated",
        "A quote starts a text, and no quote of the same kind ends it on that line.",
        "Add the missing quote. Put double quotes round a text that has an apostrophe in it.",
    ),
    (
        r"f-string",
        "In an f-string, each { needs its }, with a name or a calculation between them.",
        "Check each pair, and use the other kind of quote inside it.",
    ),
    (
        r"never closed|incomplete input|unexpected EOF",
        "Something was begun and not finished: a bracket, a docstring, or the lines under a colon.",
        'Give each ( [ { its ) ] }, each """ its """, and each colon an indented line under it.',
    ),
    (
        r"unmatched|does not match opening",
        "This closing bracket has no opening bracket of the same kind.",
        "Pair them up from the inside out: ( with ), [ with ] and { with }.",
    ),
    (
        r"invalid (non-printable )?character",
        "This character is not part of Python. Curly quotes and odd spaces come with pasted text.",
        "Delete it, and type it again here.",
    ),
    (
        r"Missing parentheses in call",
        "A function needs round brackets round what it is given.",
        'Write it like this: print("Hello")',
    ),
    (
        r"forgot a comma",
        "Two values stand side by side with nothing between them.",
        "Put a comma or a + between them. Or is a bracket or a quote missing just before?",
    ),
    (
        r"cannot assign|cannot contain assignment|illegal expression for augmented|meant '=='",
        "One = gives a value to the variable on its left, and what stands there is no variable.",
        "To compare, write ==. To keep a value, put the name first: total = count + 1",
    ),
    (
        r"'return' outside function",
        "This `return` is not inside a function.",
        "Indent it, so that it is under its `def`, in the same cell.",
    ),
    (
        r"outside loop|not properly in loop",
        "`break` and `continue` only work inside a `for` or `while` loop.",
        "Indent it under its loop. To leave a function, use `return`.",
    ),
    (
        r"invalid \w+ literal|leading zeros",
        "A name cannot start with a digit, and a whole number cannot start with 0.",
        "Change the name, or put quotes round it if it is text. To multiply, write 2 * width.",
    ),
    (
        r"line continuation|unicodeescape",
        "A backslash has a special meaning, as in \\n for a new line.",
        "Keep \\n and \\t inside quotes. To divide, and in the name of a file, use /.",
    ),
)
_LOST_BRANCH = (
    "This line has no `if` to belong to.",
    "Line it up exactly under its `if`. Every line between the two must be indented further.",
)
_ANYTHING_ELSE = (
    "Python could not make sense of the line at the place marked with ^.",
    "Look there, and at the end of the line above, for a missing bracket, quote, comma or colon.",
)


def explanation(error: SyntaxError) -> Message:
    """Return what an error means, and what to do about it."""
    meaning, step = _advice(error)
    place = f"line {error.lineno}" if error.lineno else "this cell"
    headline = f"Python could not read {place}. Mend it, then run the cell again."
    return Message("warning", headline, [Row("Meaning", meaning), Row("Next step", step)])


def _advice(error: SyntaxError) -> tuple[str, str]:
    line = error.text or ""
    code = _STRING_OR_COMMENT.sub(_emptied, line).strip()
    is_vague = re.match(r"invalid syntax|expected '|cannot assign", error.msg)
    searches = [(_IN_THE_LINE, code)] if is_vague else []
    for table, text in [*searches, (_IN_THE_MESSAGE, error.msg)]:
        for pattern, meaning, step in table:
            if re.search(pattern, text):
                return meaning, step
    from_the_mark = line[(error.offset or 1) - 1 :]
    is_branch = all(re.match(r"el(se|if)\b", text) for text in (code, from_the_mark))
    return _LOST_BRANCH if is_branch else _ANYTHING_ELSE


def _emptied(found: re.Match[str]) -> str:
    return "" if found[0].startswith("#") else '""'


def explain_syntax_errors() -> None:
    """From now on, put an explanation under each syntax error. Outside IPython, do nothing."""

    def explain(result: Any) -> None:
        if result and isinstance(result.error_before_exec, SyntaxError):
            explanation(result.error_before_exec).show()

    if shell := notebook_shell():
        shell.events.register("post_run_cell", explain)
