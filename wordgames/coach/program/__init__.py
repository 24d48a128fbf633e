"""From notebook to program: writing a student's work out as files, and running pytest on them."""

from wordgames.coach.program.testing import run_tests
from wordgames.coach.program.writing import write_program

__all__ = ["run_tests", "write_program"]
