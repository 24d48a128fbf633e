"""What a running notebook calls: check, hint, progress and the rest."""

from wordgames.coach.live.output_limit import limit_output
from wordgames.coach.live.syntax_errors import explain_syntax_errors

# `wordgames lab` and the site import this before the first cell. Elsewhere, a lesson's import does.
limit_output()
explain_syntax_errors()
