"""One round of Word Guess: one secret word, guessed to a win or a loss."""

from wordgames.guess.kit import GuessKit
from wordgames.guess.methods import BLANK
from wordgames.words.entries import Entry
from wordgames.words.letters import characters, guess_key, guess_keys, is_letter


class Round:
    """The state of a round. It does no input or output."""

    def __init__(
        self, entry: Entry, kit: GuessKit, *, own_keys: str = "", typed: bool = False
    ) -> None:
        self.entry = entry
        self.typed = typed  # True if a player chose the word, so it may be on no list.
        self.kit = kit
        self.own_keys = own_keys
        self.word = guess_keys(entry.text, own_keys)
        self.mask = kit.make_mask(self.word)
        self.guesses: list[str] = []
        self.bad_guesses: list[str] = []
        self.won = False
        self.lost = False
        self.gave_up = False

    @property
    def strikes(self) -> int:
        """The number of bad guesses so far."""
        return len(self.bad_guesses)

    @property
    def over(self) -> bool:
        """True once the round is won or lost."""
        return self.won or self.lost

    def guess(self, character: str) -> bool:
        """Play one lower-case character, and return True if the word has it."""
        key = guess_key(character, self.own_keys)
        self.guesses.append(key)
        if not is_letter(character) and character in self.entry.text:
            return True  # The 2 of R2D2 is on show already, so it cannot be a strike.
        if self.kit.letter_in_word(key, self.word):
            # A student's mask may be too short. That should not crash the next method too.
            mask = self.mask.ljust(len(self.word), BLANK)
            self.mask = self.kit.update_mask(mask, self.word, key)
            self.won = self.kit.is_solved(self.mask)
            return True
        self.bad_guesses.append(character)
        self.lost = self.kit.is_lost(self.strikes)
        return False

    def give_up(self) -> None:
        """End the round as a loss, unless it is over already."""
        if not self.over:
            self.gave_up = self.lost = True

    def shown(self) -> list[str]:
        """Return the mask a character at a time, with its spelling and punctuation back."""
        if len(self.mask) != len(self.word):
            return list(self.mask)  # A student's bug made this mask: let them see it as it is.
        return self._spell(self.mask)

    def answer(self) -> list[str]:
        """Return what `shown` gives once every letter is guessed."""
        return self._spell(self.word)

    def _spell(self, mask: str) -> list[str]:
        marks = iter(mask)
        shown = []
        for character in characters(self.entry.text):
            if is_letter(character):
                mark = next(marks)
                revealed = mark == guess_key(character, self.own_keys)
                shown.append(character if revealed else mark)
            else:
                shown.append(" " if character == BLANK else character)
        return shown
