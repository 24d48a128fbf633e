"""What it means when an edit helps: the cause, and what to tell the student.

Where several repairs mend the same line, the student is told of the one that comes first here.
After adding or renaming one, run `python -m benchmarks.odds`, so that its chances are known.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wordgames.coach.cause import Cause
from wordgames.coach.diagnosis import causes
from wordgames.coach.diagnosis.edits import (
    borrowing,
    containers,
    conversions,
    expressions,
    flow,
    guards,
    missing,
    slips,
    sums,
    text,
    variables,
)
from wordgames.coach.diagnosis.edits.spots import Replacements, Spot


@dataclass(frozen=True, eq=False)
class Repair:
    """A kind of edit, and what it means if that edit helps."""

    edit: Callable[[ast.AST, Spot], Replacements]
    cause: Cause
    what: str  # {name} stands for the variable that is edited
    next_step: str
    # The line to show: where the edited code starts, where it ends, or the else above it.
    line: Literal["start", "end", "else"] = "start"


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
_END_BY_VALUE = Cause(
    "finding-end-by-letter",
    "finding the last item by its value",
    "Equal items can stand in several places. Only its position says that an item is the last.",
)
_QUOTED_TYPE = causes.MIXED_TYPES.variant("quotes-round-type", "quotes round the name of a type")
_UNQUOTED = causes.WRONG_VARIABLE.variant("missing-quotes", "text without quotes round it")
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
_POSITION = causes.MIXED_TYPES.variant("position-for-item", "mixing up a position and its item")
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

_COMPARISON = Cause(
    "comparison",
    "the wrong comparison",
    "Compare by hand for three calls: one where the left side is smaller, one where the two "
    "are equal, and one where it is larger.",
)
_OPERATOR = Cause(
    "operator",
    "the wrong operator",
    "/ always gives a decimal number, // rounds down, % gives the remainder, and ** is a power.",
)
_CONSTANT = Cause(
    "wrong-constant",
    "the wrong number or text",
    "For each fixed value in your code, say where it comes from. A sum starts at 0, and a product "
    "at 1.",
)
_GAP = _CONSTANT.variant("gap-in-alphabet", "a slip in typing out the letters or the digits")
_FIXED_VALUE = _CONSTANT.variant("fixed-value", "a fixed value where one must be worked out")
_FUNCTION = Cause(
    "wrong-function",
    "calling the wrong function or method",
    "Try each function on its own in a new cell, with a small value, to see what it really gives.",
)
_OPERAND_ORDER = causes.ORDER.variant("operand-order", "two values in the wrong order")
_SORT_ORDER = causes.ORDER.variant("sort-order", "sorting in the wrong direction")
_EMPTY_TEST = causes.EMPTY.variant("empty-test", "a test for emptiness that fits only one type")
_SPECIAL_CASE = causes.EXTRA_RULE.variant(
    "surplus-case", "a special case that gives the wrong answer"
)
_IN_THE_WAY = causes.EXTRA_RULE.variant("harmful-test", "a condition that is wrong, or not needed")
_MISSING_CASE = causes.MISSED_RULE.variant("missing-case", "a special case that is not handled")
_MISSING_CONDITION = causes.MISSED_RULE.variant("missing-condition", "a missing condition")
_MISSING_STEP = causes.MISSED_RULE.variant("missing-step", "a missing step")
_SURPLUS_PART = causes.MISSED_RULE.variant("surplus-part", "doing too much to a value")
_CONDITION = _COMPARISON.variant("wrong-condition", "a condition that tests the wrong thing")
_VALUE = causes.WRONG_VARIABLE.variant("wrong-value", "working out the wrong value")
_RESULT = causes.WRONG_VARIABLE.variant("wrong-result", "returning the wrong value")
_WHOLE_ITEM = causes.MIXED_TYPES.variant(
    "whole-item", "using a whole item in place of one part of it"
)
_NO_BREAK = _EARLY_BREAK.variant("no-break", "going on with the loop when its work is done")
_ADDS = causes.LAST_ONLY.variant("adds-for-replaces", "adding to a value that should be replaced")
_ALIAS = causes.CHANGES_ARGUMENT.variant(
    "alias", "a second name for a list, where a copy is needed"
)
_ELIF = Cause(
    "elif-for-if",
    "an elif that should be an if",
    "An elif is skipped when the test above it was true. Two ifs are both tested.",
)
_IF_FOR_ELIF = _ELIF.variant("if-for-elif", "an if that should be an elif")
_IF_OR_WHILE = Cause(
    "if-or-while",
    "mixing up if and while",
    "An if runs its lines once at most. A while runs them again until its condition is false.",
)

_COPIED_BACKWARDS = Cause(
    "assignment-backwards",
    "an assignment that is the wrong way round",
    "a = b gives a the value of b. It never changes b.",
)
_SORT_KEY = causes.ORDER.variant("sort-key", "sorting by the wrong thing")
_START = _CONSTANT.variant("wrong-start", "starting from the wrong value")
_NO_PROGRESS = causes.ENDLESS.variant("no-progress", "a loop whose condition never changes")
_REPLACES = causes.LAST_ONLY.variant("replaces-for-adds", "replacing a value that should grow")
_MISSING_CALL = causes.MISSED_RULE.variant("missing-call", "a missing call of a function")
_NOT_PRINTED = causes.PRINTS.variant("not-printed", "working out a value without printing it")
_COMMAS = causes.SPACING.variant("commas-for-plus", "joining text with commas")
_BARE_ITEM = _APPEND_OR_EXTEND.variant("bare-item", "an item without brackets round it")
_NESTING = _APPEND_OR_EXTEND.variant("nesting", "brackets that put items at the wrong level")
_CONTAINER = causes.WRONG_TYPE.variant("wrong-container", "a value of the wrong type")
_NOT_A_LIST = causes.WRONG_TYPE.variant("not-a-list", "changing a value that is not a list")
_QUOTES = causes.MIXED_TYPES.variant("wrong-quoting", "mixing up a value and its text")
_NO_DIGITS = causes.MIXED_TYPES.variant("number-for-text", "using a number as if it were text")
_ARGUMENT = _FUNCTION.variant("wrong-argument", "giving a method the wrong argument")
_KEYS = Cause(
    "keys-only",
    "going through a dictionary's keys, where more is needed",
    "for key in table gives the keys alone. table[key] is the value that belongs to one.",
)
_BRACKETS = Cause(
    "wrong-brackets",
    "brackets of the wrong kind, or in the wrong place",
    "( ) after a name calls it. [ ] after a name picks the item at the position inside them.",
)
_GROUPING = Cause(
    "grouping",
    "a sum that needs other brackets",
    "Python does ** first, then * / // and %, and then + and -. Brackets come before them all.",
)
_NEW_KEY = Cause(
    "new-key",
    "looking up a key that is not there",
    "table[key] fails for a new key, and table.get(key) gives None. Test with in first, or say "
    "what to use then: table.get(key, 0).",
)
_SLICE = Cause(
    "wrong-slice",
    "taking the wrong part of a string or a list",
    "x[2] is one item, x[:2] all those before it, and x[2:] that one and the rest.",
)
_STORING = Cause(
    "add-or-replace",
    "mixing up adding an item with replacing one",
    "append() and insert() make a list longer. x[i] = ... replaces an item that is there already, "
    "and x = ... replaces the whole of x.",
)
_REMOVAL = _FUNCTION.variant("remove-or-pop", "mixing up removing by value and by position")
_TEST_ORDER = _AND_OR.variant("test-order", "two tests in the wrong order")
_COMPARED = _COMPARISON.variant("compares-wrong-thing", "comparing the wrong thing")
_LOST_IN_SWAP = causes.LAST_ONLY.variant("swap-loses-value", "a swap that loses one of its values")
_NO_RANGE = causes.MIXED_TYPES.variant("no-range", "looping over a number, without range()")
_BRANCH_ORDER = _ELIF.variant("branch-order", "an elif that comes too late")
_ONE_PASS = causes.ORDER.variant("one-pass", "going through the list only once")
_LAST_LEFT_OUT = causes.MISSES_LAST.variant("unfinished-end", "work left undone after the loop")
_WRONG_END = causes.FIRST_ONLY.variant("wrong-end", "stopping at the first find, not the last")
_WRONG_LOOP = causes.WRONG_VARIABLE.variant("wrong-loop", "looping over the wrong value of two")
_EMPTY_REPEATED = _CONSTANT.variant("empty-repeated", "repeating an empty list")
_VALUE_FOR_TYPE = causes.MIXED_TYPES.variant("value-for-type", "comparing a value with a type")
_UNPACKING = causes.MIXED_TYPES.variant("too-few-names", "unpacking into too few names")
_COUNTS_UP = causes.BACKWARDS.variant("counts-up", "a range that counts up, and should count down")
_WRONG_ERROR = Cause(
    "wrong-error",
    "catching the wrong error",
    "An except catches only the error that it names. Any other still stops the function.",
)

_BY_HAND = "Work through this line by hand, with the values in the call."
_ALOUD = "Say this line aloud with the values of the call in it."
_VALUES = "Write down the value of each name on this line, for this call."
_FOLLOW = "Follow each variable through this call. Which one should change, and does not?"

# Code like this is a mistake wherever it changes the result.
# fmt: off
SLIPS = (
    Repair(slips.call_method, causes.UNCALLED, "Without brackets, the method is never run.",
           "Put () after the method's name."),
    Repair(slips.keep_result, causes.DISCARDED, "It makes a new string, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(slips.keep_value, causes.UNSTORED, "This line changes no variable.",
           "To store a value, use a single =."),
    Repair(slips.drop_assignment, causes.KEEPS_NONE, "This method gives back None.",
           "Call the method on a line of its own, and then use the list."),
    Repair(slips.swap_at_once, _LOST_IN_SWAP, "After this line both hold the same value.",
           "Keep the old value in another variable first, or write a, b = b, a."),
    Repair(slips.repeat_something, _EMPTY_REPEATED, "No items, however often, are still no items.",
           "Put the value that each item starts with between the brackets."),
    Repair(slips.ask_for_type, _VALUE_FOR_TYPE, "A value is never equal to the name of its type.",
           "Ask for its type first, with type(), or use isinstance()."),
    Repair(slips.turn_plus_equals, _PLUS_EQUALS, "Python reads x =+ 1 as x = (+1).",
           "Put the + before the =."),
    Repair(slips.compare_with_all, _OR_OF_VALUES, 'Python works out ("a" or "b") first, as "a".',
           "Write a whole comparison on each side, or find a way to need only one."),
    Repair(slips.compare_each, causes.BARE_OR, "Only one of the values is really compared.",
           "Write a whole comparison on each side, or find a way to need only one."),
    Repair(slips.spell_constant, causes.UNKNOWN_NAME, "Python does not know this spelling.",
           "Write True, False and None with a capital."),
    Repair(slips.use_builtin, causes.REPLACED_NAME, "Here {name} means your variable.",
           "Give that variable another name, all through the function."),
    Repair(slips.name_type, _QUOTED_TYPE, "A type is never equal to a piece of text.",
           "Take the quotes away."),
    Repair(slips.loop_over_copy, causes.REMOVES_IN_LOOP, "A removal makes the loop skip an item.",
           "Leave that list alone, and build a new one of the items to keep."),
    Repair(slips.count_positions, causes.FIRST_ONLY, "A repeat gets its first copy's position.",
           "Loop over positions, instead of asking where an item is."),
    Repair(slips.find_end_by_position, _END_BY_VALUE, "An earlier item can be equal to the last.",
           "Loop over positions, and ask whether this is the last position."),
)
# Code like this is usually fine, so the edit has to prove itself.
COMMON = (
    Repair(flow.return_for_print, causes.PRINTS, "It shows the answer, but does not hand it back.",
           "Return the answer instead."),
    Repair(flow.return_after_loop, causes.EARLY_RETURN, "The return ends this loop too soon.",
           "Decide which answer can only be known after the loop, and return it there."),
    Repair(flow.drop_return, causes.EARLY_RETURN, "The return ends this loop too soon.",
           "Ask whether the work is really done when that return runs."),
    Repair(flow.guard_return, causes.EARLY_RETURN, "It answers whatever this pass finds.",
           "Return from the loop only when the answer is certain."),
    Repair(flow.break_for_return, _RETURN_FOR_BREAK, "The lines after the loop are skipped too.",
           "return leaves the whole function. break leaves only the loop."),
    Repair(slips.keep_returned, _IGNORED_RESULT, "It makes a new value, and nothing keeps it.",
           "Store the result in a variable, and use that."),
    Repair(slips.use_equals, _IS, "Two equal values need not be the same object.",
           "Compare with == or !=."),
    Repair(slips.compare_length, _EMPTY_TEST, 'No two of [], (), "" and None are equal.',
           "Ask whether its len() is 0."),
    Repair(slips.unquote, _QUOTED, "In quotes it is just text, and not what the variable holds.",
           "Take the quotes away."),
    Repair(slips.quote, _UNQUOTED, "Without quotes it is a variable, and not that text.",
           "Put quotes round it."),
    Repair(text.complete_alphabet, _GAP, "One is missing, or is out of its place.",
           "Read it out slowly, from the first to the last."),
    Repair(slips.compare_first_too, _HALF_COMPARED, "Only one of the two values is compared.",
           "Write a whole comparison on each side."),
    Repair(variables.use_parameter, causes.GLOBAL, "A variable here was made outside the function.",
           "Use only the parameters, and variables that the function sets itself."),
    Repair(slips.add_value, causes.UNSTORED, "This line changes no variable.",
           "Ask which variable this value should be added to."),
    Repair(text.print_value, _NOT_PRINTED, "Inside a function, a value does not show by itself.",
           "Put it in a print()."),
    Repair(text.plus_for_commas, _COMMAS, "Commas make a tuple, or in print() add spaces.",
           "Join the pieces with +, or use an f-string."),
    Repair(text.add_f, causes.NO_F, "The {braces} come out as typed.", "Put f before the quote."),
    Repair(sums.call_function, causes.UNCALLED, "A name alone is the function itself.",
           "Call it, with its arguments in ()."),
    Repair(containers.sorted_for_sort, causes.KEEPS_NONE, "sort() gives back None.",
           "For a sorted copy, use sorted()."),
    Repair(containers.other_brackets, _BRACKETS, "The brackets here mean something else.",
           "Use ( ) to call, and one pair of [ ] for each step into a list."),
    Repair(containers.pair_as_one_argument, causes.ARGUMENT_COUNT, "Each comma starts an argument.",
           "A pair that is meant as one value needs brackets of its own."),
    Repair(containers.add_for_append, _NOT_A_LIST, "Only a list has append().",
           "Make a longer string or tuple with +."),
    Repair(containers.allow_for_new_key, _NEW_KEY, "The key is not always in the dictionary.",
           "Decide what should happen when it is not there yet."),
    Repair(containers.move_the_bracket, _BRACKETS, "A sum is on the wrong side of a bracket.",
           "x[i + 1] is the next item. x[i] + 1 is this item, plus 1."),
    Repair(flow.drop_break, _EARLY_BREAK, "The rest is never looked at.",
           "Ask whether the work is really done when the break runs."),
    Repair(flow.set_up_once, causes.LAST_ONLY, "What earlier passes found is lost.",
           "Set the variable up once, before the loop, and only add to it inside."),
    Repair(flow.accumulate, causes.LAST_ONLY, "What earlier passes found is lost.",
           "Add to the variable, instead of replacing it."),
    Repair(flow.keep_flag, causes.LAST_ONLY, "This line wipes out what an earlier pass found.",
           "Once the answer is known, nothing should change it back."),
    Repair(expressions.other_half, _WRONG_HALF, "It picks the wrong item.",
           "Say what is at position 0, and what is at position 1."),
    Repair(expressions.other_side, causes.SWAPPED_SIZE, "It measures the wrong side.",
           "len(grid) counts rows, and len(grid[0]) counts columns."),
    Repair(expressions.move_start, causes.MISSES_FIRST, "It starts one place out.",
           "Write down the positions that it visits for this call."),
    Repair(expressions.move_end, causes.MISSES_LAST, "It stops one place out.",
           "Write down the positions that it visits for this call."),
    Repair(expressions.move_boundary, causes.OFF_BY_ONE, "It goes wrong when both sides are equal.",
           "Decide what should happen when they are equal. Is it < or <=, > or >=?"),
    Repair(expressions.move_by_one, causes.OFF_BY_ONE, "A number or a limit is out by one.",
           _BY_HAND),
    Repair(expressions.swap_axes, causes.SWAPPED_AXES, "A pair here is the wrong way round.",
           "The row comes first, then the column."),
    Repair(expressions.swap_assignment, _COPIED_BACKWARDS, "The name on the left is what changes.",
           "Ask which of the two should get a new value."),
    Repair(expressions.swap_arguments, causes.SWAPPED_PARAMETERS, "Two values have changed places.",
           _ALOUD),
    Repair(conversions.other_container, _CONTAINER, "Another kind of value is needed here.",
           "Look at its brackets or quotes. Should it be a string, a list or something else?"),
    Repair(expressions.swap_and_or, _AND_OR, "The conditions are joined by the wrong word.",
           "Ask whether one of them is enough, or whether all must hold."),
    Repair(expressions.negate, causes.BACKWARDS, "It is true just when it should be false.",
           _ALOUD),
    Repair(expressions.other_order, _SORT_ORDER, "The wrong end comes first.",
           "Sorting puts the smallest first, and reverse=True the largest."),
    Repair(flow.set_up_each_pass, _NOT_RESET, "Each pass starts with the last one's value.",
           "Set this variable afresh on each pass of the loop."),
    Repair(flow.reset_each_pass, _NOT_RESET, "A variable keeps its value from the pass before.",
           "Ask which variable should start afresh on each pass of this loop."),
    Repair(expressions.other_bool, _WRONG_BOOL, "This one should be its opposite.",
           "Say what is known when this line runs."),
    Repair(flow.add_return, causes.NO_RETURN, "This line hands no value back.",
           "Write return, and after it the answer."),
    Repair(flow.drop_special_case, _SPECIAL_CASE, "It does better without this if.",
           "Find the calls for which this test is true, and work out their answers by hand."),
    Repair(expressions.other_comparison, _COMPARISON, "It is true for the wrong values.",
           "Decide what should happen when the left side is smaller, equal, and larger."),
    Repair(expressions.other_sign, _WRONG_SIGN, "It goes the wrong way.", _BY_HAND),
    Repair(expressions.other_operator, _OPERATOR, "It works out something else.", _BY_HAND),
    Repair(conversions.other_case, causes.CASE, "Text here is put into the wrong case.",
           "Try this line by hand with capitals, then with small letters."),
    Repair(expressions.other_function, _FUNCTION, "This one does another job.",
           "Try this line on its own, with a small value."),
    Repair(conversions.to_number, _NOT_A_NUMBER, "input() gives text, even when digits are typed.",
           "Turn the text into a number."),
    Repair(conversions.to_text, causes.TEXT_PLUS_NUMBER, "+ needs two strings, or two numbers.",
           "Turn the number into text with str(), or use an f-string."),
    Repair(conversions.list_for_set, _LOSES_REPEATS, "A set keeps one copy of each item.",
           "Ask whether repeats and the order matter here."),
    Repair(conversions.other_way_to_add, _APPEND_OR_EXTEND, "The list gets the wrong shape.",
           "Print the list after this line, and look at its brackets."),
    Repair(conversions.wrap_item, _BARE_ITEM, "One item stands where a list or a tuple is needed.",
           "A list of one item is [x], and a tuple of one item is (x,) with a comma."),
    Repair(conversions.other_quoting, _QUOTES, 'In quotes it is text, so "1" is not 1.',
           "Ask whether text is needed here."),
    Repair(conversions.collect_items, _CONTAINER, "This call does not give a list.",
           "Collect its items, with list() or tuple()."),
    Repair(conversions.copy_list, _ALIAS, "Both names stand for one and the same list.",
           "Make a copy, with .copy()."),
    Repair(conversions.to_list, _NOT_A_LIST, "This does not always make a new list of the items.",
           "Make a list of its items, with list()."),
    Repair(conversions.text_of_number, _NO_DIGITS, "A number has no digits to go through.",
           "Turn it into text, with str()."),
    Repair(conversions.other_view, _KEYS, "A dictionary gives only its keys here.",
           "Its values are in .values(), and its pairs in .items()."),
    Repair(expressions.other_arguments, _ARGUMENT, "What is in the brackets changes what it does.",
           "Try this method in a new cell, with and without an argument."),
    Repair(text.reword, causes.WORDING, "The text in quotes here is not quite the one needed.",
           "Compare the two, character by character."),
    Repair(variables.loop_over_positions, _POSITION, "The loop goes over the wrong thing.",
           "for x in items gives the items. for i in range(len(items)) gives their positions."),
    Repair(expressions.count_down, _COUNTS_UP, "This range is empty when it starts above its end.",
           "To count down, give range() a third argument: -1."),
    Repair(variables.count_up_to, _NO_RANGE, "A number has no items to go through.",
           "range(n) gives the numbers from 0 up to n, without n itself."),
    Repair(variables.swap_roles, _WRONG_LOOP, "It has changed places with what the if looks in.",
           "Ask which of the two must be gone through, item by item."),
    Repair(containers.by_value, _KEYS, "This compares the keys, and not their values.",
           "Compare table[key] for each key."),
    Repair(flow.repeat_loop, _ONE_PASS, "One pass does not bring every item to its place.",
           "Ask how many passes may be needed, and put this loop inside another."),
    Repair(flow.swap_branches, _BRANCH_ORDER, "A test above it takes some of its cases first.",
           "Put the narrowest test first."),
    Repair(flow.else_of_the_loop, _INDENTATION, "This else runs for every item that does not fit.",
           "Only after the loop do you know that none fits. Do it once, there.", line="else"),
    Repair(missing.add_leftovers, _LAST_LEFT_OUT, "The loop stops when one of the two runs out.",
           "After the loop, add what is left of the other.", line="end"),
    Repair(conversions.join_items, causes.UNJOINED, "A list of letters is not a string.",
           "Join the letters, or build a string from the start."),
    Repair(containers.remove_by_position, _REMOVAL, "With repeats, the wrong one goes.",
           "remove() takes out the first item that is equal. pop() takes the one at a position."),
    Repair(containers.other_way_to_store, _STORING, "This changes the collection in the wrong way.",
           "Print it before and after this line. Should it grow, or have something replaced?"),
    Repair(containers.one_item_or_all, _NESTING, "The items end up one level in or out.",
           "(x,) and [x] hold x as one item. tuple(x) and list(x) hold the items of x."),
    Repair(containers.copy_rows, causes.SHARED_ROWS, "The lists within it are not copied.",
           "Make a new list for each row."),
    Repair(slips.catch_other_error, _WRONG_ERROR, "The lines above it raise another error.",
           "Run them without the try, and read the name of the error."),
    Repair(slips.ignore_result, causes.KEEPS_NONE, "What the call gives back is stored here.",
           "If that function changes the list itself, call it on a line of its own."),
    Repair(variables.unpack_all, _UNPACKING, "There are more values than names here.",
           "Print one item, count its parts, and give each a name."),
    Repair(variables.search_a_part, _SLICE, "It searches all, and so finds the item itself.",
           "Ask which part should be searched: that before this position, or that after it?"),
    Repair(guards.only_for_a_tie, _MISSING_CONDITION, "The second test is made too often.",
           "It should decide only when the two values of the first test are equal."),
    Repair(sums.regroup, _GROUPING, "The parts are worked out in another order than is meant.",
           _BY_HAND),
    Repair(guards.swap_tests, _TEST_ORDER, "The tests are made from left to right.",
           "Put first the one that makes the other safe."),
    Repair(variables.store_back, causes.LEAVES_ARGUMENT, "Only the variable changes here.",
           "To change a list or a dictionary, assign into it with [ ]."),
    Repair(flow.final_return, causes.NO_RETURN, "Some calls get past this line, and give None.",
           "Decide what the answer is when no return has run, and return that.", line="end"),
    Repair(flow.join_ifs, _IF_FOR_ELIF, "It is tested even when the test above it was true.",
           "Ask whether only one of these branches should run."),
    Repair(flow.split_elif, _ELIF, "It is skipped when the test above it is true.",
           "Ask whether both things can be needed in one call."),
    Repair(flow.move_out, _INDENTATION, "This line is inside a block that it should come after.",
           "Ask: should it run once, on every pass, or only sometimes?"),
    Repair(flow.move_in, _INDENTATION, "This line comes after a block that it belongs in.",
           "Ask: should it run once, on every pass, or only sometimes?"),
)
# These can also work by hiding a mistake of another kind, so they come later.
BLUNT = (
    Repair(expressions.other_constant, _CONSTANT, "A fixed value here is not the one needed.",
           _BY_HAND),
    Repair(flow.drop_condition, _IN_THE_WAY, "It does better without a test that is made here.",
           "Does the exercise ask for each test here? If so, does it compare the right things?"),
    Repair(expressions.drop_part, _SURPLUS_PART, "It does better without part of this line.",
           _BY_HAND),
    Repair(flow.drop_line, _EXTRA_STEP, "It does better without it.",
           "Work out what this line does to the result."),
)
BROADER = (
    Repair(missing.handle_empty, causes.EMPTY, "It goes wrong when an argument is empty or 0.",
           "Decide what the answer is then, and return it before this line."),
    Repair(flow.add_break, _NO_BREAK, "A later pass undoes or repeats what was done here.",
           "Leave the loop once this line has run."),
    Repair(flow.overwrite, _ADDS, "The old value stays in it.", "Use = on its own."),
    Repair(flow.advance, _NO_PROGRESS, "The loop's body ends here without moving on.",
           "Change a variable of the condition on every pass.", line="end"),
    Repair(expressions.equals_for_in, _IN_FOR_EQUALS, "in is also true for a mere part.",
           "Compare the whole of both values."),
    Repair(expressions.in_for_equals, _EQUALS_FOR_IN, "One item is compared with a whole group.",
           "Ask whether the item is among them."),
    Repair(expressions.swap_sides, causes.SWAPPED_PARAMETERS, "The two sides of in are swapped.",
           "What is looked for comes first, then where to look."),
    Repair(expressions.swap_operands, _OPERAND_ORDER, "The order changes the result here.",
           _BY_HAND),
    Repair(variables.other_name, causes.WRONG_VARIABLE, "One name here is wrong.", _VALUES),
    Repair(variables.other_look_up, causes.WRONG_VARIABLE, "It looks in the wrong place.", _VALUES),
    Repair(variables.start_beyond_all, _START, "Some of the values lie beyond this one.",
           "Start from the first item, instead of a number that seems large or small enough."),
    Repair(expressions.swap_pair, _OPERAND_ORDER, "A pair here is the wrong way round.", _VALUES),
    Repair(expressions.swap_indexes, _OPERAND_ORDER, "Two indexes have changed places.", _VALUES),
    Repair(variables.swap_names, _OPERAND_ORDER, "Two variables have changed places.", _VALUES),
    Repair(expressions.nudge_variable, causes.OFF_BY_ONE, "A value here is out by one.", _BY_HAND),
    Repair(variables.item_at, _POSITION, "A position and the item there are two things.", _VALUES),
    Repair(variables.current_item, _SAME_ITEM, "The position here never changes.", _VALUES),
    Repair(conversions.convert_result, causes.WRONG_TYPE, "It has the right contents.",
           "Compare its brackets or quotes with those of the expected result."),
    Repair(variables.other_result, _RESULT, "This is not the answer at this point.",
           "Say what is known when this line runs."),
    Repair(sums.compare_like_with_like, _COMPARED, "Its two sides are not the same kind of thing.",
           "See how one side is worked out. What must be done to the other?"),
    Repair(guards.break_a_tie, _MISSING_CASE, "Nothing decides between two that are equal here.",
           "Read what the exercise says about a tie."),
    Repair(variables.pick_item, _WHOLE_ITEM, "Only one part of the item matters here.",
           "Pick that part with [ ]."),
    Repair(borrowing.add_keyword, _SORT_KEY, "The items are compared by the wrong part.",
           "Say which part decides the order, and give that with key=."),
    Repair(missing.first_value, causes.UNKNOWN_NAME, "A variable is used before it has a value.",
           "Give it a first value before this line."),
    Repair(missing.set_flag, _MISSING_STEP, "What has been found out here is not remembered.",
           "Ask which True or False variable should change after this line.", line="end"),
    Repair(missing.remember_best, _MISSING_STEP, "The value to compare with never changes.",
           "After this line, remember the value that has just won.", line="end"),
    Repair(flow.add_to, _REPLACES, "What the variable held is lost.",
           "Add to the variable, instead of replacing it."),
    Repair(guards.test_for_else, _MISSING_CONDITION, "This else takes in too many cases.",
           "List the cases that are left when it is reached. Which are meant?", line="else"),
    Repair(guards.another_alternative, _MISSING_CASE, "One of the values is left out here.",
           "Tick off each value that the exercise names."),
    Repair(missing.append_otherwise, _MISSING_CASE, "The loop may find no place for the item.",
           "Ask what should happen when it ends without inserting anything.", line="end"),
    Repair(missing.finish_last, _LAST_LEFT_OUT, "The loop can end with something still to do.",
           "Follow this call to the loop's end. What has not been dealt with yet?", line="end"),
    Repair(variables.loop_backwards, _WRONG_END, "It does better when it starts at the other end.",
           "Ask which of several finds is the one that is wanted."),
    Repair(sums.count_this_call, _VALUE, "The item that this call deals with is not counted.",
           "The inner call answers for the rest only. What must be done to its answer?"),
    Repair(missing.start_again, _NOT_RESET, "A variable still has its value from earlier.",
           "Ask which variable should start afresh before this loop."),
    Repair(missing.note_item, _MISSING_STEP, "What has been seen is never noted.",
           "After this line, add the item to those that have been seen.", line="end"),
    Repair(variables.other_name_throughout, causes.WRONG_VARIABLE, "One name here is wrong.",
           _VALUES),
    Repair(sums.compare_result, causes.NUMBER_FOR_BOOL, "A number stands for True or False here.",
           "Ask which value it should be compared with."),
    Repair(containers.other_slice, _SLICE, "It picks out another part than is needed.", _BY_HAND),
    Repair(flow.drop_else, _INDENTATION, "What is under this else is needed in every case.",
           "Ask: should it run always, or only sometimes?", line="else"),
    Repair(expressions.start_after, causes.MISSES_FIRST, "The inner loop starts too early.",
           "Write down the pairs of positions that the two loops visit."),
    Repair(conversions.trim, causes.OFF_BY_ONE, "There is one item too many, at one end.",
           _BY_HAND),
    Repair(conversions.call_helper, _MISSING_CALL, "A value here is used just as it is.",
           "Ask which function should be called on it first."),
    Repair(text.add_separator, causes.SPACING, "A space, a tab or a line break is missing here.",
           "Compare the two results, space by space."),
)
# These have many forms, so they say less.
RARE = (
    Repair(conversions.change_case, causes.CASE, "Text here is in the wrong case.",
           "Try this line by hand with capitals, then with small letters."),
    Repair(sums.same_on_both_sides, _COMPARED, "It compares the two values just as they are.",
           "Say what it is about the two that decides: a length, a part, a size?"),
    Repair(guards.test_further, _MISSING_CONDITION, "This line does not test enough.",
           "Find what is special about this call, and test for that too."),
    Repair(variables.variable_for_constant, _FIXED_VALUE, "It does not suit every call.",
           "Ask what this value should be for this call, and where the function can get that."),
    Repair(variables.start_empty, _START, "It holds something before any work is done.",
           "Ask what it should hold when nothing has been looked at yet."),
    Repair(variables.variable_for_value, _VALUE, "A variable holds what is needed here.", _VALUES),
    Repair(flow.return_for_break, causes.NO_RETURN, "The answer is known here, and is then lost.",
           "Return it from this line."),
    Repair(missing.reset_otherwise, _NOT_RESET, "Nothing happens when its if is false.",
           "Ask which variable should start afresh then.", line="end"),
    Repair(missing.remove_used, _MISSING_STEP, "The same item is taken again on the next pass.",
           "Ask what must happen to an item once it has been used."),
    Repair(flow.while_for_if, _IF_OR_WHILE, "These lines run too often, or not often enough.",
           "Ask how many times they may be needed."),
    Repair(borrowing.further_condition, _MISSING_CONDITION, "This line does not test enough.",
           "Find what is special about this call, and test for that too."),
    Repair(borrowing.other_condition, _CONDITION, "It is true for the wrong values.", _ALOUD),
    Repair(borrowing.guard_line, _MISSING_CONDITION, "This line should run only sometimes.",
           "Find the pass on which it should not run, and put it under an if."),
    Repair(conversions.add_step, _MISSING_STEP, "A value here needs one more thing done to it.",
           "Compare the two results, and read the exercise again."),
    Repair(conversions.reverse_result, causes.BUILT_BACKWARDS, "It has them last to first.",
           "Ask which item should come first, and where your code puts that one."),
    Repair(borrowing.add_special_case, _MISSING_CASE, "This call needs an answer of its own.",
           "Find what is special about this call, and test for that before this line."),
    Repair(borrowing.other_value, _VALUE, "The variable gets the wrong value here.", _VALUES),
    Repair(flow.line_for_return, causes.EARLY_RETURN, "The return ends this loop too soon.",
           "Ask whether the work is really done when that return runs."),
    Repair(conversions.sort_items, _MISSING_STEP, "The items are in the wrong order here.",
           "Ask which one should come first, and sort them."),
    Repair(guards.test_first, _MISSING_CONDITION, "This line should run only sometimes.",
           "Find when it should not run, and put it under an if."),
    Repair(guards.leave_before, _MISSING_CASE, "This call needs an answer of its own.",
           "Find what is special about this call, and test for that before this line."),
    Repair(missing.answer_otherwise, _MISSING_CASE, "Nothing happens when its if is false.",
           "Ask what should happen then, and add an else.", line="end"),
    Repair(missing.finish_swap, _MISSING_STEP, "A value that is still needed is lost here.",
           "Follow each variable through this call. Where should the old value go?"),
    Repair(missing.tidy_variable, _MISSING_STEP, "A value needs one more thing done before this.",
           "Compare the two results, and read the exercise again."),
    Repair(sums.further_step, _MISSING_STEP, "A value here needs one more thing done to it.",
           "Compare the two results, and read the exercise again."),
    Repair(sums.further_part, _VALUE, "Something is left out of this value.", _BY_HAND),
    Repair(variables.start_with_one, _START, "Its first item is never put in.",
           "Ask what it should hold before the loop begins."),
    Repair(missing.repeat_line, _MISSING_STEP, "What is done elsewhere is needed after this too.",
           _FOLLOW, line="end"),
    Repair(missing.count_on, _MISSING_STEP, "A number stays as it is after this line.",
           _FOLLOW, line="end"),
)
# These try every value that is at hand, so they are the last resort.
BLIND = (
    Repair(variables.other_test, _CONDITION, "It is true for the wrong values.", _ALOUD),
    Repair(missing.add_else, _MISSING_CASE, "Nothing happens when its if is false.",
           "Ask what should happen then, and add an else.", line="end"),
    Repair(missing.pass_value_on, _MISSING_STEP, "Something more must happen after this line.",
           _FOLLOW),
    Repair(missing.keep_total, _MISSING_STEP, "A number stays as it is after this line.",
           _FOLLOW, line="end"),
    Repair(variables.other_small_value, _VALUE, "One value here is not the one needed.", _VALUES),
    Repair(borrowing.add_line, _MISSING_STEP, "Something more must happen after this line.",
           _FOLLOW, line="end"),
    Repair(flow.move_line, causes.LINE_ORDER, "This line runs too soon or too late.",
           "For each line, ask what must have happened before it."),
)
# fmt: on

REPAIRS = (*SLIPS, *COMMON, *BLUNT, *BROADER, *RARE, *BLIND)
_REMOVING = (flow.drop_special_case, flow.drop_condition, flow.drop_line)
REMOVALS = [each for each in REPAIRS if each.edit in _REMOVING]
_COPYING = (conversions.copy_list, conversions.to_list, containers.copy_rows)
COPIES = [each for each in COMMON if each.edit in _COPYING]
# The edits whose cause says little more than where the mistake is.
_PATCHES = (text.reword, conversions.trim)
VAGUE = (*BLUNT, *RARE, *BLIND, *(each for each in COMMON + BROADER if each.edit in _PATCHES))
