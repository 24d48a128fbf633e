"""The one error that this package raises on purpose."""


class WordGamesError(Exception):
    """A refusal. Its message is one line that names the cause and the remedy."""

    def _render_traceback_(self) -> list[str]:
        """Make a notebook show the message alone: our own frames would only distract."""
        return [f"WordGamesError: {self}"]
