# The public names. Editors read this file, and so does __init__.py.

from .coach.declarations import Mistake as Mistake
from .coach.exercise import Exercise as Exercise
from .coach.export.testing import run_tests as run_tests
from .coach.live.callbacks import guarded as guarded
from .coach.live.rehearsal import rehearse as rehearse
from .coach.style.review import review_style as review_style
from .coaching import check as check
from .coaching import fresh_copy as fresh_copy
from .coaching import hand_in as hand_in
from .coaching import hint as hint
from .coaching import my_functions as my_functions
from .coaching import progress as progress
from .coaching import ready as ready
from .coaching import restore as restore
from .coaching import solution as solution
from .coaching import write_program as write_program
from .course.race import race as race
from .errors import WordGamesError as WordGamesError
from .play import play_word_guess as play_word_guess
from .play import play_word_search as play_word_search
from .play import watch_placement as watch_placement
from .search.finder import find_word as find_word
from .search.puzzle import load_puzzle as load_puzzle
from .search.puzzle import make_puzzle as make_puzzle
from .words.reader import read_words as read_words
from .words.sources import pick_word as pick_word
