"""The parts that turn a notebook's functions into a program with files and arguments."""


def clean_words(lines: list[str]) -> list[str]:
    """Return a new list of the lines in lower case, without end spaces or blank lines."""
    words = []
    for line in lines:
        word = line.strip().lower()
        if word != "":
            words.append(word)
    return words


def file_argument(argv: list[str]) -> str:
    """Return the first argument after the program's own name, or "" if there is none."""
    if len(argv) > 1:
        return argv[1]
    return ""


def output_name(input_name: str) -> str:
    """Return the name of the file that the grid for this input file goes to."""
    return "output_" + input_name
