"""The kinds of mistake that the coach can name, each with the idea that a student is missing."""

from wordgames.coach.cause import Cause

PRINTS = Cause(
    "prints",
    "printing instead of returning",
    "print() shows a value to a person, and then the value is gone. return hands the value to "
    "the code that called the function, which can store it, test it or print it.",
)
NO_RETURN = Cause(
    "no-return",
    "a missing return",
    "A function that reaches its end without a return gives back None. Follow each way through "
    "your ifs and loops, and see that it ends at a return.",
)
EARLY_RETURN = Cause(
    "early-return",
    "returning too early, from inside the loop",
    "return ends the whole function at once, loop and all. An answer that depends on every item"
    " can only be given after the loop, at the indentation of the word for.",
)
MISSES_FIRST = Cause(
    "misses-first",
    "off by one at the start",
    "Python counts from 0. The first item is at position 0, and range(3) gives 0, 1 and 2.",
)
MISSES_LAST = Cause(
    "misses-last",
    "off by one at the end",
    "The last item is at position len(...) - 1. range(n) and slices already stop just before n,"
    " so they need no + 1 or - 1 to reach it.",
)
OFF_BY_ONE = Cause(
    "off-by-one",
    "off by one",
    "Try the value that lies exactly on the boundary, by hand. Is it < or <=? Does the counting"
    " start at 0 or at 1?",
)
FIRST_ONLY = Cause(
    "first-only",
    "handling only the first occurrence",
    "find() and index() only ever tell you the first place. To reach every place, visit each "
    "position in turn and do not stop at a match.",
)
LAST_ONLY = Cause(
    "last-only",
    "overwriting the result on each pass of the loop",
    "A variable holds one value. If each pass of a loop sets it afresh, only the last pass "
    "counts. Set it up once before the loop, and add to it inside.",
)
FORGETS = Cause(
    "forgets",
    "forgetting earlier letters",
    "The old mask is the game's only memory of earlier guesses. Whatever it shows must be "
    "carried into the new one.",
)
DISCARDED = Cause(
    "discarded",
    "throwing away the result of a string method",
    "Strings never change. A method such as replace() or lower() makes a new string, which is "
    "lost unless you store it: name = name.upper().",
)
UNSTORED = Cause(
    "unstored",
    "working out a value without storing it",
    "A line such as total + 1 works out a value and then drops it. To keep a value, put a "
    "variable and one = in front. Two, ==, only compare.",
)
TEXT_FOR_BOOL = Cause(
    "text-for-bool",
    'returning the string "True" or "False" instead of a bool',
    'True and False are values of their own, written with no quotes. "False" in quotes is just '
    "text, and an if treats any text that is not empty as true.",
)
NUMBER_FOR_BOOL = Cause(
    "number-for-bool",
    "returning a count or number instead of True or False",
    "A comparison such as total > 0 turns a number into True or False.",
)
WRONG_TYPE = Cause(
    "wrong-type",
    "returning the wrong type of value",
    "The text after -> in the def line says what type must come back. [1, 2] is a list, (1, 2) "
    'is a tuple, "12" is a string, and no two of them are equal.',
)
BARE_OR = Cause(
    "bare-or",
    "an or with no comparison of its own, which is always true",
    'Python reads x == "a" or "b" as (x == "a") or ("b"), and "b" alone counts as true. Each '
    "side of an or needs a whole comparison.",
)
BACKWARDS = Cause(
    "backwards",
    "a condition that is the wrong way round",
    "Read the condition aloud and ask: when this is true, which answer do I give? Look for a "
    "not, an == or a < that should be its opposite.",
)
UNCALLED = Cause(
    "uncalled",
    "a method or function without its ()",
    "name.upper is the method itself. Only name.upper(), with brackets, runs it and gives you "
    "its result.",
)
SWAPPED_PARAMETERS = Cause(
    "swapped-parameters",
    "swapped parameters",
    "Python matches arguments to parameters by their order, not by their names. Compare the "
    "order in your def line, and in each call, with the lesson's.",
)
SWAPPED_AXES = Cause(
    "swapped-axes",
    "rows and columns swapped",
    "The row always comes first: grid[row][col], (row, col), (row_step, col_step). len(grid) "
    "counts rows, and len(grid[0]) counts columns.",
)
SWAPPED_SIZE = Cause(
    "swapped-size",
    "width and height swapped",
    "The height is the number of rows. The width is the number of cells in one row. A square "
    "grid hides this mistake, so try one that is not square.",
)
WRONG_VARIABLE = Cause(
    "wrong-variable",
    "using the wrong variable",
    "Write down what each variable holds for one small call. Then read each line and ask if "
    "that is the value that it needs.",
)
SHARED_ROWS = Cause(
    "shared-rows",
    "shared grid rows: every row is the same list",
    "Putting one list into a grid three times does not copy it, and nor does [row] * 3. Each "
    "row must be made anew, inside the loop.",
)
WRAPS = Cause(
    "wraps",
    "negative indexes wrapping round",
    "Python does not refuse grid[-1]: it gives the last row. So a position below 0 causes no "
    "error, and you have to test for it yourself.",
)
NO_EDGE_CHECK = Cause(
    "no-edge-check",
    "running past the edge of the grid",
    "Test that a cell is on the grid before you look at it. A word can start on the grid and "
    "still leave it.",
)
REFUSES_CROSSING = Cause(
    "refuses-crossing",
    "refusing a legal crossing",
    "Two words may share a cell when both need the same letter there. Only a different letter "
    "is in the way.",
)
ALLOWS_CLASH = Cause(
    "allows-clash",
    "not comparing each cell with its own letter of the word",
    "The first cell goes with the first letter, the second with the second, and so on. Loop "
    "over positions, so that you have both.",
)
DIRECTION = Cause(
    "direction",
    "not following the direction",
    "Each letter is one more step from the start. A step changes the row by row_step and the "
    "column by col_step, and either can be -1, 0 or 1.",
)
CHANGES_ARGUMENT = Cause(
    "changes-argument",
    "changing an argument",
    "A list that is passed in is the caller's own list, and other = that_list is only a second "
    "name for it. Build a new list instead. To copy a grid, copy each row.",
)
LEAVES_ARGUMENT = Cause(
    "leaves-argument",
    "changing a copy instead of the argument itself",
    "name = ... only points a name at something new, and the caller never sees it. To change "
    "the caller's list or dictionary, assign into it with square brackets.",
)
REMOVES_IN_LOOP = Cause(
    "removes-in-loop",
    "removing from a list while looping over it",
    "When an item is removed, the rest slide one place left, and the loop skips one. Build a "
    "new list of the items to keep.",
)
GLOBAL = Cause(
    "global",
    "leaning on a global variable",
    "A function should get all that it needs from its parameters, and make its own working "
    "variables. A variable from outside holds whatever some other cell left in it.",
)
REPLACED_NAME = Cause(
    "replaced-name",
    "a variable that has replaced a function of the same name",
    "A name stands for one thing at a time. After str = ... or total = total(...), the name holds "
    "that value, and the function can no longer be called by it.",
)
UNFINISHED = Cause(
    "unfinished",
    "a dialog that is right so far, but not finished",
    "Build a dialog a few lines at a time. Each check shows the next line that is due.",
)
CALLS_INPUT = Cause(
    "calls-input",
    "calling input()",
    "The caller has already put the values into the parameters. Only a game's main loop talks "
    "to the player.",
)
MISSPELT_DEF = Cause(
    "misspelt-def",
    "a misspelt def, so the old version was checked",
    "A def with a new spelling makes a second function, and leaves the first as it was. Every "
    "letter, capital and underscore of the name counts.",
)
UNKNOWN_NAME = Cause(
    "unknown-name",
    "a name that does not exist",
    "Python knows a name only after a line that sets it, defines it or imports it has run, and "
    "the spelling must be exactly the same.",
)
PARAMETER_COUNT = Cause(
    "parameter-count",
    "the wrong number of parameters",
    "The game calls your function with a fixed set of arguments, so the def line must stay as "
    "the lesson gave it.",
)
ARGUMENT_COUNT = PARAMETER_COUNT.variant(
    "argument-count", "a call with the wrong number of arguments"
)
MIXED_TYPES = Cause(
    "mixed-types",
    "mixing up types of value",
    "A position is a number, and the item at that position is something else. for x in text "
    "gives the items; for i in range(len(text)) gives the positions. str() and int() convert "
    "between text and numbers.",
)
TEXT_PLUS_NUMBER = MIXED_TYPES.variant("text-plus-other", "using + on text and a number")
ENDLESS = Cause(
    "endless",
    "an endless loop",
    "A while loop ends only when its condition turns false. Something inside the loop must move"
    " towards that on every pass, whichever way the ifs go.",
)
ENDLESS_RECURSION = Cause(
    "endless-recursion",
    "a function that calls itself without end",
    "A function that calls itself needs a case that returns without doing so, and each call "
    "must come closer to it.",
)
HELPER = Cause(
    "helper",
    "a mistake in another function that it calls",
    "A function can only be as right as the functions that it calls. Get those to pass their "
    "own checks first.",
)
NOT_YOURS = Cause(
    "not-yours",
    "handing in the course's own function",
    "The course's version is there so that the games work from the first day. The exercise is "
    "to write one of your own.",
)
CONSTANT = Cause(
    "constant",
    "giving the same answer every time",
    "The answer has to be worked out from the parameters. Look for a condition that is always "
    "true or never true.",
)
CASE = Cause(
    "case",
    "treating upper and lower case wrongly",
    'To Python, "A" and "a" are different. lower() and upper() give a copy of a string in one '
    "case, so that one comparison is enough.",
)
TOO_LOOSE = Cause(
    "too-loose",
    "accepting too much",
    "in, startswith() and looking at one character all accept more than one string. Only == "
    "asks for exactly this one.",
)
EMPTY = Cause(
    "empty",
    "not handling an empty value",
    "An empty string or list has no position 0, and a loop over it runs no times. Decide what "
    "should happen then, before you look inside it.",
)
SPACING = Cause(
    "spacing",
    "a space, tab or line break in the wrong place",
    "Spaces are characters too, and they are compared exactly. A comma in print() adds a space;"
    " + adds none. \\t is a tab and \\n ends a line.",
)
WORDING = Cause(
    "wording",
    "text that differs from the lesson's",
    "The text is compared character by character, with its capitals and punctuation. Copy it "
    "from the lesson.",
)
ORDER = Cause(
    "order",
    "the right items in the wrong order",
    "A list keeps the order in which items are appended. A set keeps no order, and sorting "
    "makes a new one.",
)
BUILT_BACKWARDS = ORDER.variant("building-result-backwards", "building the result backwards")
NO_F = WORDING.variant("missing-f", "a missing f in front of an f-string")
LINE_ORDER = Cause(
    "line-order",
    "lines in the wrong order",
    "Lines run from the top down. A line sees the variables as they are at that moment.",
)
KEEPS_NONE = Cause(
    "keeps-none",
    "using the None that append() or another call gives back",
    "append(), remove() and sort() change their list and give back None. So does print(), and "
    "any function with no return.",
)
UNJOINED = Cause(
    "unjoined",
    "a list of letters where a string is needed",
    'A list never equals a string, and str() keeps its brackets. "".join() makes one string.',
)
MISSED_RULE = Cause(
    "missed-rule",
    "missing one of the rules",
    "Read the exercise again, and tick off each rule in it against a line of your code.",
)
EXTRA_RULE = Cause(
    "extra-rule", "a condition that the exercise does not ask for", MISSED_RULE.advice
)
STOPS_WRONGLY = Cause(
    "stops-wrongly",
    "a game loop that ends at the wrong time",
    "List the ways in which the game can end. Each needs a test, made after the latest answer "
    "has been dealt with.",
)
SYNTAX = Cause(
    "syntax",
    "a syntax error",
    "Python could not read the code, so none of it ran. Look for a missing colon, bracket or "
    "quote on that line or the one above.",
)
