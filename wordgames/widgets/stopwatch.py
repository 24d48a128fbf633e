"""The timer of Word Search."""

import time


class Stopwatch:
    """It starts at the first move, since Run All shows a game long before anyone plays it."""

    def __init__(self) -> None:
        self._started: float | None = None
        self._stopped: float | None = None

    @property
    def running(self) -> bool:
        """True between the start and the stop."""
        return self._started is not None and self._stopped is None

    @property
    def seconds(self) -> float:
        """The time on the watch."""
        if self._started is None:
            return 0.0
        return (time.monotonic() if self._stopped is None else self._stopped) - self._started

    def start(self) -> None:
        """Start, unless that has happened already."""
        if self._started is None and self._stopped is None:
            self._started = time.monotonic()

    def stop(self) -> None:
        """Stop for good."""
        if self._stopped is None:
            self._stopped = time.monotonic()
