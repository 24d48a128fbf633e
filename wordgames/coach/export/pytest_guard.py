"""pytest with the loop guard on, so that an endless loop fails one test and shows its line."""

import sys
from collections.abc import Generator

import pytest

from wordgames.coach.running.calling import Outcome
from wordgames.coach.running.failures import describe_failure
from wordgames.coach.running.limits import Guard, Stopped

SHARE_OF_THE_TIME_FOR_ONE_TEST = 0.1


class LoopGuard:
    """A pytest plugin that watches the import of the test file, and each test."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, object, object]:
        """Stop a loop that runs as soon as the program is imported."""
        with Guard(self._seconds, steps=sys.maxsize):
            return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_pyfunc_call(self) -> Generator[None, object, object]:
        """Run one test, and fail it in plain words if it had to be stopped."""
        guard = Guard(self._seconds, steps=sys.maxsize)
        try:
            with guard:
                return (yield)
        except Stopped:
            pass  # Failing in here would add our own frames to the report.
        pytest.fail(describe_failure(Outcome(stuck=guard.stuck)), pytrace=False)


def run_pytest(arguments: list[str], seconds: float) -> int:
    """Run pytest, and return its exit code."""
    return pytest.main(arguments, plugins=[LoopGuard(seconds * SHARE_OF_THE_TIME_FOR_ONE_TEST)])


if __name__ == "__main__":
    _, time_limit, *pytest_arguments = sys.argv
    del sys.argv[1:]  # A program that starts when it is imported would take these for its own.
    sys.exit(run_pytest(pytest_arguments, float(time_limit)))
