"""What a running notebook calls: check, hint, progress and the rest."""

from wordgames.coach.live.output_limit import limit_output
from wordgames.coach.live.syntax_errors import explain_syntax_errors

# Every lesson imports the coach in its first cell, so these two are on for all the others.
limit_output()
explain_syntax_errors()
