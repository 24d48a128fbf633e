"""What compiled code tells about a function. Python's own prompt keeps no text to read."""

import dis
import inspect
import re
from itertools import pairwise

from wordgames.coach.diagnosis.edits import slips
from wordgames.coach.diagnosis.repairs import SLIPS
from wordgames.coach.report import Diagnosis
from wordgames.coach.running.cases import Attempt
from wordgames.coach.running.functions import Function, definition, family


def instructions(function: Function) -> list[dis.Instruction]:
    """Return the steps that Python compiled a function to. One of Python's own has none."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return list(dis.get_instructions(code)) if code else []


def parameter_uses(function: Function) -> dict[str, str]:
    """Return what is first done with each parameter: "read", "overwritten" or "nothing"."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    uses = dict.fromkeys(code.co_varnames[: code.co_argcount] if code else (), "nothing")
    for step in instructions(function):
        # From Python 3.13 one step can do two things, such as STORE_FAST_LOAD_FAST.
        actions = re.findall(r"(LOAD|STORE)_(?:FAST|DEREF|CLOSURE)", step.opname)
        names = step.argval if isinstance(step.argval, tuple) else [step.argval]
        for action, name in zip(actions, names, strict=False):
            if uses.get(name) == "nothing":
                uses[name] = "read" if action == "LOAD" else "overwritten"
    return uses


def may_return_from_loop(function: Function) -> bool:
    """Return False if there are for loops and none has a return. A while loop leaves no mark."""
    loops = [
        [other.opname for other in steps if step.offset < other.offset < step.argval]
        for steps in map(instructions, family(function))
        for step in steps
        if step.opname == "FOR_ITER"
    ]
    return not loops or any(name.startswith("RETURN_") for loop in loops for name in loop)


def slips_in_bytecode(attempt: Attempt) -> Diagnosis | None:
    """Find a string method that is not called, or whose result is thrown away."""
    if definition(attempt.function):
        return None
    latest = ""  # the name that was last looked up for a call
    for instruction, following in pairwise(instructions(attempt.function)):
        # From Python 3.12, an attribute that is about to be called is marked with NULL.
        is_called = instruction.opname == "LOAD_METHOD" or "NULL" in instruction.argrepr
        if instruction.opname == "LOAD_ATTR" and not is_called:
            if instruction.argval in slips.NO_ARGUMENT_METHODS:
                return _slip(slips.call_method)
        elif is_called and not latest:
            latest = instruction.argval
        elif following.opname.startswith(("POP_", "STORE_", "RETURN_")):
            if following.opname == "POP_TOP" and latest in slips.STRING_METHODS:
                return _slip(slips.keep_result)
            latest = ""
    return None


def _slip(edit: object) -> Diagnosis:
    repair = next(repair for repair in SLIPS if repair.edit is edit)
    return Diagnosis(repair.cause, repair.what, repair.next_step)
