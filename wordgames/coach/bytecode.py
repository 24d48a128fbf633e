"""Two common slips, found in compiled code. Python's own prompt keeps no text to edit."""

import dis
from itertools import pairwise

from wordgames.coach import edits
from wordgames.coach.diagnosis import Diagnosis
from wordgames.coach.repairs import SLIPS
from wordgames.coach.source import definition
from wordgames.coach.trial import Attempt


def slips_in_bytecode(attempt: Attempt) -> Diagnosis | None:
    """Find a string method that is not called, or whose result is thrown away."""
    if definition(attempt.function) or not hasattr(attempt.function, "__code__"):
        return None
    latest = ""  # the name that was last looked up for a call
    for instruction, following in pairwise(dis.get_instructions(attempt.function)):
        # From Python 3.12, an attribute that is about to be called is marked with NULL.
        is_called = instruction.opname == "LOAD_METHOD" or "NULL" in instruction.argrepr
        if instruction.opname == "LOAD_ATTR" and not is_called:
            if instruction.argval in edits.NO_ARGUMENT_METHODS:
                return _slip(edits.call_method)
        elif is_called and not latest:
            latest = instruction.argval
        elif following.opname.startswith(("POP_", "STORE_", "RETURN_")):
            if following.opname == "POP_TOP" and latest in edits.STRING_METHODS:
                return _slip(edits.keep_result)
            latest = ""
    return None


def _slip(edit: object) -> Diagnosis:
    repair = next(repair for repair in SLIPS if repair.edit is edit)
    return Diagnosis(repair.cause, repair.what, repair.next_step)
