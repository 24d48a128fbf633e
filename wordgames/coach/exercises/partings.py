"""Mistakes in the logic of the console loops, each told by the first line that goes wrong.

They need no source, and they are found even when another mistake comes later in the dialog.
"""

import re

from wordgames.coach import causes
from wordgames.coach.causes import Cause
from wordgames.coach.exercise import Mistake, Parting
from wordgames.guess.methods import BLANK
from wordgames.search.methods import STAR

# How the lines of the dialogs begin.
_OPENING, _LENGTH, _PROMPT = "Guess a letter", "The word you are", "What is your guess"
_HIT, _MISS, _STATUS = "YES!!", "Nope...", "Strikes: "
_WIN, _LOSS, _ANSWER, _GO_ON = "You WIN", "Too many guesses", "The word was", "Keep trying"
_AGAIN, _GOODBYE, _SCORE = "Do you want", "Game over", "Score: "
_CLAIM, _ALL_FOUND = "Enter word found", "All words found"


def _rule(name: str) -> Cause:
    return causes.MISSED_RULE._replace(name=name)


def _ending(name: str) -> Cause:
    return causes.STOPS_WRONGLY._replace(name=name)


def _total(line: str) -> int:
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


def _verdict(at: Parting, yours: str, wanted: str) -> bool:
    """Return True if the two lines end like this."""
    return at.yours.endswith(yours) and at.wanted.endswith(wanted)


def _wrongly_removed(at: Parting) -> str:
    """Return the word of a claim that should have been refused, or ""."""
    return at.wanted.split()[0].upper() if _verdict(at, " removed", " not found") else ""


def _stars(at: Parting) -> int:
    """Return how many stars too many a row of the student's board has."""
    same_row = len(at.yours) == len(at.wanted) and at.wanted[:2].isdigit()
    return at.yours.count(STAR) - at.wanted.count(STAR) if same_row else 0


def _has_other_names(at: Parting) -> bool:
    is_ours = at.starts(_SCORE, _SCORE) or _verdict(at, "your turn.", "your turn.")
    return is_ours and any(name in at.yours for name in {"Red", "Blue"} - set(at.arguments[0]))


# fmt: off
ROUND = (
    Mistake(_rule("counting a repeated right guess as a strike"), "It should cost nothing.",
            "Ask only whether the letter is in the word.",
            parting=lambda at: _surplus(at, _STATUS) > 0 and _was_hit(at) and _is_repeat(at)),
    Mistake(_rule("counting a right guess as a strike"), "The strikes go up after a hit.",
            "Update either the mask or the bad guesses: use if and else.",
            parting=lambda at: _surplus(at, _STATUS) > 0 and _was_hit(at)),
    Mistake(_rule("counting one wrong guess as several strikes"), "The strikes go up too fast.",
            "Add the letter to the bad guesses once for each turn.",
            parting=lambda at: _surplus(at, _STATUS) > 0 and at.typed),
    Mistake(_rule("not counting a repeated wrong guess"), "It is a strike every time.",
            "Add the letter to the bad guesses even if it is there already.",
            parting=lambda at: _surplus(at, _STATUS) < 0 and _is_repeat(at)),
    Mistake(causes.FORGETS._replace(name="forgetting earlier bad guesses"), "The strikes go down.",
            "Start the bad guesses once, before the loop, and only add to them.",
            parting=lambda at: _surplus(at, _STATUS) < 0 and (_total(at.yours) or _was_hit(at))),
    Mistake(_rule("not recording a wrong guess before it is shown"), "The strike is missing.",
            "Store the letter in the bad guesses, and then call show.",
            parting=lambda at: _surplus(at, _STATUS) < 0),
    Mistake(causes.FORGETS, "Letters that the mask showed already are hidden again.",
            "Make the mask once, before the loop, and update that one.",
            parting=lambda at: _hidden_letters(at) and _hidden_letters(at) <= set(at.typed[:-1])),
    Mistake(causes.FIRST_ONLY, "Only one copy of the letter is shown.",
            "Let update_mask make the new mask.",
            parting=lambda at: _hidden_letters(at) & set(at.yours)),
    Mistake(_rule("not updating the mask before it is shown"), "The new letter is missing.",
            "Store what update_mask returns, and then call show.",
            parting=_hidden_letters),
    Mistake(causes.CASE, "A guess that is typed as a capital counts as wrong.",
            "Let ask_for_guess do the asking.",
            parting=lambda at: at.starts(_MISS, _HIT) and at.typed[-1].isupper()),
    Mistake(_rule("asking again before a guess is dealt with"), "A guess is thrown away.",
            "Ask once in each turn, and keep the letter in a variable.",
            parting=lambda at: at.starts(_PROMPT, _HIT) or at.starts(_PROMPT, _MISS)),
    Mistake(_ending("declaring a win too soon"), "The mask still has a blank.",
            "Look at what your test for a win asks.",
            parting=lambda at: at.starts(_WIN, _GO_ON) or at.starts(_WIN, _LOSS)),
    Mistake(_ending("declaring a loss too soon"), "There are not six strikes yet.",
            "Only wrong guesses count towards a loss, and it takes six.",
            parting=lambda at: at.starts(_LOSS, _GO_ON) or at.starts(_LOSS, _WIN)),
    Mistake(_ending("not ending the round at a win"), "It goes on when the mask is solved.",
            "Test for a win after the mask is updated, and return.",
            parting=lambda at: _goes_on(at, _WIN, last_line=_WIN)),
    Mistake(_ending("not ending the round at the sixth strike"), "It goes on after a loss.",
            "Test for a loss after the bad guess is added, and return.",
            parting=lambda at: _goes_on(at, _LOSS, last_line=_ANSWER)),
    Mistake(_ending("leaving the loop before the round is over"), "It is neither won nor lost.",
            "Look for a return, a break or a loop's condition that ends it.",
            parting=lambda at: not at.yours and at.wanted.startswith((_GO_ON, _PROMPT))),
)
_ROUNDS_IN_TURN = (
    Mistake(causes.WRONG_VARIABLE._replace(name="not playing the words in their order"),
            "This round has the wrong word.", "Give play_round the next word on each pass.",
            parting=lambda at: _surplus(at, _LENGTH)),
    Mistake(_rule("playing two rounds in one pass of the loop"), "Each call of play_round plays.",
            "Call it once, and keep its result if you need it again.",
            parting=lambda at: at.starts(_OPENING, _AGAIN) or at.starts(_OPENING, _SCORE)),
)
GAME = (
    *_ROUNDS_IN_TURN,
    Mistake(causes.CASE, '"NO" does not stop the game.', "Let wants_to_stop decide.",
            parting=lambda at: at.starts(_OPENING, _GOODBYE) and at.typed[-1] == "NO"),
    Mistake(_ending('playing on after "no"'), "Another round begins.",
            "Leave the loop when wants_to_stop says so.",
            parting=lambda at: at.starts(_OPENING, _GOODBYE) and at.typed[-1] == "no"),
    Mistake(_ending("playing on when the words have run out"), "A word is played again.",
            "Loop over the words once.",
            parting=lambda at: at.starts(_OPENING, _GOODBYE)),
    Mistake(_ending('stopping for an answer that is not "no"'), "There are words left to play.",
            "Leave the loop only when wants_to_stop(answer) is True.",
            parting=lambda at: at.starts(_GOODBYE, _OPENING) and at.typed),
    Mistake(_ending("running past the last word"), "It asks the list for a word that is not there.",
            "The loop must also end when the words run out.",
            when=lambda got, *_: isinstance(got, IndexError)),
)
MATCH = (
    *_ROUNDS_IN_TURN,
    Mistake(causes.CONSTANT._replace(name="writing the example's names into the code"),
            "The players can have any names.", "Take the names from players.",
            parting=_has_other_names),
    Mistake(causes.WRONG_VARIABLE._replace(name="losing track of whose turn it is"),
            "The wrong player is called.", "Work out the turn from the number of the round.",
            parting=lambda at: _verdict(at, "your turn.", "your turn.")
            and at.yours.partition(",")[0] in at.arguments[0]
            and at.yours.partition(",")[0] != at.wanted.partition(",")[0]),
    Mistake(_rule("a win that is missing from the score"), "The scores add up to too little.",
            "Keep the earlier wins, and add the new one before you print the score.",
            parting=lambda at: _surplus(at, _SCORE) < 0),
    Mistake(_rule("counting a lost round as a win"), "A score goes up though nobody won.",
            "Add 1 only when play_round returns True.",
            parting=lambda at: _surplus(at, _SCORE) > 0 and _WIN not in at.before[-1]),
    Mistake(_ending("leaving the loop before the last word"), "There are words left to play.",
            "Return the wins when the loop has finished.",
            parting=lambda at: not at.yours and at.wanted.endswith("your turn.")),
)
SEARCH = (
    Mistake(_rule("accepting a word that is not on the list"), "The grid spells it by chance.",
            "Also ask whether the word is still hidden.",
            parting=lambda at: _wrongly_removed(at) not in ("", *at.arguments[1])),
    Mistake(_rule("accepting a word that was found already"), "It is removed a second time.",
            "Ask whether the word is among those that remain.",
            parting=lambda at: _wrongly_removed(at) and at.yours in at.before),
    Mistake(_rule("not checking where the word is"), "It is removed though the place is wrong.",
            "Give word_at the row, the column and the direction that were typed.",
            parting=_wrongly_removed),
    # The case before this one differs only in its capitals, and it has passed.
    Mistake(causes.CASE, "A word that is typed in small letters is not found.",
            "The grid and the keys of hidden are in capitals.",
            parting=lambda at: _verdict(at, " not found", " removed")
            and at.typed == ("at", "0", "a", "h")),
    Mistake(causes.CASE._replace(name="not showing the word as it was typed"), "Its case changes.",
            "Keep what was typed for the message, and a copy in capitals for the rest.",
            parting=lambda at: at.yours.lower() == at.wanted.lower()
            and (_verdict(at, " removed", " removed") or _verdict(at, " not found", " not found"))),
    Mistake(_rule("starring a letter that a hidden word needs"), "The board has a star too many.",
            "Give cells_to_clear the cells of the words that remain.",
            parting=lambda at: _stars(at) > 0 and " removed" in "".join(at.before)),
    Mistake(causes.FORGETS._replace(name="not starring the cells of words found earlier"),
            "A star is missing after the second word.", "Keep all the found cells in one list.",
            parting=lambda at: _stars(at) < 0 and "".join(at.before).count(" removed") > 1),
    Mistake(_ending("not ending when the last word is found"), "It asks for another word.",
            "Take each found word out of what the loop's condition looks at.",
            parting=lambda at: at.starts(_CLAIM, _ALL_FOUND)),
    Mistake(_ending("ending while a word is still hidden"), "It stops asking too soon.",
            "Repeat for as long as any word remains.",
            parting=lambda at: at.starts(_ALL_FOUND, _CLAIM)),
    Mistake(causes.CASE, "A letter that is typed in the other case is not known.",
            "Put what was typed into one case before you look it up.",
            when=lambda got, *_: isinstance(got, KeyError) and got.args[0] in ("H", "h", "at")),
    Mistake(_rule("not checking that the word is still hidden"), "It has no such key.",
            "Ask whether the word is among those that remain, before you take it out.",
            when=lambda got, expected, grid, hidden: isinstance(got, KeyError)
            and len(got.args[0]) > 1 and got.args[0].isupper()),
)
# fmt: on
