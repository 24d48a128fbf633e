"""Naming an option in a message, for the command line and for a notebook at once."""


def option(name: str, *values: str | int) -> str:
    """Return the flag with each value that may help, and the first of them as a Python call.

    >>> option("column", 2, "all")
    '--column 2 or --column all (in Python, read_words(path, column=2))'
    """
    flags = " or ".join(f"--{name} {value}" for value in values)
    return f"{flags} (in Python, read_words(path, {name}={values[0]!r}))"
