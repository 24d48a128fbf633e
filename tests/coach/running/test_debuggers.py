"""pdb, any other trace function, and JupyterLab's debugger in a real kernel."""

import io
import sys
from itertools import count

import pytest
from jupyter_client.manager import start_new_kernel

from tests.coach.running.test_limits import ENDLESS
from tests.coach.student import run_cell
from wordgames import check, guarded, rehearse
from wordgames.coach.running.calling import run_guarded

PATIENCE_SECONDS = 300
COUNT = """\
def count_letter(letter, word):
    count = 0
    for character in word:
        if character == letter:
            {pause}
            count {change} 1
    return count
"""


def count_letter(pause="pass", change="+="):
    return run_cell(COUNT.format(pause=pause, change=change))["count_letter"]


@pytest.fixture
def type_at_pdb(monkeypatch):
    """Return a function that queues commands for Python's own pdb, and not for pytest's."""
    import pdb

    def set_trace():
        pdb.Pdb(nosigint=True, readrc=False).set_trace(sys._getframe(1))

    monkeypatch.setattr(sys, "breakpointhook", set_trace)
    return lambda *commands: monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(commands)))


@pytest.fixture
def lines_seen():
    """Follow the test with a trace function, which notes the lines that cells run."""
    seen, before = [], sys.gettrace()

    def follow(frame, event, argument):
        if frame.f_code.co_filename.startswith("<cell"):
            seen.append(frame.f_lineno)
            return follow
        return None

    sys.settrace(follow)
    yield seen
    after = sys.gettrace()
    sys.settrace(before)
    assert after is follow


@pytest.mark.parametrize("pause", ["breakpoint()", "import pdb; pdb.Pdb().set_trace()"])
def test_a_breakpoint_changes_no_verdict(type_at_pdb, pause):
    type_at_pdb("q")
    assert check(count_letter(pause)).status == "passed"
    assert check(count_letter(pause, "=")).cause == check(count_letter("pass", "=")).cause


def test_breakpoint_stops_once_in_the_call_that_failed(type_at_pdb, capsys):
    type_at_pdb("p 'stopped in', word", "q", "p 'again'")
    report = check(count_letter("breakpoint()", "="))
    printed = capsys.readouterr().out
    assert f"('stopped in', {report.case.arguments[1]!r})" in printed
    assert "'again'" not in printed
    assert "input()" not in printed


def test_stepping_past_the_end_shows_none_of_our_code(type_at_pdb, capsys):
    type_at_pdb(*["n"] * 40)
    tracing = sys.gettrace()
    check(count_letter("breakpoint()"))
    printed = capsys.readouterr().out
    assert "--Return--" in printed
    assert ".py(" not in printed
    assert sys.gettrace() is tracing


def test_pdb_and_a_rehearsed_game_each_get_their_own_typing(type_at_pdb, capsys):
    game = run_cell("def game():\n    name = input('Who? ')\n    breakpoint()\n    print(input())")
    type_at_pdb("p name", "c")
    assert rehearse(game["game"], typing=["Red", "Blue"]).output == "Who? Blue\n"
    assert "'Red'" in capsys.readouterr().out


def test_breakpoint_is_skipped_in_a_callback_where_nobody_could_type(type_at_pdb, capsys):
    type_at_pdb()
    assert guarded(count_letter("breakpoint()"))("a", "banana") == 3
    assert capsys.readouterr().out == ""


def test_another_trace_function_sees_every_line_but_few_calls(lines_seen):
    function = count_letter()
    lines_seen.clear()
    assert check(function).status == "passed"
    assert set(lines_seen) == set(range(1, 8))
    assert lines_seen.count(2) <= 4


def test_another_trace_function_sees_a_callback_and_a_rehearsal(lines_seen):
    function = count_letter()
    guarded(function)("a", "a")
    rehearse(function, "a", "a")
    assert lines_seen.count(6) == 2


@pytest.mark.parametrize("shape", ["one line", "bare except", "helper", "recursion"])
def test_a_loop_is_still_stopped_beside_another_trace_function(lines_seen, shape):
    function = run_cell(ENDLESS[shape])["f"]
    assert run_guarded(function, steps=5000, debugger="if running").stuck


class DebuggedKernel:
    """A kernel, spoken to as JupyterLab does when its debugger is on."""

    def __init__(self, client):
        self.client, self.numbers = client, count(1)
        self.ask("initialize", adapterID="", linesStartAt1=True, pathFormat="path")
        self.ask("attach")
        self.ask("configurationDone")

    def ask(self, command, **arguments):
        request = {"type": "request", "seq": next(self.numbers), "command": command}
        message = self.client.session.msg("debug_request", request | {"arguments": arguments})
        self.client.control_channel.send(message)
        return self.client.get_control_msg(timeout=PATIENCE_SECONDS)["content"].get("body")

    def run(self, code, breakpoints=(), moves=()):
        """Run a cell, and return its output and the line and `word` at each stop."""
        source = {"path": self.ask("dumpCell", code=code)["sourcePath"]}
        self.ask("setBreakpoints", source=source, breakpoints=[{"line": n} for n in breakpoints])
        cell, moves, output, stops = self.client.execute(code), iter(moves), "", []
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE_SECONDS)
            content = message["content"]
            output += content.get("text", "") + content.get("data", {}).get("text/plain", "")
            if content.get("event") == "stopped":
                thread = content["body"]["threadId"]
                frame = self.ask("stackTrace", threadId=thread)["stackFrames"][0]
                word = self.ask("evaluate", expression="word", frameId=frame["id"])["result"]
                stops.append((frame["line"], word))
                self.ask(next(moves, "continue"), threadId=thread)
            is_ours = message["parent_header"].get("msg_id") == cell
            if is_ours and content.get("execution_state") == "idle":
                return output, stops


@pytest.fixture(scope="module")
def kernel():
    manager, client = start_new_kernel(startup_timeout=PATIENCE_SECONDS)
    debugged = DebuggedKernel(client)
    debugged.run("from wordgames import check")
    yield debugged
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_jupyterlabs_debugger_stops_in_the_failing_call_and_steps(kernel):
    code = COUNT.format(pause="pass", change="=") + "check(count_letter)"
    output, stops = kernel.run(code, breakpoints=[2], moves=["next"])
    (first_line, word), (second_line, _), *others = stops
    assert (first_line, second_line) == (2, 3)
    assert f", {word})" in output
    assert len(others) <= 2
    assert "WARNING" not in output


def test_jupyterlabs_debugger_still_stops_after_a_check(kernel):
    code = COUNT.format(pause="pass", change="+=") + "check(count_letter)\nword = 'after'\nword"
    output, stops = kernel.run(code, breakpoints=[10])
    assert "passed all" in output
    assert stops == [(10, "'after'")]


def test_an_endless_loop_is_stopped_after_stepping_out_of_a_helper(kernel):
    helper = "def helper(word):\n    return word\n"
    code = "def make_mask(word):\n    helper(word)\n    while True:\n        pass\ncheck(make_mask)"
    output, stops = kernel.run(helper + code, breakpoints=[2], moves=["stepOut"])
    assert "never finished" in output
    assert len(stops) == 2
