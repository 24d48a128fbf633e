"""What it means when an edit helps: the cause, and what to tell the student."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordgames.coach.cause import Cause
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.edits import conversions, expressions, flow, slips, variables
from wordgames.coach.diagnosis.edits.nodes import Replacements
from wordgames.coach.running.functions import Function, definition


@dataclass(frozen=True)
class Repair:
    """A kind of edit, and what it means if that edit helps."""

    edit: Callable[[ast.AST, ast.AST], Replacements]
    cause: Cause
    what: str
    next_step: str


_NOT_RESET = Cause(
    "not-reset",
    "not resetting a variable for each pass of the loop",
    "A variable that is set before a loop is set only once. One that belongs to a single pass "
    "must be set again at the start of each.",
)
_INDENTATION = Cause(
    "indentation",
    "a line at the wrong indentation",
    "Indentation alone decides whether a line is inside a loop or an if, or comes after it.",
)
_EARLY_BREAK = Cause(
    "early-break",
    "leaving the loop too early",
    "break ends the loop for good. The items after that point are never looked at.",
)
_AND_OR = Cause(
    "and-or",
    "mixing up and with or",
    "a and b is true only when both are. a or b is true when either is. Say your condition "
    "aloud for a case where just one side is true.",
)
_IGNORED_RESULT = causes.UNSTORED.variant("ignored-result", "throwing away what a call returns")
_IS = Cause(
    "is-for-equals",
    "comparing with is instead of ==",
    "is asks if two things are one. == compares values.",
)
_QUOTED = causes.WRONG_VARIABLE.variant("quotes-round-variable", "quotes round a variable's name")
_OR_OF_VALUES = causes.BARE_OR.variant(
    "between-values-only-one-compared", "an or between values, so only one is compared"
)
_HALF_COMPARED = causes.BARE_OR.variant(
    "no-comparison-one-side", "an and or an or with no comparison on one side"
)
_PLUS_EQUALS = causes.LAST_ONLY.variant(
    "equals-plus", "=+ instead of +=, which overwrites the value"
)
_RETURN_FOR_BREAK = causes.EARLY_RETURN.variant(
    "return-for-break", "returning too early: return for break"
)
_WRONG_HALF = causes.SWAPPED_AXES.variant("mixing-up-positions", "mixing up positions [0] and [1]")
_WRONG_BOOL = causes.BACKWARDS.variant("wrong-bool", "mixing up True and False")
_WRONG_SIGN = causes.BACKWARDS.variant("wrong-sign", "mixing up + and -")
_NOT_A_NUMBER = causes.MIXED_TYPES.variant(
    "using-typed-text", "using typed text as a number, without int()"
)
_IN_FOR_EQUALS = causes.TOO_LOOSE.variant(
    "in-for-equals", "accepting too much: in where == is needed"
)
_EQUALS_FOR_IN = Cause(
    "equals-for-in",
    "comparing with == where in is needed",
    "== asks if two values are the same. in asks if one is among the items of the other.",
)
_POSITION = causes.MIXED_TYPES.variant("position-for-item", "using a position in place of its item")
_SAME_ITEM = causes.WRONG_VARIABLE.variant(
    "using-same-item", "using the same item on every pass of the loop"
)
_EXTRA_STEP = causes.MISSED_RULE.variant("line-should-not-there", "a line that should not be there")
_LOSES_REPEATS = causes.ORDER.variant(
    "set-loses-repeats", "using a set, which loses repeats and order"
)
_APPEND_OR_EXTEND = Cause(
    "append-or-extend",
    "mixing up append with += or extend",
    "append() adds one item, even if that is a list. += and extend() add each item of a list.",
)

# Code like this is a mistake wherever it changes the result, even if there are other mistakes.
# fmt: off
SLIPS = (
    Repair(slips.call_method, causes.UNCALLED, "Without brackets, the method is never run.",
           "Put () after the method's name."),
    Repair(slips.keep_result, causes.DISCARDED, "It makes a new string, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(slips.keep_value, causes.UNSTORED, "This line changes no variable.",
           "To store a value, use a single =."),
    Repair(slips.drop_assignment, causes.KEEPS_NONE, "The list is replaced by None.",
           "Call the method on a line of its own, with no = in front."),
    Repair(slips.turn_plus_equals, _PLUS_EQUALS, "Python reads x =+ 1 as x = (+1).",
           "Put the + before the =."),
    Repair(slips.compare_with_all, _OR_OF_VALUES, 'Python works out ("a" or "b") first, as "a".',
           "Write a whole comparison on each side, or find a way to need only one."),
    Repair(slips.compare_each, causes.BARE_OR, "Only one of the values is really compared.",
           "Write a whole comparison on each side, or find a way to need only one."),
    Repair(slips.loop_over_copy, causes.REMOVES_IN_LOOP, "A removal makes the loop skip an item.",
           "Leave that list alone, and build a new one of the items to keep."),
    Repair(slips.count_positions, causes.FIRST_ONLY, "A repeat gets its first copy's position.",
           "Loop over positions, instead of asking where an item is."),
)
# Code like this is usually fine, so the edit must make every case pass.
FIXES = (
    Repair(flow.return_after_loop, causes.EARLY_RETURN, "The return ends this loop too soon.",
           "Decide which answer can only be known after the loop, and return it there."),
    Repair(flow.drop_return, causes.EARLY_RETURN, "A return ends this loop too soon.",
           "Ask whether the work is really done when that return runs."),
    Repair(flow.break_for_return, _RETURN_FOR_BREAK, "The lines after the loop are skipped too.",
           "return leaves the whole function. break leaves only the loop."),
    Repair(slips.keep_returned, _IGNORED_RESULT, "It makes a new value, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(slips.use_equals, _IS, "Two equal values need not be the same object.",
           "Compare with == or !=."),
    Repair(slips.unquote, _QUOTED, "In quotes it is just text, and not what the variable holds.",
           "Take the quotes away."),
    Repair(slips.compare_first_too, _HALF_COMPARED, "Only one of the two values is compared.",
           "Write a whole comparison on each side."),
    Repair(flow.drop_break, _EARLY_BREAK, "The rest is never looked at.",
           "Ask whether the work is really done when the break runs."),
    Repair(flow.accumulate, causes.LAST_ONLY, "What earlier passes found is lost.",
           "Set the variable up once, before the loop, and only add to it inside."),
    Repair(flow.drop_flag, causes.LAST_ONLY, "This line wipes out what an earlier pass found.",
           "Once the answer is known, nothing should change it back."),
    Repair(expressions.other_half, _WRONG_HALF, "It picks the wrong item.",
           "Say what is at position 0, and what is at position 1."),
    Repair(expressions.other_side, causes.SWAPPED_SIZE, "It measures the wrong side.",
           "len(grid) counts rows, and len(grid[0]) counts columns."),
    Repair(expressions.move_start, causes.MISSES_FIRST, "It starts one place out.",
           "Write down the positions that it visits for this call."),
    Repair(expressions.move_end, causes.MISSES_LAST, "It stops one place out.",
           "Write down the positions that it visits for this call."),
    Repair(expressions.move_by_one, causes.OFF_BY_ONE, "A number or a limit is out by one.",
           "Work through this line by hand, with the values in the call."),
    Repair(expressions.swap_indexes, causes.SWAPPED_AXES, "The indexes are in the wrong order.",
           "Pick the row first, then the column within it."),
    Repair(expressions.swap_pair, causes.SWAPPED_AXES, "A pair is the wrong way round.",
           "Say what each half stands for, and compare with the lesson."),
    Repair(expressions.swap_row_and_col, causes.SWAPPED_AXES, "A call has them the wrong way.",
           "The row comes first, then the column."),
    Repair(expressions.swap_arguments, causes.SWAPPED_PARAMETERS, "Two values have changed places.",
           "Say this line aloud with the values of the call in it."),
    Repair(expressions.swap_and_or, _AND_OR, "The conditions are joined by the wrong word.",
           "Ask whether one of them is enough, or whether all must hold."),
    Repair(expressions.negate, causes.BACKWARDS, "It is true just when it should be false.",
           "Say this line aloud with the values of the call in it."),
    Repair(flow.reset_each_pass, _NOT_RESET, "Each pass starts with the last one's value.",
           "Find the variable that should start afresh on each pass of this loop."),
    Repair(expressions.other_bool, _WRONG_BOOL, "This one should be its opposite.",
           "Say what is known when this line runs."),
    Repair(expressions.other_sign, _WRONG_SIGN, "It goes the wrong way.",
           "Work through this line by hand, with the values in the call."),
    Repair(conversions.to_number, _NOT_A_NUMBER, "input() gives text, even when digits are typed.",
           "Turn the text into a number."),
    Repair(conversions.list_for_set, _LOSES_REPEATS, "A set keeps one copy of each item.",
           "Ask whether a repeated item should count again."),
    Repair(conversions.join_items, causes.UNJOINED, "A list of letters is not a string.",
           "Join the letters, or build a string from the start."),
    Repair(conversions.other_way_to_add, _APPEND_OR_EXTEND, "The list gets the wrong shape.",
           "Print the list after this line, and look at its brackets."),
)
# These edits can also hide a mistake of another kind, so they are tried after all else.
REINDENTING = (
    Repair(flow.reindent, _INDENTATION, "A line here runs too often, or not often enough.",
           "For each line, ask: should it run once, on every pass, or only sometimes?"),
)
REMOVALS = (
    Repair(flow.drop_condition, causes.EXTRA_RULE, "The function is right without part of this.",
           "Read the exercise again. Does it ask for all that this line tests?"),
    Repair(flow.drop_line, _EXTRA_STEP, "The function is right without it.",
           "Work out what this line does to the result."),
)
# These come after the removals, since they can also work by making a line do nothing.
LAST_RESORTS = (
    Repair(conversions.change_case, causes.CASE, "Text here is in the wrong case.",
           "Try this line by hand with capitals, then with small letters."),
    Repair(expressions.equals_for_in, _IN_FOR_EQUALS, "in is also true for a mere part.",
           "Compare the whole of both values."),
    Repair(expressions.in_for_equals, _EQUALS_FOR_IN, "One item is compared with a whole group.",
           "Ask whether the item is among them."),
    Repair(expressions.swap_sides, causes.SWAPPED_PARAMETERS, "The two sides of in are swapped.",
           "What is looked for comes first, then where to look."),
    Repair(flow.move_line, causes.LINE_ORDER, "A line in this block runs too soon or too late.",
           "For each line, ask what must have happened before it."),
)
# fmt: on


def variable_repairs(function: Function) -> list[Repair]:
    """Return the repairs that put one of this function's variables somewhere else."""
    nodes = list(ast.walk(tree)) if (tree := definition(function)) else []
    parameters = list(dict.fromkeys(node.arg for node in nodes if isinstance(node, ast.arg)))
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    names = list(dict.fromkeys(parameters + stored))
    step = "Write down the value of each name on this line, for this call."
    edits = [
        (partial(variables.other_name, names), causes.WRONG_VARIABLE, "One name here is wrong."),
        (partial(variables.item_at, parameters), _POSITION, "It is only a number."),
        (partial(variables.current_item, names), _SAME_ITEM, "The position here never changes."),
    ]
    return [Repair(edit, cause, what, step) for edit, cause, what in edits]
