"""What it means when an edit helps: the cause, and what to tell the student."""

import ast
from collections.abc import Callable
from dataclasses import dataclass

from wordgames.coach import causes, edits
from wordgames.coach.causes import Cause


@dataclass(frozen=True)
class Repair:
    """A kind of edit, and what it means if that edit helps."""

    edit: Callable[[ast.AST, ast.AST], edits.Replacements]
    cause: Cause
    what: str
    next_step: str


_IGNORED_RESULT = causes.UNSTORED._replace(name="throwing away what a call returns")
_IS = Cause("comparing with is instead of ==", "is asks if two things are one. == compares values.")
_QUOTED = causes.WRONG_VARIABLE._replace(name="quotes round a variable's name")

# Code like this is a mistake wherever it changes the result, even if there are other mistakes.
# fmt: off
SLIPS = (
    Repair(edits.call_method, causes.UNCALLED, "Without brackets, the method is never run.",
           "Put () after the method's name."),
    Repair(edits.keep_result, causes.DISCARDED, "It makes a new string, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(edits.keep_value, causes.UNSTORED, "This line changes no variable.",
           "To store a value, use a single =."),
    Repair(edits.compare_each, causes.BARE_OR, "Only one of the values is really compared.",
           "Write a whole comparison on each side, or find a way to need only one."),
    Repair(edits.loop_over_copy, causes.REMOVES_IN_LOOP, "A removal makes the loop skip an item.",
           "Leave that list alone, and build a new one of the items to keep."),
)
# Code like this is usually fine, so the edit must make every case pass.
FIXES = (
    Repair(edits.return_after_loop, causes.EARLY_RETURN, "The return ends this loop too soon.",
           "Decide which answer can only be known after the loop, and return it there."),
    Repair(edits.keep_returned, _IGNORED_RESULT, "It makes a new value, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(edits.use_equals, _IS, "Two equal values need not be the same object.",
           "Compare with == or !=."),
    Repair(edits.unquote, _QUOTED, "In quotes it is just text, and not what the variable holds.",
           "Take the quotes away."),
    Repair(edits.drop_break, causes.EARLY_BREAK, "The rest is never looked at.",
           "Ask whether the work is really done when the break runs."),
    Repair(edits.accumulate, causes.LAST_ONLY, "What earlier passes found is lost.",
           "Set the variable up once, before the loop, and only add to it inside."),
    Repair(edits.move_start, causes.MISSES_FIRST, "It starts one place from where it should.",
           "Write down the positions that it visits for this call."),
    Repair(edits.move_end, causes.MISSES_LAST, "It stops one place from where it should.",
           "Write down the positions that it visits for this call."),
    Repair(edits.move_by_one, causes.OFF_BY_ONE, "A number or a boundary here is out by one.",
           "Work through this line by hand, with the values in the call."),
    Repair(edits.swap_indexes, causes.SWAPPED_AXES, "The two indexes are in the wrong order.",
           "Pick the row first, then the column within it."),
    Repair(edits.swap_pair, causes.SWAPPED_AXES, "The two halves of a pair are in the wrong order.",
           "Say what each half stands for, and compare with the lesson."),
    Repair(edits.swap_row_and_col, causes.SWAPPED_AXES, "A call gets them in the wrong order.",
           "The row comes first, then the column."),
    Repair(edits.swap_arguments, causes.SWAPPED_PARAMETERS, "Two values are in the wrong order.",
           "Say this line aloud with the values of the call in it."),
    Repair(edits.swap_and_or, causes.AND_OR, "The conditions are joined by the wrong word.",
           "Ask whether one of them is enough, or whether all must hold."),
    Repair(edits.negate, causes.BACKWARDS, "It is true just when it should be false.",
           "Say this line aloud with the values of the call in it."),
    Repair(edits.reset_each_pass, causes.NOT_RESET, "Each pass starts with the last one's value.",
           "Find the variable that should start afresh on each pass of this loop."),
)
# These edits can also hide a mistake of another kind, so they are tried after all else.
LAST_RESORTS = (
    Repair(edits.reindent, causes.INDENTATION, "A line here runs too often, or not often enough.",
           "For each line, ask: should it run once, on every pass, or only sometimes?"),
    Repair(edits.drop_condition, causes.EXTRA_RULE, "The function is right without part of this.",
           "Read the exercise again. Does it ask for all that this line tests?"),
)
# fmt: on
