"""Word Guess in a terminal. The text and the blank lines are the handout's, exactly."""

import sys

from wordgames.guess import messages
from wordgames.guess.match import Match
from wordgames.guess.methods import length_message, wants_to_stop
from wordgames.guess.round import Round
from wordgames.words.letters import characters, lower


def play(match: Match, course_name: str = messages.HANDOUT_COURSE) -> None:
    """Play rounds until the player says no, the input ends, or Ctrl-C is pressed."""
    if match.shared_keys:  # The dialog is the handout's, so a note goes to the other stream.
        print(f"Note: {messages.shared_keys(match.shared_keys)}", file=sys.stderr)
    print(messages.welcome(course_name))
    try:
        while True:
            _play_turn(match)
            print()
            if wants_to_stop(_ask(messages.AGAIN_PROMPT)):
                break
    except (EOFError, KeyboardInterrupt):
        print()  # The cursor is still on the line of the prompt.
    print(messages.GOODBYE)


def _play_turn(match: Match) -> None:
    current = match.start_round()
    if match.players:
        print(messages.turn(match.player))
    _play_round(current, match)
    if match.players:
        print(messages.score(match.wins))


def _play_round(current: Round, match: Match) -> None:
    print(messages.INSTRUCTION)
    print(length_message(current.word))
    print()
    _show(current)
    while not current.over:
        letter = _computers_guess(match) if match.computer_plays else _ask_for_guess()
        print(messages.verdict(letter, current.guess(letter)))
        _show(current)
        if not current.over:
            print(f"\n{messages.KEEP_TRYING}\n")
    if current.won:
        print(f"\t{messages.WIN}")
    else:
        print(messages.LOSE)
        print(messages.reveal(current.entry.text))


def _show(current: Round) -> None:
    print(" ".join(current.shown()))
    print(f"Strikes: {current.strikes}\tBad Guesses: {' '.join(current.bad_guesses)}")


def _ask_for_guess() -> str:
    print()
    typed = ""
    while not typed:
        typed = _ask(messages.GUESS_PROMPT)
    return characters(lower(typed))[0]


def _computers_guess(match: Match) -> str:
    letter = match.advise().letter
    print(f"\n{messages.GUESS_PROMPT}{letter}\n")
    return letter


def _ask(prompt: str) -> str:
    answer = input(prompt)
    print()
    return answer.strip()
