"""What a running notebook calls: check, hint, progress and the rest."""

from wordgames.coach.live.output_limit import limit_output

# Every lesson imports the coach in its first cell, so from there on its page is safe.
limit_output()
