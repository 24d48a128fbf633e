import pytest
from IPython.core.interactiveshell import InteractiveShell

from wordgames.coach.live.syntax_errors import explain_syntax_errors

SLIPS = {
    "def f(word)\n    return 1": "ends in a colon",
    "if 1 > 2  # is it?\n    pass": "ends in a colon",
    "if x == '&&'\n    pass": "ends in a colon",
    "def f():\nreturn 1": "four more spaces",
    "x = 1\n    y = 2": "Take spaces away",
    "def f():\n    x = 1\n  return x": "does not line up",
    "def f():\n        x = 1\n\treturn x": "tabs",
    "if x = 1:\n    pass": "write ==",
    "if x == 1 and y = 1:\n    pass": "write ==",
    "if len(x) = 1:\n    pass": "write ==",
    "x + 1 = y": "put the name first",
    "if x:\n    pass\nelse if y:\n    pass": "Write `elif`",
    "if x:\n    pass\nelse y > 1:\n    pass": "takes no condition",
    "if x:\n    pass\ny = 1\nelse:\n    pass": "no `if` to belong to",
    "if x:\n    y = 1\n    elif y:\n        pass": "no `if` to belong to",
    "if x:\n    pass\nelif y >:\n    pass": "marked with ^",
    "If x > 1:\n    pass": "small letters",
    "def f():\n    Return 1": "small letters",
    "if x =< 1:\n    pass": "Use <=",
    "if x && y:\n    pass": "as words",
    "if x > 0 and < 5:\n    pass": "whole comparison",
    "count++": "count += 1",
    "class = 3": "another name",
    "def make mask(word):\n    pass": "no spaces",
    "for letter word:\n    pass": "the word `in`",
    "print('it's')": "apostrophe",
    'def f():\n    """Hello.""\n    return 1': "docstring",
    "print(len('a')\nx = 1": "not finished",
    "print(len('a')))": "no opening bracket",
    "x = [1, 2)": "no opening bracket",
    "print(\N{LEFT DOUBLE QUOTATION MARK}a\N{RIGHT DOUBLE QUOTATION MARK})": "pasted",
    "print 'a'": 'print("Hello")',
    "print('a' word)": "comma",
    "print(f'{word')": "each {",
    "def f():\n    x = 1\nreturn x": "not inside a function",
    "break": "inside a `for`",
    "2nd = 1": "start with a digit",
    "x = 'a' + \\n": "backslash",
    "x = 1 +": "marked with ^",
}


@pytest.fixture(scope="module")
def shell():
    shell = InteractiveShell.instance()
    explain_syntax_errors()
    yield shell
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("cell", SLIPS)
def test_a_slip_is_explained_under_pythons_own_message(shell, capsys, cell):
    shell.run_cell(cell)
    pythons, ours = capsys.readouterr().out.split("Python could not read")
    assert "Error" in pythons
    assert SLIPS[cell] in ours


@pytest.mark.parametrize("cell", ["1 + 1", "1 / 0", "eval('1 +')"])
def test_a_cell_that_python_could_read_is_left_alone(shell, capsys, cell):
    shell.run_cell(cell)
    assert "could not read" not in capsys.readouterr().out
