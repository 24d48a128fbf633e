"""Keeping edited code, and varied calls, from changing a file that nobody meant them to."""

import re
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

from wordgames.coach.running.functions import Function, family

_CHANGERS = {"write_text", "write_bytes", "touch", "rename", "unlink", "mkdir", "makedirs", "rmdir"}
_CHANGERS |= {"shutil", "rmtree", "subprocess", "system"}
_WRITING_MODE = re.compile(r"[wax][bt+]*|r[bt]?\+[bt]?")


def may_change_files(function: Function) -> bool:
    """Return True if a function, or a helper of it, names a way to write or to delete a file."""
    codes = (getattr(member, "__code__", None) for member in family(function))
    words = {word for code in codes if code for word in _words_in(code)}
    opens_to_write = "open" in words and any(map(_WRITING_MODE.fullmatch, words))
    return opens_to_write or {"os", "remove"} <= words or not words.isdisjoint(_CHANGERS)


def open_to_read(file: str, mode: str = "r", *others: Any, **options: Any) -> Any:
    """Stand in for open(), since an edit can give it another mode."""
    if set(mode) - set("rbt"):
        raise PermissionError
    return Path(file).open(mode, *others, **options)


def _words_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _words_in(constant)
        elif isinstance(constant, str) and _WRITING_MODE.fullmatch(constant):
            yield constant
