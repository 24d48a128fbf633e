"""A run of rounds: which word comes next, whose turn it is, and the score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from wordgames.errors import WordGamesError
from wordgames.guess.kit import GuessKit
from wordgames.guess.round import Round
from wordgames.guess.solver import Advice, Solver
from wordgames.words.builtin import builtin_words
from wordgames.words.entries import Entry
from wordgames.words.letters import guess_key, guess_keys, is_letter, lower, without_final_forms

COMPUTER = "Computer"  # A player of this name is the computer opponent.


def deal(entries: Sequence[Entry], rng: Random) -> Iterator[Entry]:
    """Yield the words for ever, in random order, with no repeat until all are used."""
    deck = list(entries)
    while True:
        last = deck[-1]
        rng.shuffle(deck)
        if deck[0] is last:  # A new deck should not start with the word just played.
            deck.reverse()
        yield from deck


def guessable(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries that have a letter to guess."""
    playable = [entry for entry in entries if guess_keys(entry.text)]
    if not playable:
        raise WordGamesError("There is no letter to guess. Give a word with a letter in it.")
    return playable


def player_names(players: Sequence[str]) -> tuple[str, ...]:
    """Return the names, once it is clear that the score can tell them apart."""
    if not isinstance(players, list | tuple) or not all(isinstance(p, str) for p in players):
        raise WordGamesError('Give the players as a list of names: players=["Red", "Blue"].')
    names = tuple(name.strip() for name in players)
    if "" in names or len(set(names)) < len(names):
        raise WordGamesError("A player's name is empty or repeated. Give each a different name.")
    return names


class Match:
    """Rounds one after another. Named players take them in turn.

    own_keys are the letters, such as ñ, that have a key of their own. A console has none, since
    its player may have no way to type them.
    """

    def __init__(
        self,
        entries: Sequence[Entry],
        rng: Random,
        players: Sequence[str] = (),
        kit: GuessKit | None = None,
        own_keys: str = "",
    ) -> None:
        self.entries = guessable(entries)
        self.players = player_names(players)
        self.kit = kit or GuessKit()
        self.own_keys = own_keys
        self._words = deal(self.entries, rng)
        self.rounds: list[Round] = []

    def start_round(self, entry: Entry | None = None) -> Round:
        """Begin the next player's round, on the next word or on one that was typed in."""
        secret = next(self._words) if entry is None else guessable([entry])[0]
        self.rounds.append(Round(secret, self.kit, own_keys=self.own_keys, typed=entry is not None))
        return self.rounds[-1]

    def hide_word(self, entry: Entry) -> Round:
        """Give a typed word to `next_player`. It replaces a round that has no guess yet."""
        secret = guessable([entry])[0]
        if self._untouched:
            self.rounds.pop()
        return self.start_round(secret)

    def advise(self) -> Advice:
        """Return the computer's advice for the latest round, from what a player can see."""
        current = self.rounds[-1]
        solver = self._wider_solver if current.typed else self.solver
        # These are the bad guesses, and any good one that a student's mask failed to show.
        not_shown = "".join(key for key in current.guesses if key not in current.mask)
        return solver.advise(current.mask, not_shown)

    @cached_property
    def shared_keys(self) -> dict[str, list[str]]:
        """Each key that reveals other letters of the list besides its own, and those letters."""
        shared = defaultdict(list)
        for letter in sorted(set(lower("".join(entry.text for entry in self.entries)))):
            key = guess_key(letter, self.own_keys)
            if is_letter(letter) and key != without_final_forms(letter):
                shared[key].append(letter)
        return dict(sorted(shared.items()))

    @cached_property
    def solver(self) -> Solver:
        """The computer player for the words of this match."""
        return Solver(guess_keys(entry.text, self.own_keys) for entry in self.entries)

    @cached_property
    def _wider_solver(self) -> Solver:
        """A typed word can be any word, so the computer also recalls the English that it knows."""
        words = [guess_keys(entry.text, self.own_keys) for entry in self.entries]
        if any(word.isascii() for word in words):
            words += [guess_keys(entry.text) for entry in builtin_words()]
        return Solver(words)

    @property
    def _untouched(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].guesses and not self.rounds[-1].over

    @property
    def next_player(self) -> str:
        """The name of whoever is next to begin guessing a word, or "" with no named players."""
        if self._untouched or not self.players:
            return self.player
        return self.players[len(self.rounds) % len(self.players)]

    @property
    def computer_plays(self) -> bool:
        """True if the latest round is the computer's."""
        return self.player.casefold() == COMPUTER.casefold()

    @property
    def player(self) -> str:
        """The name of whoever plays the latest round, or "" with no named players."""
        if not self.players:
            return ""
        return self.players[(len(self.rounds) - 1) % len(self.players)]

    @property
    def wins(self) -> dict[str, int]:
        """How many rounds each named player has won."""
        return {
            name: sum(played.won for played in self.rounds[seat :: len(self.players)])
            for seat, name in enumerate(self.players)
        }

    @property
    def streak(self) -> int:
        """How many rounds have been won since the last loss."""
        return self._streaks()[-1]

    @property
    def best_streak(self) -> int:
        """The most rounds that have been won in a row."""
        return max(self._streaks())

    def _streaks(self) -> list[int]:
        streaks = [0]
        for played in self.rounds:
            streaks.append(0 if played.lost else streaks[-1] + played.won)
        return streaks
