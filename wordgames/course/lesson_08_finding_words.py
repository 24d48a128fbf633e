"""Lesson 8, "Finding words": its exercises, hints and known mistakes."""

from itertools import takewhile
from random import Random
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import (
    Arguments,
    Case,
    DialogMistake,
    Mistake,
    Parting,
    SpecialMistake,
    with_helpers,
)
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise, SpecialExercise
from wordgames.coach.running.values import Shown, is_grid, show
from wordgames.course import samples, walking
from wordgames.course.samples import rows
from wordgames.search.directions import ALL
from wordgames.search.methods import (
    STAR,
    Cell,
    Direction,
    Grid,
    board_text,
    can_place,
    cells_to_clear,
    column_number,
    with_stars,
    word_at,
    word_cells,
)

# ---- Answers that only this lesson has

DIRECTIONS = {"h": (0, 1), "v": (1, 0), "d": (1, 1)}


def play_search(grid: Grid, hidden: dict[str, list[Cell]]) -> None:
    """Play Word Search in the console. hidden maps each upper-case word to its cells."""
    remaining = dict(hidden)
    found: list[Cell] = []
    print(board_text(grid))
    while len(remaining) > 0:
        typed = input("Enter word found: ")
        row = int(input("Enter x: "))
        col = column_number(input("Enter y: "))
        direction = DIRECTIONS[input("[H]orizontal [V]ertical [D]iagonal? ").lower()]
        word = typed.upper()
        if word in remaining and word_at(grid, word, row, col, direction):
            del remaining[word]
            found += word_cells(word, row, col, direction)
            print(f"\n{typed} removed\n")
        else:
            print(f"\n{typed} not found\n")
        stars = cells_to_clear(found, list(remaining.values()))
        print(board_text(with_stars(grid, stars)))
    print("All words found!")


# ---- The stages in which the lesson builds play_search


def show_board(grid: Grid, found: list[Cell], remaining: dict[str, list[Cell]]) -> None:
    """Print the board, with a star in each found cell that no remaining word needs."""
    stars = cells_to_clear(found, list(remaining.values()))
    print(board_text(with_stars(grid, stars)))


def ask_for_claim() -> tuple[str, int, int, Direction]:
    """Ask the four questions. Return the word as typed, the row, the column and the direction."""
    typed = input("Enter word found: ")
    row = int(input("Enter x: "))
    col = column_number(input("Enter y: "))
    direction = DIRECTIONS[input("[H]orizontal [V]ertical [D]iagonal? ").lower()]
    return (typed, row, col, direction)


def judge_claim(grid: Grid, remaining: dict[str, list[Cell]]) -> str:
    """Ask for a claim and say how it went. Return the word found, in capitals, or else ""."""
    typed, row, col, direction = ask_for_claim()
    word = typed.upper()
    if word in remaining and word_at(grid, word, row, col, direction):
        print(f"\n{typed} removed\n")
        return word
    print(f"\n{typed} not found\n")
    return ""


# ---- Cases

_A, _B, _C, _D = (0, 0), (0, 1), (0, 2), (1, 0)  # four cells
# Grids in which "AB" does not start at the first cell and run to the right.
_ELSEWHERE = (["XAB"], ["AAB"], ["AXB"], ["A.B"], ["AX", "BX"], ["XX", "AB"])
# Puzzles for play_search: a grid, and the cells of each hidden word.
_CROSSING = (rows("AT", "MX"), {"AT": [_A, _B], "AM": [_A, _D]})
_ONE = (rows("AT"), {"AT": [_A, _B]})
_THREE = (
    rows("XCAT", "XXUI", "XXXP"),
    {
        "CAT": word_cells("CAT", 0, 1, (0, 1)),
        "TIP": word_cells("TIP", 0, 3, (1, 0)),
        "CUP": word_cells("CUP", 0, 1, (1, 1)),
    },
)
_MIDDLE = (rows("AB", "MN", "YZ"), {"MN": [_D, (1, 1)]})
_WIDE = (rows(ascii_uppercase), {"YZ": word_cells("YZ", 0, 24, (0, 1))})
_TALL = (rows(*"X" * 11, *"ZOO"), {"ZOO": word_cells("ZOO", 11, 0, (1, 0))})
_LINE = word_cells("?" * 30, 0, 0, (1, 1))


def _turns(*turns: str) -> tuple[str, ...]:
    """Return what is typed, given the four answers of each turn as one string."""
    return tuple(answer for turn in turns for answer in turn.split())


def _found_and_hidden(rng: Random) -> tuple[list[Cell], list[list[Cell]]]:
    found = word_cells("?" * rng.randint(2, 9), 9, 10, rng.choice(ALL))
    starts = [rng.choice([*found, _A, _B]) for _ in range(rng.randint(1, 6))]
    hidden = [word_cells("???", *start, rng.choice(ALL)) for start in starts]
    return found, [rng.choice([cells, cells[::-1]]) for cells in hidden]


def _starring(rng: Random) -> tuple[Grid, list[Cell]]:
    grid = samples.grid(rng)
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    return grid, rng.sample(cells, min(len(cells), rng.randint(1, 4)))


def _own_rows(copy: Any, arguments: Arguments, after: Arguments) -> object:
    """Return the copy, or words that say that it shares a row with the grid that was given."""
    if is_grid(copy) and after[0] == arguments[0] and {*map(id, copy)} & {*map(id, after[0])}:
        return Shown(f"{show(copy)}, with a row that is the grid's own list and no copy")
    return copy


# ---- Wrong answers, and ways to recognise them

_CLAIM, _ALL_FOUND = "Enter word found", "All words found"


def _wrongly_removed(at: Parting) -> str:
    """Return the word of a claim that should have been refused, or ""."""
    return at.wanted.split()[0].upper() if at.ends(" removed", " not found") else ""


def _stars(at: Parting) -> int:
    """Return how many stars too many a row of the student's board has."""
    same_row = len(at.yours) == len(at.wanted) and at.wanted[:2].isdigit()
    return at.yours.count(STAR) - at.wanted.count(STAR) if same_row else 0


_SEARCH_MISTAKES = (
    DialogMistake(
        causes.MISSED_RULE.variant(
            "accepting-unlisted-word", "accepting a word that is not on the list"
        ),
        "The grid spells it by chance.",
        "Also ask whether the word is still hidden.",
        parting=lambda at: _wrongly_removed(at) not in ("", *at.arguments[1]),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "accepting-found-word", "accepting a word that was found already"
        ),
        "It is removed a second time.",
        "Ask whether the word is among those that remain.",
        parting=lambda at: _wrongly_removed(at) and at.yours in at.before,
    ),
    DialogMistake(
        causes.MISSED_RULE.variant("not-checking-word-position", "not checking where the word is"),
        "It is removed though the place is wrong.",
        "Give word_at the row, the column and the direction that were typed.",
        parting=_wrongly_removed,
    ),
    # The turn "AT 0 a h" is tried first, so when "at 0 a h" fails, the small letters are to blame.
    DialogMistake(
        causes.CASE,
        "A word that is typed in small letters is not found.",
        "The grid and the keys of hidden are in capitals.",
        parting=lambda at: at.ends(" not found", " removed") and at.typed == ("at", "0", "a", "h"),
    ),
    DialogMistake(
        causes.CASE.variant("not-echoing-typed-word", "not showing the word as it was typed"),
        "Its case changes.",
        "Keep what was typed for the message, and a copy in capitals for the rest.",
        parting=lambda at: (
            at.yours.lower() == at.wanted.lower()
            and (at.ends(" removed", " removed") or at.ends(" not found", " not found"))
        ),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "starring-needed-letter", "starring a letter that a hidden word needs"
        ),
        "The board has a star too many.",
        "Give cells_to_clear the cells of the words that remain.",
        parting=lambda at: _stars(at) > 0 and " removed" in "".join(at.before),
    ),
    DialogMistake(
        causes.FORGETS.variant(
            "forgetting-earlier-stars", "not starring the cells of words found earlier"
        ),
        "A star is missing after the second word.",
        "Keep all the found cells in one list.",
        parting=lambda at: _stars(at) < 0 and "".join(at.before).count(" removed") > 1,
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("not-ending-search", "not ending when the last word is found"),
        "It asks for another word.",
        "Take each found word out of what the loop's condition looks at.",
        parting=lambda at: at.starts(_CLAIM, _ALL_FOUND),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("ending-search-early", "ending while a word is still hidden"),
        "It stops asking too soon.",
        "Repeat for as long as any word remains.",
        parting=lambda at: at.starts(_ALL_FOUND, _CLAIM),
    ),
    DialogMistake(
        causes.CASE,
        "A letter that is typed in the other case is not known.",
        "Put what was typed into one case before you look it up.",
        when=lambda got, *_: isinstance(got, KeyError) and got.args[0] in ("H", "h", "at"),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "not-checking-still-hidden", "not checking that the word is still hidden"
        ),
        "It has no such key.",
        "Ask whether the word is among those that remain, before you take it out.",
        when=lambda got, expected, grid, hidden: (
            isinstance(got, KeyError) and len(got.args[0]) > 1 and got.args[0].isupper()
        ),
    ),
)


def _is_elsewhere(got: object, expected: bool, grid: Grid, word: str, *where: object) -> bool:
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    return got is True and any(word_at(grid, word, *cell, step) for cell in cells for step in ALL)


class _EveryWord(dict[str, list[Cell]]):
    def __contains__(self, word: object) -> bool:
        return True


def _never_deleting(grid: Grid, hidden: dict[str, list[Cell]]) -> None:
    while True:
        show_board(grid, [], hidden)
        judge_claim(grid, hidden)


def _star_the_original(grid: Grid, cells: list[Cell]) -> Grid:
    for row, col in cells:
        grid[row][col] = STAR
    return grid


def _until_a_needed_cell(found: list[Cell], hidden: list[list[Cell]]) -> list[Cell]:
    return list(takewhile(lambda cell: cells_to_clear([cell], hidden), found))


def _remove_from_found(found: list[Cell], hidden: list[list[Cell]]) -> list[Cell]:
    found[:] = cells_to_clear(found, hidden)
    return found


def _remove_in_loop(found: list[Cell], hidden: list[list[Cell]]) -> list[Cell]:
    for cell in found:
        if not cells_to_clear([cell], hidden):
            found.remove(cell)
    return found


# ---- Exercises

EXERCISES = (
    Exercise(
        word_at,
        edge_cases=[
            *walking.edge_placings("A", "B"),
            *walking.long_placings(),
            *((rows(cells), "AB", 0, 0, (0, 1)) for cells in ("AX", "XB", "A.", "..", "BA", "ABC")),
            *((rows(*lines), "AB", 0, 0, (0, 1)) for lines in _ELSEWHERE),
            *((rows(cells), "ABA", 0, 0, (0, 1)) for cells in ("ABA", "AXA", "ABX", "AB", "AAB")),
            (rows("A*"), "AB", 0, 0, (0, 1)),
            *samples.drawn(lambda rng: samples.near_miss(rng, written=True), 30),
        ],
        hints=[
            "This is very like can_place. What is different about a cell that passes?",
            "For each cell: is it on the grid, and does it hold this very letter?",
            "Return False as soon as one cell fails. Return True only after the loop.",
        ],
        mistakes=[
            *walking.mistakes(word_at),
            Mistake(
                causes.ALLOWS_CLASH.variant(
                    "empty-cell-as-match", "taking an empty cell for a match"
                ),
                "That is right for can_place, but here the letter has to be there.",
                "Each cell must equal its letter.",
                [can_place],
                planted=False,
            ),
            SpecialMistake(
                causes.TOO_LOOSE.variant(
                    "accepting-another-place", "accepting the word at another place in the grid"
                ),
                "The word is in the grid, but not at this place and in this direction.",
                "Look only at the cells that word_cells gives.",
                when=_is_elsewhere,
                vague=True,
            ),
            Mistake(
                causes.EXTRA_RULE.variant(
                    "accepting-word-backwards", "accepting the word backwards too"
                ),
                "The direction says which way the word runs.",
                "Compare the letters in the order that they are given.",
                [lambda g, word, *at: word_at(g, word, *at) or word_at(g, word[::-1], *at)],
                planted=False,
            ),
        ],
    ),
    Exercise(
        cells_to_clear,
        edge_cases=[
            *[([], []), ([_A], []), ([], [[_A]]), ([_A], [[_A]]), ([_A], [[_B]]), ([_B], [[_D]])],
            *[([_A, _B], [[_A]]), ([_A, _B], [[_D, _B]]), ([_B, _A], [[_C]]), ([_A], [[_B], [_C]])],
            *[([_A], [[_B], [_A]]), ([_A], [[_A], [_B]]), ([_A, _B], [[_A], [_A]])],
            *[([_A, _B], [[_A, _B]]), ([_C, _B, _A], [[_D]]), ([_A, _B, _C], [[_A], [_B]])],
            ([_A, _B, _A], [[_A, _D]]),  # Two found words cross where a third is hidden.,
            ([(1, 11), (11, 1), (21, 1)], [[(11, 1), (2, 11)]]),
            (_LINE, [[cell] for cell in _LINE[5:]]),
            (_LINE[::-1], [_LINE[:-5]]),
            *samples.drawn(_found_and_hidden, 20),
        ],
        hints=[
            "hidden is a list of lists: one list of cells for each word that is still hidden.",
            "First gather all the cells of all those words into one list.",
            "Then go through found, and append to a new list each cell that is not among them.",
        ],
        mistakes=[
            SpecialMistake(
                causes.MISSED_RULE.variant(
                    "not-looking-inside-lists", "not looking inside the lists in hidden"
                ),
                "Every cell is cleared, even one that a hidden word needs.",
                "hidden holds lists of cells, so a cell is never in hidden itself. Look in each.",
                [lambda found, hidden: list(found)],
                vague=True,
            ),
            Mistake(
                causes.FIRST_ONLY.variant(
                    "first-hidden-word-only", "looking at only the first hidden word"
                ),
                "The other hidden words lose their cells.",
                "A cell may be cleared only after every hidden word has been looked at.",
                [lambda found, hidden: cells_to_clear(found, hidden[:1])],
            ),
            Mistake(
                causes.CHANGES_ARGUMENT,
                "It takes cells out of found itself.",
                "Build a new list.",
                [_remove_from_found],
            ),
            Mistake(
                causes.REMOVES_IN_LOOP,
                "A removal makes the loop skip the next cell.",
                "Leave that list alone, and build a new one of the cells to keep.",
                [_remove_in_loop, lambda found, hidden: _remove_in_loop(list(found), hidden)],
                planted=False,
            ),
            Mistake(
                causes.FIRST_ONLY,
                "remove() takes out only the first copy of a cell that is in found twice.",
                "Build a new list of the cells to keep.",
                when=lambda got, expected, found, hidden: got == found[1:] and found[0] in got,
            ),
            Mistake(
                causes.BACKWARDS,
                "It returns the cells that are still needed.",
                "Keep a cell when no hidden word has it.",
                [lambda found, hidden: [c for c in found if any(c in word for word in hidden)]],
            ),
            Mistake(
                causes.LAST_ONLY,
                "Only the last hidden word counts.",
                "Once one word needs a cell, nothing should change that answer back.",
                [lambda found, hidden: cells_to_clear(found, hidden[-1:])],
                planted=False,
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "deciding-per-hidden-word", "deciding before every hidden word is checked"
                ),
                "A cell is kept as soon as one hidden word lacks it, though another may need it.",
                "Decide about a cell once, after the loop over the hidden words.",
                [
                    lambda found, hidden: [c for c in found for word in hidden if c not in word],
                    lambda found, hidden: [c for word in hidden for c in found if c not in word],
                    lambda found, hidden: [c for c in found if any(c not in w for w in hidden)],
                ],
                planted=False,
            ),
            Mistake(
                causes.EARLY_RETURN,
                "It returns before it has been through all of found.",
                "Return the list when the loop has finished.",
                [lambda found, hidden: cells_to_clear(found[:1], hidden), _until_a_needed_cell],
                planted=False,
            ),
        ],
    ),
    SpecialExercise(
        with_stars,
        view=_own_rows,
        edge_cases=[
            (rows("A"), []),
            (rows("A"), [_A]),
            (rows("AB"), [_B]),
            (rows("AB"), [_A, _B]),
            (rows("A", "B"), [_A]),
            (rows("AA", "AA"), [_B]),
            (rows("A*."), [_A, _A]),
            (rows("A*"), [_B]),
            (samples.large_grid(), word_cells(ascii_uppercase, 31, 25, (-1, -1))),
            (rows(ascii_uppercase * 2), [(0, 50)]),
            *samples.drawn(_starring, 12),
        ],
        hints=[
            "There are two steps: copy the grid, then put the stars into the copy.",
            "list(grid) is a new list of the same old rows. Copy each row with list(row).",
        ],
        mistakes=[
            Mistake(
                causes.CHANGES_ARGUMENT,
                "The stars go into the original rows.",
                "Copy each row.",
                [_star_the_original],
            ),
            Mistake(
                causes.SWAPPED_AXES,
                "The row and the column are mixed up.",
                "The row comes first, in a cell and in grid[row][col].",
                [lambda grid, cells: with_stars(grid, [cell[::-1] for cell in cells])],
            ),
            Mistake(
                causes.EARLY_RETURN,
                "Only the first cell gets its star.",
                "Return the copy when the loop has finished.",
                [lambda grid, cells: with_stars(grid, cells[:1])],
            ),
        ],
    ),
    Exercise(
        play_search,
        edge_cases=[
            *(Case(_ONE, _turns(turn)) for turn in ("AT 0 a h", "at 0 a h")),
            Case(_ONE, _turns("at 0 b h", "AT 00 A H")),
            Case((rows("ATE"), {"AT": [_A, _B]}), _turns("ate 0 a h", "at 0 a v", "at 0 a h")),
            Case((rows("TEA"), {"TEA": [_A, _B, _C]}), _turns("te 0 a h", "ea 0 b h", "tea 0 a h")),
            Case(_CROSSING, _turns("at 0 a h", "am 0 a v")),
            Case(_CROSSING, _turns("am 0 a v", "am 0 a v", "at 0 a h")),
            Case(_THREE, _turns("cup 0 b d", "tip 1 d v", "Tip 0 d v", "cat 0 b h")),
            Case(_THREE, _turns("cat 0 b d", "cat 9 b h", "CAT 0 B H", "TIP 0 D V", "CUP 0 B D")),
            Case(_MIDDLE, _turns("mn 0 a h", "mn 2 a h", "mn 1 f h", "mn 3 a h", "mn 1 a h")),
            Case(_TALL, _turns("zoo 1 a v", "zoo 11 a v")),
            Case(_WIDE, _turns(*(f"yz 0 {col} h" for col in "z" + ascii_lowercase[:-1]))),
        ],
        weight=8,
        hints=[
            "Keep two things up to date: the words still hidden, and all the cells found so far.",
            "A guess is right if the word is still hidden and word_at agrees with the place.",
            "After every turn, work out the stars afresh: cells_to_clear, with_stars, board_text.",
            'If you wrote judge_claim, it returns the word or "". Its cells are remaining[word].',
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant(
                    "starring-needed-letter", "starring a letter that a hidden word needs"
                ),
                "All the cells of a found word turn into stars.",
                "Let cells_to_clear choose them.",
                [with_helpers(play_search, cells_to_clear=lambda found, hidden: found)],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "not-checking-word-position", "not checking where the word is"
                ),
                "A listed word is removed, whatever place is typed.",
                "Ask word_at as well.",
                [with_helpers(play_search, word_at=lambda *placing: True)],
            ),
            SpecialMistake(
                causes.UNSTORED.variant(
                    "showing-grid-without-stars", "showing the grid without its stars"
                ),
                "No found letter ever turns into a star.",
                "Print the found cells, and follow them through cells_to_clear and with_stars.",
                [with_helpers(play_search, with_stars=lambda grid, cells: grid)],
                vague=True,
            ),
            Mistake(
                causes.MISSED_RULE.variant("keeping-found-word", "keeping a word that was found"),
                "A found word still counts as hidden, so it gets no stars and the game never ends.",
                "Take it out of your copy of the dictionary, with del.",
                [_never_deleting],
                planted=False,
            ),
            *_SEARCH_MISTAKES,
        ],
    ),
)

DRILLS = (
    Exercise(
        show_board,
        edge_cases=[
            (_ONE[0], [], _ONE[1]),
            (_ONE[0], [_A, _B], {}),
            (_CROSSING[0], [_A, _B], {"AM": [_A, _D]}),
            (_CROSSING[0], [_A, _B, _A, _D], {}),
            (_THREE[0], _THREE[1]["CAT"], {word: _THREE[1][word] for word in ("TIP", "CUP")}),
        ],
        hints=[
            "cells_to_clear wants a list of cell lists: list(remaining.values()).",
            "Hand its result to with_stars, that result to board_text, and that one to print.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant(
                    "starring-needed-letter", "starring a letter that a hidden word needs"
                ),
                "Every found cell turns into a star.",
                "Let cells_to_clear choose them, and give it list(remaining.values()).",
                [with_helpers(show_board, cells_to_clear=lambda found, hidden: found)],
            ),
        ],
    ),
    Exercise(
        ask_for_claim,
        edge_cases=[
            Case((), _turns(turn)) for turn in ("ox 0 a h", "Cat 2 D V", "COW 11 z d", "hen 03 b H")
        ],
        hints=[
            "Each question is one input, and each prompt ends with a space.",
            "int turns the x into a row, and column_number turns the y into a column.",
            "The keys of DIRECTIONS are small letters, so use .lower() before you look one up.",
        ],
    ),
    Exercise(
        judge_claim,
        edge_cases=[
            *(Case(_ONE, _turns(turn)) for turn in ("at 0 a h", "AT 0 a h", "At 0 b h", "a 0 a h")),
            *(Case(_CROSSING, _turns(turn)) for turn in ("am 0 a v", "am 0 a h", "mx 1 a h")),
            *(Case(_THREE, _turns(turn)) for turn in ("Cup 0 b d", "tip 0 d v", "tip 9 d v")),
        ],
        hints=[
            "Start with: typed, row, col, direction = ask_for_claim()",
            "Keep the word in capitals in a second variable. The messages need it as it was typed.",
            "Two things must be true: the word is in remaining, and word_at finds it there.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant(
                    "not-checking-word-position", "not checking where the word is"
                ),
                "A listed word is removed, whatever place is typed.",
                "Ask word_at as well.",
                [with_helpers(judge_claim, word_at=lambda *placing: True)],
            ),
            Mistake(
                causes.MISSED_RULE.variant(
                    "accepting-unlisted-word", "accepting a word that is not on the list"
                ),
                "Any letters that the grid spells are taken for a hidden word.",
                "Also ask whether the word is in remaining.",
                [lambda grid, remaining: judge_claim(grid, _EveryWord())],
            ),
        ],
    ),
)

LESSON = Lesson(
    8,
    "08_finding_words",
    "Finding words",
    minutes=75,
    exercises=EXERCISES,
    drills=DRILLS,
    style_rules=("pasted code",),
)
