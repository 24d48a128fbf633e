"""Results that are right but for their order, their spaces, their case or their wording."""

import re
from collections import Counter
from difflib import SequenceMatcher

from wordgames.coach.diagnosis import causes
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt, expected_trials
from wordgames.coach.running.comparing import freeze

SENTENCE_LENGTH = 12  # characters
SIMILAR = 0.75  # on a scale from 0 to 1


def wrong_order(attempt: Attempt) -> Diagnosis | None:
    """Every wrong result has the right items."""
    pairs = [(got.result, expected.result) for got, expected in attempt.failures]
    if attempt.exercise.dialog or not all(isinstance(wanted, str | list) for _, wanted in pairs):
        return None
    every_pair = zip(attempt.trials, expected_trials(attempt.exercise), strict=False)
    sequences = (pair for pair in every_pair if isinstance(pair[1].result, str | list))
    if all(got.result == expected.result[::-1] for got, expected in sequences):
        return Diagnosis(
            causes.BUILT_BACKWARDS, "", "Add each new piece to the end, not to the front."
        )
    if not attempt.exercise.in_place and all(
        isinstance(got, list) and Counter(map(freeze, got)) == Counter(map(freeze, wanted))
        for got, wanted in pairs
    ):
        return Diagnosis(causes.ORDER, "", "Go through the items in the order that is asked for.")
    return None


def wrong_text(attempt: Attempt) -> Diagnosis | None:
    """Every wrong result is nearly the right string."""
    pairs = [(got.result, expected.result) for got, expected in attempt.failures]
    if not all(type(got) is str and type(wanted) is str for got, wanted in pairs):
        return None
    if all("{" in got for got, _ in pairs):
        return Diagnosis(causes.NO_F, "The {braces} come out as typed.", "Put f before the quote.")
    if all(got.startswith("['") for got, wanted in pairs if wanted) and pairs[-1][1]:
        return Diagnosis(causes.UNJOINED, "The brackets and quotes show.", "Join the letters.")
    if all("".join(got.split()) == "".join(wanted.split()) for got, wanted in pairs):
        return Diagnosis(causes.SPACING, "", "Compare the two, space by space.")
    if all(len(wanted) > SENTENCE_LENGTH and is_reworded(got, wanted) for got, wanted in pairs):
        return Diagnosis(causes.WORDING, "", "Compare the two, character by character.")
    if all(got.lower() == wanted.lower() for got, wanted in pairs):
        return Diagnosis(causes.CASE, "", "Look up which case the exercise asks for.")
    return None


def is_reworded(got: str, wanted: str) -> bool:
    """Return True for two versions of one sentence that have the same numbers in them."""
    same_numbers = re.findall(r"\d+", got) == re.findall(r"\d+", wanted)
    same_start = got.strip()[:1].lower() == wanted.strip()[:1].lower()
    ratio = SequenceMatcher(None, got[: 2 * len(wanted)].lower(), wanted.lower()).ratio()
    return same_numbers and same_start and ratio > SIMILAR
