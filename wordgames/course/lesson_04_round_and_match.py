"""Lesson 4, "A round and a match": its exercises, hints and known mistakes."""

import re
from string import ascii_lowercase

from wordgames.coach.course import Lesson
from wordgames.coach.declarations import (
    Case,
    DialogMistake,
    Mistake,
    Parting,
    SpecialMistake,
    with_helpers,
)
from wordgames.coach.diagnosis import causes
from wordgames.coach.exercise import Exercise
from wordgames.guess.methods import (
    BLANK,
    MAX_STRIKES,
    clean_guess,
    guess_message,
    is_lost,
    is_solved,
    length_message,
    letter_in_word,
    make_mask,
    spaced,
    status_line,
    update_mask,
    wants_to_stop,
)

# ---- Answers that only this lesson has


def ask_for_guess() -> str:
    """Print an empty line, ask until the player types something, and return the guess."""
    print()
    while True:
        letter = clean_guess(input("What is your guess: "))
        print()
        if letter != "":
            return letter


def show(mask: str, bad_guesses: str) -> None:
    """Print the mask and the status line."""
    print(spaced(mask))
    print(status_line(bad_guesses))


def play_round(word: str) -> bool:
    """Play one round of Word Guess in the console, and return True if the player won."""
    mask = make_mask(word)
    bad_guesses = ""
    print("Guess a letter to see if it's in the word.")
    print(length_message(word) + "\n")
    show(mask, bad_guesses)
    while True:
        letter = ask_for_guess()
        if letter_in_word(letter, word):
            mask = update_mask(mask, word, letter)
        else:
            bad_guesses += letter
        print(guess_message(letter, word))
        show(mask, bad_guesses)
        if is_solved(mask):
            print("\tYou WIN!!!!")
            return True
        if is_lost(len(bad_guesses)):
            print("Too many guesses... You lose!")
            print(f"The word was {word}.")
            return False
        print("\nKeep trying...\n")


def play_game(words: list[str]) -> None:
    """Play a round for each word in turn, until the player says no or the words run out."""
    print("Welcome to CS139 -- Word Guess!")
    for word in words:
        play_round(word)
        print()
        answer = input("Do you want to play again? ")
        print()
        if wants_to_stop(answer):
            break
    print("Game over. Play again soon.")


def play_match(players: list[str], words: list[str]) -> list[int]:
    """Let two players take the words in turn, and return how many rounds each of them won."""
    wins = [0, 0]
    for number in range(len(words)):
        turn = number % len(players)
        print(f"{players[turn]}, it is your turn.")
        if play_round(words[number]):
            wins[turn] += 1
        print(f"Score: {players[0]} {wins[0]}, {players[1]} {wins[1]}")
    return wins


# ---- The stages in which the lesson builds play_round


def show_opening(word: str) -> None:
    """Print all that a round shows before its first guess."""
    print("Guess a letter to see if it's in the word.")
    print(length_message(word))
    print()
    show(make_mask(word), "")


def play_turn(word: str, mask: str, bad_guesses: str) -> list[str]:
    """Ask for one guess, show what it did, and return the new mask and bad guesses in a list."""
    letter = ask_for_guess()
    if letter_in_word(letter, word):
        mask = update_mask(mask, word, letter)
    else:
        bad_guesses += letter
    print(guess_message(letter, word))
    show(mask, bad_guesses)
    return [mask, bad_guesses]


def show_outcome(word: str, mask: str, bad_guesses: str) -> None:
    """Tell the player that they have won, have lost, or should keep trying."""
    if is_solved(mask):
        print("\tYou WIN!!!!")
    elif is_lost(len(bad_guesses)):
        print("Too many guesses... You lose!")
        print(f"The word was {word}.")
    else:
        print("\nKeep trying...\n")


# ---- Cases

_ANSWERS = (
    *("no", "No", "NO", "nO", "n", "N", "o", "", "y", "yes", "on", "ok", "not", "know"),
    *("nope", "No way", "oh no", "piano", "noo", "nono", "no!", "YES", "stop", "quit", "q"),
    *("n0", "n o", "nano", "no no", "never", "exit", "false"),
    *(text for letter in ascii_lowercase for text in ("n" + letter, letter + "o")),
)
_LOSE = tuple("uvwxyz")
# Wins "zoo". An answer may play its rounds without play_round, so each loop meets untidy typing.
_UNTIDY_WIN = ("", " Zebra", "3", "x", "x", "z", "o")
_PLAYERS = ["Red", "Blue"]
_MANY_WORDS = list("abcdefghijkl")  # of one letter each, so that typing a word wins its round

# ---- Wrong answers, and ways to recognise them

# How the lines of the dialogs begin.
_OPENING, _LENGTH, _PROMPT = "Guess a letter", "The word you are", "What is your guess"
_HIT, _MISS, _STATUS = "YES!!", "Nope...", "Strikes: "
_WIN, _LOSS, _ANSWER, _GO_ON = "You WIN", "Too many guesses", "The word was", "Keep trying"
_AGAIN, _GOODBYE, _SCORE = "Do you want", "Game over", "Score: "


def _total(line: str) -> int:
    """Return the sum of the numbers in a line, before any tab: its strikes, or its scores."""
    return sum(map(int, re.findall(r"\b\d{1,9}\b", line.partition("\t")[0])))


def _surplus(at: Parting, start: str) -> int:
    """Return by how much the strikes or the scores on the student's line are too high."""
    is_counted = at.starts(start, start) and re.search(r" \d", at.yours.partition("\t")[0])
    return _total(at.yours) - _total(at.wanted) if is_counted else 0


def _was_hit(at: Parting) -> bool:
    return bool(at.typed) and at.typed[-1].strip()[:1].lower() in at.arguments[0]


def _is_repeat(at: Parting) -> bool:
    return bool(at.typed) and at.typed[-1] in at.typed[:-1]


def _hidden_letters(at: Parting) -> set[str]:
    """Return the letters that the student's mask hides, if it has no other fault."""
    pairs = {(a, b) for a, b in zip(at.yours, at.wanted, strict=False) if a != b}
    is_mask = len(at.yours) == len(at.wanted) and all(yours == BLANK for yours, _ in pairs)
    return {wanted for _, wanted in pairs} if is_mask and at.typed else set()


def _goes_on(at: Parting, ending: str, last_line: str) -> bool:
    """Return True if the round goes on in the place of an ending, or after it."""
    is_over = at.wanted.startswith(ending) or "".join(at.before[-1:]).startswith(last_line)
    return is_over and at.yours.startswith((_GO_ON, _PROMPT))


def _has_other_names(at: Parting) -> bool:
    """Return True if the student's line names a player of the lesson's example who is absent."""
    names_a_player = at.starts(_SCORE, _SCORE) or at.ends("your turn.", "your turn.")
    return names_a_player and any(name in at.yours for name in set(_PLAYERS) - set(at.arguments[0]))


_ROUND_MISTAKES = (
    DialogMistake(
        causes.MISSED_RULE.variant(
            "strike-for-repeated-hit", "counting a repeated right guess as a strike"
        ),
        "It should cost nothing.",
        "Ask only whether the letter is in the word.",
        parting=lambda at: _surplus(at, _STATUS) > 0 and _was_hit(at) and _is_repeat(at),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant("strike-for-hit", "counting a right guess as a strike"),
        "The strikes go up after a hit.",
        "Update either the mask or the bad guesses: use if and else.",
        parting=lambda at: _surplus(at, _STATUS) > 0 and _was_hit(at),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "several-strikes-for-one-miss", "counting one wrong guess as several strikes"
        ),
        "The strikes go up too fast.",
        "Add the letter to the bad guesses once for each turn.",
        parting=lambda at: _surplus(at, _STATUS) > 0 and at.typed,
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "no-strike-for-repeated-miss", "not counting a repeated wrong guess"
        ),
        "It is a strike every time.",
        "Add the letter to the bad guesses even if it is there already.",
        parting=lambda at: _surplus(at, _STATUS) < 0 and _is_repeat(at),
    ),
    DialogMistake(
        causes.FORGETS.variant("forgetting-bad-guesses", "forgetting earlier bad guesses"),
        "The strikes go down.",
        "Start the bad guesses once, before the loop, and only add to them.",
        parting=lambda at: _surplus(at, _STATUS) < 0 and (_total(at.yours) or _was_hit(at)),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "not-recording-wrong-guess", "not recording a wrong guess before it is shown"
        ),
        "The strike is missing.",
        "Store the letter in the bad guesses, and then call show.",
        parting=lambda at: _surplus(at, _STATUS) < 0,
    ),
    DialogMistake(
        causes.FORGETS,
        "Letters that the mask showed already are hidden again.",
        "Make the mask once, before the loop, and update that one.",
        parting=lambda at: _hidden_letters(at) and _hidden_letters(at) <= set(at.typed[:-1]),
    ),
    DialogMistake(
        causes.FIRST_ONLY,
        "Only one copy of the letter is shown.",
        "Let update_mask make the new mask.",
        parting=lambda at: _hidden_letters(at) & set(at.yours),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant("not-updating-mask", "not updating the mask before it is shown"),
        "The new letter is missing.",
        "Store what update_mask returns, and then call show.",
        parting=_hidden_letters,
    ),
    DialogMistake(
        causes.CASE,
        "A guess that is typed as a capital counts as wrong.",
        "Let ask_for_guess do the asking.",
        parting=lambda at: at.starts(_MISS, _HIT) and at.typed[-1].isupper(),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "asking-twice-a-turn", "asking again before a guess is dealt with"
        ),
        "A guess is thrown away.",
        "Ask once in each turn, and keep the letter in a variable.",
        parting=lambda at: at.starts(_PROMPT, _HIT) or at.starts(_PROMPT, _MISS),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("declaring-win-too-soon", "declaring a win too soon"),
        "The mask still has a blank.",
        "Look at what your test for a win asks.",
        parting=lambda at: at.starts(_WIN, _GO_ON) or at.starts(_WIN, _LOSS),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("declaring-loss-too-soon", "declaring a loss too soon"),
        "There are not six strikes yet.",
        "Only wrong guesses count towards a loss, and it takes six.",
        parting=lambda at: at.starts(_LOSS, _GO_ON) or at.starts(_LOSS, _WIN),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("not-ending-at-win", "not ending the round at a win"),
        "It goes on when the mask is solved.",
        "Test for a win after the mask is updated, and return.",
        parting=lambda at: _goes_on(at, _WIN, last_line=_WIN),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant(
            "not-ending-at-loss", "not ending the round at the sixth strike"
        ),
        "It goes on after a loss.",
        "Test for a loss after the bad guess is added, and return.",
        parting=lambda at: _goes_on(at, _LOSS, last_line=_ANSWER),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant(
            "ending-round-early", "leaving the loop before the round is over"
        ),
        "It is neither won nor lost.",
        "Look for a return, a break or a loop's condition that ends it.",
        parting=lambda at: not at.yours and at.wanted.startswith((_GO_ON, _PROMPT)),
    ),
)
_ROUNDS_IN_TURN = (
    DialogMistake(
        causes.WRONG_VARIABLE.variant("words-out-of-order", "not playing the words in their order"),
        "This round has the wrong word.",
        "Give play_round the next word on each pass.",
        parting=lambda at: _surplus(at, _LENGTH),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant(
            "playing-two-rounds", "playing two rounds in one pass of the loop"
        ),
        "Each call of play_round plays.",
        "Call it once, and keep its result if you need it again.",
        parting=lambda at: at.starts(_OPENING, _AGAIN) or at.starts(_OPENING, _SCORE),
    ),
)
_GAME_MISTAKES = (
    *_ROUNDS_IN_TURN,
    DialogMistake(
        causes.CASE,
        '"NO" does not stop the game.',
        "Let wants_to_stop decide.",
        parting=lambda at: at.starts(_OPENING, _GOODBYE) and at.typed[-1] == "NO",
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("playing-after-no", 'playing on after "no"'),
        "Another round begins.",
        "Leave the loop when wants_to_stop says so.",
        parting=lambda at: at.starts(_OPENING, _GOODBYE) and at.typed[-1] == "no",
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant(
            "playing-without-words", "playing on when the words have run out"
        ),
        "A word is played again.",
        "Loop over the words once.",
        parting=lambda at: at.starts(_OPENING, _GOODBYE),
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant(
            "stopping-without-no", 'stopping for an answer that is not "no"'
        ),
        "There are words left to play.",
        "Leave the loop only when wants_to_stop(answer) is True.",
        parting=lambda at: at.starts(_GOODBYE, _OPENING) and at.typed,
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("running-past-last-word", "running past the last word"),
        "It asks the list for a word that is not there.",
        "The loop must also end when the words run out.",
        when=lambda got, *_: isinstance(got, IndexError),
    ),
)
_MATCH_MISTAKES = (
    *_ROUNDS_IN_TURN,
    DialogMistake(
        causes.CONSTANT.variant(
            "writing-example-names", "writing the example's names into the code"
        ),
        "The players can have any names.",
        "Take the names from players.",
        parting=_has_other_names,
    ),
    DialogMistake(
        causes.WRONG_VARIABLE.variant("wrong-turn", "losing track of whose turn it is"),
        "The wrong player is called.",
        "Work out the turn from the number of the round.",
        parting=lambda at: (
            at.ends("your turn.", "your turn.")
            and at.yours.partition(",")[0] in at.arguments[0]
            and at.yours.partition(",")[0] != at.wanted.partition(",")[0]
        ),
    ),
    DialogMistake(
        causes.MISSED_RULE.variant("win-not-scored", "a win that is missing from the score"),
        "The scores add up to too little.",
        "Keep the earlier wins, and add the new one before you print the score.",
        parting=lambda at: _surplus(at, _SCORE) < 0,
    ),
    DialogMistake(
        causes.MISSED_RULE.variant("counting-lost-round", "counting a lost round as a win"),
        "A score goes up though nobody won.",
        "Add 1 only when play_round returns True.",
        parting=lambda at: _surplus(at, _SCORE) > 0 and _WIN not in at.before[-1],
    ),
    DialogMistake(
        causes.STOPS_WRONGLY.variant("ending-match-early", "leaving the loop before the last word"),
        "There are words left to play.",
        "Return the wins when the loop has finished.",
        parting=lambda at: not at.yours and at.wanted.endswith("your turn."),
    ),
)


_STOPS_ON_N = (
    causes.TOO_LOOSE,
    'It also stops for "n", or for other text that only has "no" in it.',
    'Only "no" itself may stop the game. Compare the whole answer.',
)


def _asking_once() -> str:
    print()
    letter = input("What is your guess: ").strip()[:1].lower()
    print()
    return letter


def _not_storing_the_turn(word: str) -> None:
    show_opening(word)
    while True:
        play_turn(word, make_mask(word), "")
        show_outcome(word, make_mask(word), "")


def _keeping_one_bad_guess(word: str, mask: str, bad_guesses: str) -> list[str]:
    letter = ask_for_guess()
    is_right = letter_in_word(letter, word)
    state = [update_mask(mask, word, letter), bad_guesses if is_right else letter]
    print(guess_message(letter, word))
    show(*state)
    return state


def _if_for_elif(word: str, mask: str, bad_guesses: str) -> None:
    if is_solved(mask):
        show_outcome(word, mask, bad_guesses)
    show_outcome(word, make_mask(word), bad_guesses)


def _always(won: bool) -> object:
    """Return a play_round that plays as it should, and then returns won whatever happened."""
    return lambda word: [play_round(word), won][-1]


# ---- Exercises

EXERCISES = (
    Exercise(
        wants_to_stop,
        edge_cases=[(answer,) for answer in _ANSWERS],
        hints=[
            'There are four ways to write "no" in capitals and small letters. Make them one.',
            "Make the answer lower case first. Then one == is enough.",
        ],
        mistakes=[
            Mistake(
                causes.CASE,
                'Some ways of writing "no" with capitals do not stop the game.',
                "Put the answer into one case before you compare it.",
                [lambda answer: answer == "no"],
                when=lambda got, expected, answer: expected and got is False and answer != "no",
            ),
            Mistake(
                *_STOPS_ON_N,
                [
                    lambda answer: answer.lower().startswith("n"),
                    lambda answer: answer.lower().startswith("no"),
                ],
                when=lambda got, expected, answer: (
                    got is True and ("n" in answer.lower() or answer.lower() in "no")
                ),
            ),
            Mistake(
                causes.BACKWARDS.variant("stopping-unless-yes", 'stopping for anything but "yes"'),
                "Any other answer should play on.",
                'Test for "no", not for "yes".',
                [
                    lambda answer: answer.lower() != "yes",
                    lambda answer: answer.lower() not in ("y", "yes"),
                ],
            ),
            SpecialMistake(
                causes.BARE_OR.variant("condition-always-true", "a condition that is always true"),
                'Every answer stops the game, as with == "no" or "No".',
                "See that each side of an or is a whole comparison.",
                [lambda answer: True],
                vague=True,
                planted=False,
            ),
            SpecialMistake(
                causes.CASE.variant("never-true", "a comparison that can never be true"),
                'No answer stops the game, not even "no".',
                'After lower(), text can never equal "No"; after upper(), never "no".',
                [lambda answer: False],
                vague=True,
                planted=False,
            ),
        ],
    ),
    Exercise(
        play_round,
        edge_cases=[
            Case(("a",), ("a",)),
            Case(("at",), ("t", "a")),
            Case(("at",), ("z", "a", "t")),
            Case(("at",), ("A", "", " top")),
            Case(("at",), ("a", "a", "t")),
            Case(("cat",), _LOSE),
            Case(("cat",), ("c", *"zzzzzz")),
            Case(("noon",), ("o", *"vwxyz", "n")),
            Case(("cat",), ("c", "Peabody", "3", "a", "t")),
            Case(("zoo",), ("3", *_UNTIDY_WIN)),
            Case(("banana",), tuple("xnyazb")),
            Case(("keyboard",), tuple("kzezyzbzozaard")),
            Case(("cat",), ("c", "a", *"uvwx3?")),
            Case(("ox",), (*"o" * 12, "", "", "x")),
            *(
                Case((word,), tuple(sorted(word)))
                for word in ("blacksmith", "gunpowder", "fjqvxyz")
            ),
        ],
        weight=5,
        hints=[
            "Get the lines before the loop right first. check shows the first line that differs.",
            "Keep two variables up to date: the mask, and the bad guesses as one string.",
            "Each pass: play one turn, print its outcome, and return if the round is won or lost.",
            "If you wrote play_turn, store what it returns: mask, bad_guesses = play_turn(...)",
        ],
        mistakes=[
            Mistake(
                causes.OFF_BY_ONE,
                "The round goes on after the sixth strike.",
                "Test for a loss after the new bad guess is added.",
                [with_helpers(play_round, is_lost=lambda strikes: strikes > MAX_STRIKES)],
            ),
            Mistake(
                causes.OFF_BY_ONE,
                "The round is lost after only five strikes.",
                "It is the sixth strike that loses.",
                [with_helpers(play_round, is_lost=lambda strikes: strikes >= MAX_STRIKES - 1)],
            ),
            Mistake(
                causes.FORGETS,
                "Each guess starts again from an empty mask.",
                "Make the mask once, before the loop.",
                [
                    with_helpers(
                        play_round,
                        update_mask=lambda mask, word, c: update_mask(make_mask(word), word, c),
                    )
                ],
            ),
            SpecialMistake(
                causes.UNSTORED.variant("throwing-away-mask", "throwing away the new mask"),
                "update_mask returns a new mask, and nothing keeps it.",
                "Store what it returns in your mask variable.",
                [with_helpers(play_round, update_mask=lambda mask, word, letter: mask)],
                vague=True,
                planted=False,
            ),
            Mistake(
                causes.EMPTY.variant("empty-line-as-guess", "taking an empty line for a guess"),
                "An empty line should just ask again.",
                f"Let {ask_for_guess.__name__} do the asking.",
                [with_helpers(play_round, ask_for_guess=_asking_once)],
                planted=False,
            ),
            Mistake(
                causes.UNSTORED.variant("throwing-away-turn", "throwing away what a turn returns"),
                "play_turn changes only its own variables, so yours stay as they were.",
                "Store both results: mask, bad_guesses = play_turn(...)",
                [_not_storing_the_turn],
                planted=False,
            ),
            *_ROUND_MISTAKES,
        ],
    ),
    Exercise(
        play_game,
        edge_cases=[
            Case((["a"],), ("a", "no")),
            Case((["a"],), ("a", "yes")),
            Case((["a", "ox"],), ("a", "no")),
            Case((["a", "ox"],), ("a", "NO")),
            Case((["a", "ox"],), ("a", "yes", "o", "x", "yes")),
            Case((["ox", "a", "i"],), ("o", "x", "n", "a", "nope", "i", "no")),
            Case((["hen", "at", "i"],), (*_LOSE, "", "t", "a", "No")),
            Case((["a", "a"],), ("a", "y", "a", "y")),
            Case((["zoo", "keyboard"],), (*_UNTIDY_WIN, "no")),
            Case((["a", "i", "ox"],), ("a", "oh no", "i", "nO")),
            Case((_MANY_WORDS,), tuple(typed for word in _MANY_WORDS for typed in (word, "y"))),
        ],
        weight=4,
        hints=[
            "The welcome and the goodbye are printed once each, so they stand outside the loop.",
            "Loop over the words. play_round does all the work of one round.",
            "After each round: a blank line, the question, a blank line. break leaves the loop.",
        ],
        mistakes=[
            SpecialMistake(
                causes.STOPS_WRONGLY.variant("playing-after-no", 'playing on after "no"'),
                "Another round begins.",
                "Leave the loop when wants_to_stop says so.",
                [with_helpers(play_game, wants_to_stop=lambda answer: False)],
                vague=True,
            ),
            SpecialMistake(
                causes.STOPS_WRONGLY.variant(
                    "stopping-after-one-round", "stopping after one round, whatever the answer"
                ),
                "There are words left to play.",
                "Leave the loop only when wants_to_stop(answer) is True.",
                [with_helpers(play_game, wants_to_stop=lambda answer: True)],
                vague=True,
            ),
            Mistake(
                *_STOPS_ON_N,
                [with_helpers(play_game, wants_to_stop=lambda a: a.lower().startswith("n"))],
            ),
            Mistake(
                causes.CASE,
                '"NO" does not stop the game.',
                "Let wants_to_stop decide.",
                [with_helpers(play_game, wants_to_stop=lambda answer: answer == "no")],
                planted=False,
            ),
            *_GAME_MISTAKES,
        ],
    ),
    Exercise(
        play_match,
        edge_cases=[
            Case((_PLAYERS, ["a"]), ("a",)),
            Case((_PLAYERS, ["a", "ox"]), ("a", "o", "x")),
            Case((_PLAYERS, ["a", "i"]), (*_LOSE, "i")),
            Case((["Green", "Gold"], ["a", "i", "a"]), ("a", *_LOSE, "a")),
            Case((["Gold", "Red"], ["a", "a", "i", "at"]), ("a", "a", *_LOSE, "t", "a")),
            Case((["Gold", "Red"], ["a"] * 5), ("a",) * 5),
            Case((_PLAYERS, ["zoo", "a"]), (*_UNTIDY_WIN, "a")),
            Case((_PLAYERS, ["a", "a"]), (*_LOSE, *_LOSE)),
            Case((["de Gray", "B"], _MANY_WORDS), (*_LOSE, *_MANY_WORDS[1:])),
        ],
        weight=3,
        hints=[
            "Keep the wins in a list of two numbers, in the same order as the players.",
            "Number the rounds from 0. Then number % 2 is 0, 1, 0, 1: whose turn it is.",
            "play_round returns True for a win. Call it once for each word, in an if.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant("counting-lost-round", "counting a lost round as a win"),
                "The score goes up after every round.",
                "Use what play_round returns.",
                [with_helpers(play_match, play_round=_always(True))],
            ),
            SpecialMistake(
                causes.MISSED_RULE.variant("never-counting-win", "never counting a win"),
                "The score stays at 0.",
                "When play_round returns True, add 1 for the player whose turn it is.",
                [with_helpers(play_match, play_round=_always(False))],
                vague=True,
            ),
            SpecialMistake(
                causes.WRONG_VARIABLE.variant("wrong-turn", "losing track of whose turn it is"),
                "A win goes to the wrong player.",
                "Work out the turn for each round, and use it for the name and for the score.",
                when=lambda got, wins, *_: isinstance(got, list) and wins != got == [sum(wins), 0],
                conclusive=True,
            ),
            *_MATCH_MISTAKES,
        ],
    ),
)

DRILLS = (
    Exercise(
        show_opening,
        edge_cases=[("ox",), ("cat",), ("banana",), ("blacksmith",)],
        hints=[
            "It takes three prints, of which the last is empty, and then a call of show.",
            "length_message returns the second line. It does not print it.",
            'show needs a mask, which make_mask gives you, and the bad guesses so far: "".',
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE.variant("showing-secret", "showing the secret word"),
                "The player can read the word before the first guess.",
                "Give show what make_mask returns.",
                [with_helpers(show_opening, make_mask=str)],
            ),
        ],
    ),
    Exercise(
        play_turn,
        edge_cases=[
            *(Case(("ox", "__", ""), (typed,)) for typed in "oxz"),
            *(Case(("noon", "n__n", "za"), (typed,)) for typed in "onzq"),
            Case(("cat", "c__", "uvwxy"), ("", " Apple")),
        ],
        hints=[
            "Keep what ask_for_guess() returns in a variable, so that you ask only once.",
            "A right guess: mask = update_mask(...). A wrong one is added to bad_guesses.",
            "Print after the update, so that show has the new values. Then return the list.",
        ],
        mistakes=[
            Mistake(
                causes.UNSTORED.variant("throwing-away-mask", "throwing away the new mask"),
                "The new letter is missing from the mask.",
                "Store what update_mask returns in your mask variable, and then call show.",
                [with_helpers(play_turn, update_mask=lambda mask, word, letter: mask)],
            ),
            Mistake(
                causes.FORGETS,
                "A wrong guess replaces the earlier ones.",
                "Add it to the end of bad_guesses, with +=.",
                [_keeping_one_bad_guess],
            ),
        ],
    ),
    Exercise(
        show_outcome,
        edge_cases=[
            *(("ox", mask, bad) for mask in ("ox", "o_", "__") for bad in ("", "z", "abcde")),
            *(("ox", mask, "abcdef") for mask in ("o_", "__")),
            ("banana", "_a_a_a", "zzzzzz"),
        ],
        hints=[
            "There are three cases, so use if, elif and else.",
            "is_solved takes the mask. is_lost takes a number: how many bad guesses there are.",
        ],
        mistakes=[
            Mistake(
                causes.MIXED_TYPES,
                "is_lost takes a number of strikes, and bad_guesses is a string.",
                "Use len to count the bad guesses.",
                [with_helpers(show_outcome, len=str)],
            ),
            Mistake(
                causes.MISSED_RULE.variant("two-outcomes", "printing two outcomes"),
                "A player who has won is also told to keep trying.",
                "Join the three cases with if, elif and else, so that only one of them runs.",
                [_if_for_elif],
            ),
        ],
    ),
)

LESSON = Lesson(
    4,
    "04_round_and_match",
    "A round and a match",
    minutes=75,
    exercises=EXERCISES,
    drills=DRILLS,
    style_rules=("magic number", "function length"),
)
