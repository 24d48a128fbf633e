"""Word Guess as a widget."""

from collections.abc import Sequence

from wordgames.errors import WordGamesError
from wordgames.guess import messages, methods
from wordgames.guess.kit import GuessKit
from wordgames.guess.match import Match
from wordgames.guess.methods import MAX_STRIKES, length_message
from wordgames.guess.round import Round
from wordgames.lineup import Lineup, Problem
from wordgames.search.puzzle import Puzzle
from wordgames.widgets.base import Actions, State, script, styles
from wordgames.widgets.keyboard import keys_for_list, keys_for_round
from wordgames.widgets.puzzle_settings import Settings, new_puzzle
from wordgames.widgets.word_game import WordGameWidget
from wordgames.widgets.word_menu import WordMenu
from wordgames.words.builtin import LEVELS, builtin_words
from wordgames.words.entries import Entry, WordList
from wordgames.words.letters import guess_key, is_right_to_left, is_turkish, own_keys
from wordgames.words.seeds import seeded

LONGEST_TYPED_WORD = 60
# Every typed word gets this note, since a note on its own letters would give them away.
TYPED_WORD_NOTE = "A letter with no key here is revealed by its plain one, as ñ is by n."
DETAILS_LATER = "The details would give the word away, so they show when the round is over."


class GuessWidget(WordGameWidget):
    """A match of Word Guess, for one player, for several, or against the computer."""

    _esm = script("forms.js", "words.js", "worksheet.js", "monster.js", "keyboard.js", "guess.js")
    _css = styles("forms.css", "monster.css", "guess.css")

    def __init__(
        self,
        words: WordList | None = None,
        *,
        seed: int | None = None,
        players: Sequence[str] = (),
        kit: GuessKit | None = None,
        lineup: Lineup | None = None,
        course_name: str = messages.HANDOUT_COURSE,
    ) -> None:
        self._rng = seeded(seed)
        self._kit = kit or GuessKit()
        self._menu = WordMenu(words)
        self._start_match(words, players)
        if course_name != messages.HANDOUT_COURSE:  # Outside its own class, it means nothing.
            self._status.insert(0, messages.welcome(course_name))
        super().__init__(lineup)

    @property
    def round(self) -> Round:
        """The round on show."""
        return self.match.rounds[-1]

    def actions(self) -> Actions:
        """Return what the player can do, by name."""
        return super().actions() | {
            "guess": self._guess,
            "hint": self._hint,
            "give_up": self._give_up,
            "again": self._again,
            "hide_word": self._hide_word,
            "computer": self._computer_move,
            "options": self._choose,
        }

    def puzzle_to_print(self) -> Puzzle:
        """Return a word search of the list in play."""
        return new_puzzle(self._menu.in_play, Settings(), seed=None)

    def before_answers_show(self) -> None:
        """Give up a round that has begun, since the list would tell its word."""
        if self.round.guesses and not self.round.typed:
            self._give_up()

    def _start_match(self, words: WordList | None, players: Sequence[str]) -> None:
        words = builtin_words() if words is None else words
        texts = [entry.text for entry in words]
        self.match = Match(words, self._rng, players, self._kit, own_keys(texts))
        self._turkish = is_turkish(texts)
        self._list_keys = keys_for_list(self.match.solver.letter_order + self.match.own_keys)
        self._list_notes = words.quiet_notes
        self.match.start_round()
        self._open_round()

    def _open_round(self) -> None:
        self._keys = keys_for_round(self.round.word, self._list_keys)
        self._advised = ""
        if self.match.computer_plays:
            self._say("It is the computer's turn. It sees only what you see.")
        else:
            call = [messages.turn(self.match.player)] if self.match.players else []
            self._say(*call, messages.INSTRUCTION, length_message(self.round.word))

    def _say(self, *lines: str) -> None:
        self._status = list(lines)
        self._headline = ""
        if self.round.over:
            self._headline = self._ending()
            self._status += [self._headline, messages.reveal(self.round.entry.text)]
            self._status += [messages.score(self.match.wins)] if self.match.players else []

    def _ending(self) -> str:
        if self.match.computer_plays:
            return "The computer got it." if self.round.won else "The computer is beaten!"
        if self.round.gave_up:
            return "You gave up."
        return messages.WIN if self.round.won else messages.LOSE

    @property
    def _persons_turn(self) -> bool:
        return not self.round.over and not self.match.computer_plays

    @property
    def _move(self) -> list[int]:
        return [len(self.match.rounds), len(self.round.guesses)]

    def _guess(self, letter: str) -> None:
        key = guess_key(letter, self.match.own_keys)
        if not self._persons_turn:
            return
        if key in self.round.guesses:
            self._say(f"You have tried {key} already.")
        elif key in self._keys:
            self._advised = ""
            self._say(messages.verdict(key, self.round.guess(key)))

    def _hint(self) -> None:
        if self._persons_turn:
            advice = self.match.advise()
            self._advised = advice.letter
            self._say(f"{advice.explain(turkish=self._turkish)}.")

    def _computer_move(self, move: list[int]) -> None:
        # Each open view of the widget asks for the move, and only the first must get it.
        if move != self._move or self.round.over or not self.match.computer_plays:
            return
        if len(self.round.guesses) >= len(self._keys):  # A student's bug can leave no way to end.
            self.round.give_up()
            self._say()
            return
        advice = self.match.advise()
        reason = f"{advice.explain(turkish=self._turkish)}."
        self._say(reason, messages.verdict(advice.letter, self.round.guess(advice.letter)))

    def _give_up(self) -> None:
        if self._persons_turn:
            self.round.give_up()
            self._advised = ""
            self._say()

    def _again(self) -> None:
        if self.round.over:
            self.match.start_round()
            self._open_round()

    def _hide_word(self, word: str, clue: str = "") -> None:
        text = " ".join(word.split())
        if len(text) > LONGEST_TYPED_WORD:
            raise WordGamesError(f"That is too long. Type up to {LONGEST_TYPED_WORD} characters.")
        if self.round.guesses and not self.round.over:
            raise WordGamesError("This round has begun. Finish it or give up, then type a word.")
        self.match.hide_word(Entry(text, clue.strip()))
        self._open_round()

    def _choose(self, choice: str, text: str | None = None, players: Sequence[str] = ()) -> None:
        words = self._menu.words(choice, text)
        self._start_match(words, players)
        self._menu.keep(choice, words)

    def describe(self) -> State:
        """Return everything that the browser draws. The word is in it only after the round."""
        current = self.round
        return {
            **self._describe_round(),
            "keys": [[key, self._key_state(key)] for key in self._keys],
            "status": self._status,
            "headline": self._headline,
            "result": "won" if current.won else "lost" if current.lost else "",
            "cheer": current.lost if self.match.computer_plays else current.won,
            "streak": self.match.streak,
            "best_streak": self.match.best_streak,
            "score": list(self.match.wins.items()),
            "player": self.match.player,
            "next_player": self.match.next_player,
            "computer_move": self._move if self.match.computer_plays and not current.over else None,
            "menu": self._menu.describe(),
            "notes": [*self._list_notes, *self._key_notes(), *self._mask_notes()],
        }

    def _describe_round(self) -> State:
        current, spaced = self.round, self._kit.spaced
        level = self._menu.choice if self._menu.choice in LEVELS and not current.typed else ""
        return {
            "mask": current.shown(),
            "answer": current.answer() if current.over else None,
            # Tiles need no spaces, so a student's own spaced gets a line to show its work in.
            "mask_line": None if spaced is methods.spaced else spaced(current.mask),
            "right_to_left": is_right_to_left(current.word),
            "turkish": self._turkish,
            "clue": current.entry.clue,
            "theme": current.entry.theme,
            "level": level,
            "strikes": current.strikes,
            "max_strikes": MAX_STRIKES,
            "bad_guesses": spaced("".join(current.bad_guesses)),
            "begun": bool(current.guesses),
        }

    def _key_state(self, key: str) -> str:
        if key in self.round.guesses:
            return "bad" if key in self.round.bad_guesses else "good"
        return "advised" if key == self._advised else ""

    def _key_notes(self) -> list[str]:
        if self.round.typed:
            return [TYPED_WORD_NOTE]
        return [messages.shared_keys(self.match.shared_keys)] if self.match.shared_keys else []

    def describe_problem(self, problem: Problem) -> str:
        """Keep back a problem's call and its values for as long as the word is a secret."""
        return problem.report if self.round.over else f"{problem.summary}\n{DETAILS_LATER}"

    def _mask_notes(self) -> list[str]:
        marks, letters = len(self.round.mask), len(self.round.word)
        if marks == letters:
            return []
        return [
            f"The mask has length {marks}, but the word has length {letters}. "
            "Run check on make_mask and update_mask."
        ]

    def text_lines(self) -> list[str]:
        """Return the round as the console shows it."""
        state = self.state
        about = [f"{name.title()}: {state[name]}" for name in ("theme", "clue") if state[name]]
        strikes = f"Strikes: {state['strikes']}    Bad Guesses: {state['bad_guesses']}"
        score = [messages.score(self.match.wins)] if state["score"] and not state["result"] else []
        mask = " ".join(state["mask"])
        return ["Word Guess", *about, *state["status"], "", mask, strikes.rstrip(), *score, ""]
