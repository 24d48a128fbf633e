"""Random calls inside each exercise's contract, written from the lessons' text.

They share no code with the course's own cases, which they are there to measure.
"""

from functools import cache
from random import Random
from string import ascii_letters, digits
from string import ascii_lowercase as SMALL  # noqa: N812
from string import ascii_uppercase as CAPITALS  # noqa: N812

from wordgames.coach.checking.mutation import reference_trials
from wordgames.coach.declarations import Case
from wordgames.course import COURSE
from wordgames.course.buttons import OnPress

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
ANY_KEY = SMALL + digits + "?!.,-'"


def size(rng, most=30, least=1):
    return rng.randint(least, max(least, min(most, rng.choice([2, 4, 8, most]))))


def text(rng, letters=SMALL, most=30, least=1):
    few = rng.sample(letters, min(len(letters), rng.choice([2, 4, 26])))
    return "".join(rng.choices(few, k=size(rng, most, least)))


def guess(rng, word, others=ANY_KEY):
    return rng.choice(word if word and rng.random() < 0.6 else others)


def mask(rng, word):
    chance = rng.random()
    shown = [letter for letter in sorted(set(word)) if rng.random() < chance]
    return "".join(letter if letter in shown else "_" for letter in word)


def misses(rng, word, most):
    absent = [letter for letter in SMALL if letter not in word]
    return "".join(rng.choices(absent, k=rng.randint(0, most)))


def any_case(rng, word):
    return "".join(rng.choice([letter.lower(), letter.upper()]) for letter in word)


def spaces(rng):
    return " " * rng.choice([0, 0, 1, 2, 9])


def letter_and_word(rng):
    word = text(rng)
    return guess(rng, word), word


def mask_word_letter(rng):
    word = text(rng)
    return mask(rng, word), word, guess(rng, word)


def game(rng, most_misses):
    word = text(rng)
    return {"word": word, "mask": mask(rng, word), "bad_guesses": misses(rng, word, most_misses)}


def game_and_letter(rng):
    state = game(rng, 5)
    return state, guess(rng, state["word"] + state["bad_guesses"], SMALL)


def answer_to_again(rng):
    return any_case(rng, rng.choice(["no", "yes", "", text(rng, "no", 4), text(rng, SMALL, 4)]))


def round_typing(rng, word):
    typed, hidden, strikes = [], set(word), 0
    skill = rng.choice([0.3, 0.9])
    while hidden and strikes < 6:
        letter = rng.choice(word if rng.random() < skill else ANY_KEY)
        typed += [spaces(rng)] * (rng.random() < 0.1)
        typed.append(spaces(rng) + any_case(rng, letter) + rng.choice(["", "", "xy"]))
        hidden.discard(letter)
        strikes += letter not in word
    return typed


def a_round(rng):
    word = text(rng, most=15)
    return Case((word,), tuple(round_typing(rng, word)))


def a_game(rng):
    words, typed = [text(rng, most=3) for _ in range(size(rng, 8))], []
    for word in words:
        typed += [*round_typing(rng, word), answer_to_again(rng)]
        if typed[-1].lower() == "no":
            break
    return Case((words,), tuple(typed))


def a_match(rng):
    words = [text(rng, most=3) for _ in range(size(rng, 8))]
    typed = [line for word in words for line in round_typing(rng, word)]
    return Case((rng.sample(["Red", "Blue", "a", "Team Two"], 2), words), tuple(typed))


def grid(rng, letters=CAPITALS + ".", most=26):
    width, few = size(rng, most), rng.sample(letters, min(len(letters), rng.choice([2, 27])))
    return [rng.choices(few, k=width) for _ in range(size(rng, most))]


def cell(rng, board, margin=0):
    return tuple(rng.randint(-margin, side - 1 + margin) for side in (len(board), len(board[0])))


def line(start, step, length):
    return [(start[0] + n * step[0], start[1] + n * step[1]) for n in range(length)]


def inside(board, cells):
    return [(r, c) for r, c in cells if 0 <= r < len(board) and 0 <= c < len(board[0])]


def placing(rng, *, blanks, must_fit=False):
    board, step = grid(rng), rng.choice(STEPS)
    start = cell(rng, board, 0 if must_fit else rng.choice([0, 0, 2]))
    room = len(inside(board, line(start, step, 30)))
    length = rng.randint(1, room) if must_fit else max(1, room + rng.choice([-2, -1, 0, 0, 1]))
    word = text(rng, CAPITALS, length, length)
    for letter, (r, c) in zip(word, line(start, step, length), strict=True):
        if -len(board) <= r < len(board) and -len(board[0]) <= c < len(board[0]):
            board[r][c] = "." if rng.random() < blanks else letter
    if room and not must_fit and rng.random() < 0.4:
        r, c = rng.choice(inside(board, line(start, step, length)) or [(0, 0)])
        board[r][c] = rng.choice(rng.choice([word, CAPITALS, "."]))
    return board, word, *start, step


def grid_and_cell(rng):
    board = grid(rng)
    return board, *cell(rng, board, 2)


def grid_and_cells(rng):
    board = grid(rng)
    return board, [cell(rng, board) for _ in range(size(rng, least=0))]


def input_file(rng):
    words = [rng.choice(["", "ox", text(rng, ascii_letters)]) for _ in range(size(rng, least=0))]
    lines = [f"{size(rng, 150)} {size(rng, 150)}", *(spaces(rng) + w + spaces(rng) for w in words)]
    return ("\n".join(lines) + rng.choice(["", "\n"]),)


def found_and_hidden(rng):
    side = size(rng, 15, 3)
    cells = [(row, col) for row in range(side) for col in range(side)]
    hidden = [rng.sample(cells, size(rng, 6)) for _ in range(size(rng, 12, 0))]
    return rng.sample(cells, size(rng, min(20, len(cells)), 0)), hidden


def a_search(rng):
    """Each word stands in the grid just once, since no letter comes twice outside the filler."""
    board = [["X"] * width for width in [size(rng, 26, 2)] for _ in range(size(rng, 14, 2))]
    letters, hidden, turns = rng.sample(CAPITALS.replace("X", ""), 25), {}, []
    while not hidden or (len(hidden) < 4 and rng.random() < 0.8):
        key, step = rng.choice([("h", (0, 1)), ("v", (1, 0)), ("d", (1, 1))])
        start = rng.choice([cell(rng, board), *(c for cells in hidden.values() for c in cells)])
        if len(cells := inside(board, line(start, step, rng.randint(2, 5)))) > 1:
            for r, c in cells:
                board[r][c] = letters.pop() if board[r][c] == "X" else board[r][c]
            if (word := "".join(board[r][c] for r, c in cells)) not in hidden:
                hidden[word] = cells
                turns.append([word, str(start[0]), SMALL[start[1]], key])
    rng.shuffle(turns)
    typed = []
    for number, turn in enumerate(turns):
        slip = [turn[0] + "X", str(int(turn[1]) + 1), rng.choice(SMALL.replace(turn[2], "")), "v"]
        wrong, which = list(rng.choice(turns[: number + 1])), rng.randrange(4)
        wrong[which] = slip[which]
        typed += wrong * (wrong not in turns[number:] and rng.random() < 0.5) + turn
    return Case((board, hidden), tuple(any_case(rng, answer) for answer in typed))


def two_ends(rng):
    start = size(rng, least=0), size(rng, least=0)
    row, col = line(start, rng.choice(STEPS), size(rng))[-1]
    return start, (abs(row + rng.choice([0, 0, 0, 1, 3])), abs(col))


def position(rng):
    letters, length = text(rng, least=3), size(rng, 12)
    secret = "".join(rng.choices(letters, k=length))
    words = []
    for _ in range(size(rng, 25, 0)):
        word = [rng.choice(letters) if rng.random() < 1 / length else each for each in secret]
        words.append("".join(word) + rng.choice(["", "", "", "", "s"]))
    absent = [letter for letter in letters + "jqxz" if letter not in secret] or [""]
    return words, mask(rng, secret), "".join(rng.choices(absent, k=rng.randint(0, 5)))


def candidate(rng):
    words, shown, bad_guesses = position(rng)
    word = rng.choice(words or ["a"])
    return word[: rng.choice([1, 30, 30, 30])], shown, bad_guesses


def lines_of_a_file(rng):
    words = [rng.choice(["", "Ox", text(rng, ascii_letters + " -'")]) for _ in range(size(rng))]
    return ([spaces(rng) + word + spaces(rng) + rng.choice(["", "\n"]) for word in words],)


def file_name(rng):
    return text(rng, ascii_letters + digits + "_.") + rng.choice(["", ".txt", ".csv", ".py"])


CONTRACTS = {
    "strikes_left": lambda rng: (rng.randint(0, 6),),
    "is_lost": lambda rng: (size(rng, 200, 0),),
    "length_message": lambda rng: (text(rng),),
    "letter_in_word": letter_and_word,
    "count_letter": letter_and_word,
    "clean_guess": lambda rng: (spaces(rng) + text(rng, ANY_KEY + CAPITALS + " ", least=0),),
    "guess_message": letter_and_word,
    "make_mask": lambda rng: (text(rng, least=0),),
    "spaced": lambda rng: (text(rng, ANY_KEY + "____", least=0),),
    "update_mask": mask_word_letter,
    "is_solved": lambda rng: (mask(rng, text(rng)),),
    "status_line": lambda rng: (text(rng, ANY_KEY, 6, 0),),
    "wants_to_stop": lambda rng: (answer_to_again(rng),),
    "play_round": a_round,
    "play_game": a_game,
    "play_match": a_match,
    "new_game": lambda rng: (text(rng),),
    "take_guess": game_and_letter,
    "game_state": lambda rng: (game(rng, 9),),
    "make_keys": lambda rng: (text(rng, ascii_letters, 12, 0), OnPress()),
    "make_grid": lambda rng: (size(rng), size(rng)),
    "in_grid": grid_and_cell,
    "column_number": lambda rng: (rng.choice(ascii_letters),),
    "board_text": lambda rng: (grid(rng, CAPITALS + ".*"),),
    "word_cells": lambda rng: (text(rng, CAPITALS), size(rng), size(rng, 9, 0), rng.choice(STEPS)),
    "can_place": lambda rng: placing(rng, blanks=0.6),
    "place_word": lambda rng: placing(rng, blanks=0.6, must_fit=True),
    "fill_blanks": lambda rng: (grid(rng, CAPITALS + "." * 20),),
    "parse_puzzle": input_file,
    "word_at": lambda rng: placing(rng, blanks=0),
    "cells_to_clear": found_and_hidden,
    "with_stars": grid_and_cells,
    "play_search": a_search,
    "letters_at": grid_and_cells,
    "step_towards": lambda rng: (size(rng, 50, 0), size(rng, 50, 0)),
    "cells_between": two_ends,
    "make_buttons": lambda rng: (grid(rng, most=4), OnPress()),
    "word_fits": candidate,
    "filter_words": position,
    "count_letters": lambda rng: (position(rng)[0],),
    "choose_letter": position,
    "clean_words": lines_of_a_file,
    "file_argument": lambda rng: ([file_name(rng) for _ in range(size(rng, 6))],),
    "output_name": lambda rng: (file_name(rng),),
}


@cache
def further_trials(name, count):
    """Return what the reference does with so many calls. A console loop's are long, so fewer."""
    exercise, rng = COURSE.exercises[name], Random(name)
    is_slow = exercise.dialog or name in ("make_keys", "make_buttons")
    calls = [CONTRACTS[name](rng) for _ in range(count // 10 if is_slow else count)]
    cases = [call if isinstance(call, Case) else Case(call) for call in calls]
    trials = reference_trials(exercise, cases)
    assert len(trials) == len(set(map(repr, cases))), f"the reference fails a call of {name}"
    return trials
