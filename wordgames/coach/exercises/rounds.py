"""The exercises of lesson 4: the console loops of Word Guess."""

from wordgames.coach import causes
from wordgames.coach.answers.dialogs import ask_for_guess, play_game, play_match, play_round
from wordgames.coach.exercise import Case, Exercise, Mistake, with_helpers
from wordgames.coach.exercises import partings
from wordgames.guess.methods import MAX_STRIKES, make_mask, update_mask, wants_to_stop

_ANSWERS = ("no", "No", "NO", "nO", "n", "N", "o", "", "y", "yes", "on", "ok", "not", "know")
_NEAR_MISSES = (
    "nope",
    "No way",
    "oh no",
    "piano",
    "noo",
    "nono",
    "no!",
    "YES",
    "stop",
    "quit",
    "q",
)
_LOSE = tuple("uvwxyz")
# For "zoo". An answer may play its rounds without play_round, so each loop meets untidy typing.
_UNTIDY_WIN = ("", " Zebra", "3", "x", "x", "z", "o")
_PLAYERS = ["Red", "Blue"]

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


def _always(won: bool) -> object:
    return lambda word: [play_round(word), won][-1]


EXERCISES = (
    Exercise(
        wants_to_stop,
        edge_cases=[(answer,) for answer in _ANSWERS + _NEAR_MISSES],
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
                causes.BACKWARDS._replace(name='stopping for anything but "yes"'),
                "Any other answer should play on.",
                'Test for "no", not for "yes".',
                [
                    lambda answer: answer.lower() != "yes",
                    lambda answer: answer.lower() not in ("y", "yes"),
                ],
            ),
            Mistake(
                causes.BARE_OR._replace(name="a condition that is always true"),
                'Every answer stops the game, as with == "no" or "No".',
                "See that each side of an or is a whole comparison.",
                [lambda answer: True],
                vague=True,
                planted=False,
            ),
            Mistake(
                causes.CASE._replace(name="a comparison that can never be true"),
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
        dialog=True,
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
        ],
        hints=[
            "Get the lines before the loop right first. check shows the first line that differs.",
            "Keep two variables up to date: the mask, and the bad guesses as one string.",
            "Each pass: ask, update one variable, print three lines, test for a win and a loss.",
            '"Keep trying..." comes only if the round goes on, so print it after those tests.',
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
            Mistake(
                causes.UNSTORED._replace(name="throwing away the new mask"),
                "update_mask returns a new mask, and nothing keeps it.",
                "Store what it returns in your mask variable.",
                [with_helpers(play_round, update_mask=lambda mask, word, letter: mask)],
                vague=True,
                planted=False,
            ),
            Mistake(
                causes.EMPTY._replace(name="taking an empty line for a guess"),
                "An empty line should just ask again.",
                f"Let {ask_for_guess.__name__} do the asking.",
                [with_helpers(play_round, ask_for_guess=_asking_once)],
                planted=False,
            ),
            *partings.ROUND,
        ],
    ),
    Exercise(
        play_game,
        dialog=True,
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
        ],
        hints=[
            "The welcome and the goodbye are printed once each, so they stand outside the loop.",
            "Loop over the words. play_round does all the work of one round.",
            "After each round: a blank line, the question, a blank line. break leaves the loop.",
        ],
        mistakes=[
            Mistake(
                causes.STOPS_WRONGLY._replace(name='playing on after "no"'),
                "Another round begins.",
                "Leave the loop when wants_to_stop says so.",
                [with_helpers(play_game, wants_to_stop=lambda answer: False)],
                vague=True,
            ),
            Mistake(
                causes.STOPS_WRONGLY._replace(name="stopping after one round, whatever the answer"),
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
            *partings.GAME,
        ],
    ),
    Exercise(
        play_match,
        dialog=True,
        edge_cases=[
            Case((_PLAYERS, ["a"]), ("a",)),
            Case((_PLAYERS, ["a", "ox"]), ("a", "o", "x")),
            Case((_PLAYERS, ["a", "i"]), (*_LOSE, "i")),
            Case((["Green", "Gold"], ["a", "i", "a"]), ("a", *_LOSE, "a")),
            Case((["Gold", "Red"], ["a", "a", "i", "at"]), ("a", "a", *_LOSE, "t", "a")),
            Case((["Gold", "Red"], ["a"] * 5), ("a",) * 5),
            Case((_PLAYERS, ["zoo", "a"]), (*_UNTIDY_WIN, "a")),
        ],
        hints=[
            "Keep the wins in a list of two numbers, in the same order as the players.",
            "Number the rounds from 0. Then number % 2 is 0, 1, 0, 1: whose turn it is.",
            "play_round returns True for a win. Call it once for each word, in an if.",
        ],
        mistakes=[
            Mistake(
                causes.MISSED_RULE._replace(name="counting a lost round as a win"),
                "The score goes up after every round.",
                "Use what play_round returns.",
                [with_helpers(play_match, play_round=_always(True))],
            ),
            Mistake(
                causes.MISSED_RULE._replace(name="never counting a win"),
                "The score stays at 0.",
                "When play_round returns True, add 1 for the player whose turn it is.",
                [with_helpers(play_match, play_round=_always(False))],
                vague=True,
            ),
            Mistake(
                causes.WRONG_VARIABLE._replace(name="losing track of whose turn it is"),
                "A win goes to the wrong player.",
                "Work out the turn for each round, and use it for the name and for the score.",
                when=lambda got, wins, *_: isinstance(got, list) and wins != got == [sum(wins), 0],
                conclusive=True,
            ),
            *partings.MATCH,
        ],
    ),
)
