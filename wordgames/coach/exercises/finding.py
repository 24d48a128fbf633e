"""The exercises of lesson 8: finding and removing words."""

from itertools import takewhile
from random import Random

from wordgames.coach import causes
from wordgames.coach.answers.dialogs import play_search
from wordgames.coach.exercise import Case, Exercise, Mistake, with_helpers
from wordgames.coach.exercises import partings, samples, walking
from wordgames.coach.exercises.samples import rows
from wordgames.search.directions import ALL
from wordgames.search.methods import (
    STAR,
    Cell,
    Grid,
    can_place,
    cells_to_clear,
    with_stars,
    word_at,
    word_cells,
)

_A, _B, _C, _D = (0, 0), (0, 1), (0, 2), (1, 0)
_ELSEWHERE = (["XAB"], ["AAB"], ["AXB"], ["A.B"], ["AX", "BX"], ["XX", "AB"])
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


def _turns(*turns: str) -> tuple[str, ...]:
    return tuple(answer for turn in turns for answer in turn.split())


def _found_and_hidden(rng: Random) -> tuple[list[Cell], list[list[Cell]]]:
    found = word_cells("?" * rng.randint(2, 9), 9, 10, rng.choice(ALL))
    starts = [rng.choice([*found, _A, _B]) for _ in range(rng.randint(1, 6))]
    hidden = [word_cells("???", *start, rng.choice(ALL)) for start in starts]
    return found, [rng.choice([cells, cells[::-1]]) for cells in hidden]


def _is_elsewhere(got: object, expected: bool, grid: Grid, word: str, *where: object) -> bool:
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    return got is True and any(word_at(grid, word, *cell, step) for cell in cells for step in ALL)


def _starring(rng: Random) -> tuple[Grid, list[Cell]]:
    grid = samples.grid(rng)
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
    return grid, rng.sample(cells, min(len(cells), rng.randint(1, 4)))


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


EXERCISES = (
    Exercise(
        word_at,
        edge_cases=[
            *walking.edge_placings("A", "B"),
            *walking.long_placings(),
            *((rows(cells), "AB", 0, 0, (0, 1)) for cells in ("AX", "XB", "A.", "..", "BA", "ABC")),
            *((rows(*lines), "AB", 0, 0, (0, 1)) for lines in _ELSEWHERE),
            *((rows(cells), "ABA", 0, 0, (0, 1)) for cells in ("ABA", "AXA", "ABX", "AB", "AAB")),
        ],
        generate=lambda rng: samples.near_miss(rng, written=True),
        generated=90,
        hints=[
            "This is very like can_place. What is different about a cell that passes?",
            "For each cell: is it on the grid, and does it hold this very letter?",
            "Return False as soon as one cell fails. Return True only after the loop.",
        ],
        mistakes=[
            *walking.mistakes(word_at),
            Mistake(
                causes.ALLOWS_CLASH._replace(name="taking an empty cell for a match"),
                "That is right for can_place, but here the letter has to be there.",
                "Each cell must equal its letter.",
                [can_place],
                planted=False,
            ),
            Mistake(
                causes.TOO_LOOSE._replace(name="accepting the word at another place in the grid"),
                "The word is in the grid, but not at this place and in this direction.",
                "Look only at the cells that word_cells gives.",
                when=_is_elsewhere,
                vague=True,
            ),
            Mistake(
                causes.EXTRA_RULE._replace(name="accepting the word backwards too"),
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
            ([_A, _B, _A], [[_A, _D]]),  # Two found words cross where a third is hidden.
        ],
        generate=_found_and_hidden,
        generated=30,
        hints=[
            "hidden is a list of lists: one list of cells for each word that is still hidden.",
            "First gather all the cells of all those words into one list.",
            "Then go through found, and append to a new list each cell that is not among them.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE._replace(name="not looking inside the lists in hidden"),
                "Every cell is cleared, even one that a hidden word needs.",
                "hidden holds lists of cells, so a cell is never in hidden itself. Look in each.",
                [lambda found, hidden: list(found)],
                vague=True,
            ),
            Mistake(
                causes.FIRST_ONLY._replace(name="looking at only the first hidden word"),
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
                causes.MISSED_RULE._replace(name="deciding before every hidden word is checked"),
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
    Exercise(
        with_stars,
        edge_cases=[(rows("A"), []), (rows("A"), [_A]), (rows("AB"), [_B]), (rows("AB"), [_A, _B])],
        generate=_starring,
        generated=15,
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
        dialog=True,
        edge_cases=[
            *(Case(_ONE, _turns(turn)) for turn in ("AT 0 a h", "at 0 a h")),
            Case(_ONE, _turns("at 0 b h", "AT 00 A H")),
            Case((rows("ATE"), {"AT": [_A, _B]}), _turns("ate 0 a h", "at 0 a v", "at 0 a h")),
            Case((rows("TEA"), {"TEA": [_A, _B, _C]}), _turns("te 0 a h", "ea 0 b h", "tea 0 a h")),
            Case(_CROSSING, _turns("at 0 a h", "am 0 a v")),
            Case(_CROSSING, _turns("am 0 a v", "am 0 a v", "at 0 a h")),
            Case(_THREE, _turns("cup 0 b d", "tip 1 d v", "Tip 0 d v", "cat 0 b h")),
        ],
        hints=[
            "Keep two things up to date: the words still hidden, and all the cells found so far.",
            "A guess is right if the word is still hidden and word_at agrees with the place.",
            "After every turn, work out the stars afresh: cells_to_clear, with_stars, board_text.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE._replace(name="starring a letter that a hidden word needs"),
                "All the cells of a found word turn into stars.",
                "Let cells_to_clear choose them.",
                [with_helpers(play_search, cells_to_clear=lambda found, hidden: found)],
            ),
            Mistake(
                causes.MISSED_RULE._replace(name="not checking where the word is"),
                "A listed word is removed, whatever place is typed.",
                "Ask word_at as well.",
                [with_helpers(play_search, word_at=lambda *placing: True)],
            ),
            Mistake(
                causes.UNSTORED._replace(name="showing the grid without its stars"),
                "No found letter ever turns into a star.",
                "Print the found cells, and follow them through cells_to_clear and with_stars.",
                [with_helpers(play_search, with_stars=lambda grid, cells: grid)],
                vague=True,
            ),
            *partings.SEARCH,
        ],
    ),
)
