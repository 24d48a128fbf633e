"""A student's own cells, in a real kernel."""

import pytest
from jupyter_client.manager import start_new_kernel

PATIENCE_SECONDS = 300
ENDLESS = {
    "print": "while True:\n    print('Keep trying...')",
    "one line": "while True:\n    print('*', end='')",
    "nothing": "while True:\n    print(end='')",
    "growing": "mask = ''\nwhile True: mask += '_' * 1000; print(mask)",
    "stderr": "import sys\nwhile True: print('no', file=sys.stderr)",
    "display": "while True:\n    display(7)",
    "caught": "while True:\n    try: print(1)\n    except Exception: pass",
}


@pytest.fixture(scope="module")
def run():
    """Return a function that runs a cell, and gives its printed text and its other outputs."""
    manager, client = start_new_kernel(startup_timeout=PATIENCE_SECONDS)

    def run_cell(source):
        outputs = []

        def show(message):
            if message["msg_type"] == "clear_output":
                outputs.clear()
            outputs.append(message["content"])

        client.execute_interactive(
            source,
            output_hook=show,
            stdin_hook=lambda _: client.input("e"),
            allow_stdin=True,
            stop_on_error=False,
            timeout=PATIENCE_SECONDS,
        )
        others = [each for each in outputs if "data" in each or "traceback" in each]
        return "".join(each.get("text", "") for each in outputs), others

    run_cell.first = run_cell(f"from wordgames import check\n{ENDLESS['print']}")
    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_it_is_on_from_the_cell_that_imports_the_coach(run):
    assert run.first[0] == "Keep trying...\n" * 10 + "...\n"
    assert "line 3: print('Keep trying...')" in "".join(run.first[1][-1]["traceback"])


@pytest.mark.parametrize("loop", ENDLESS)
def test_an_endless_loop_that_prints_is_stopped_and_leaves_little(run, loop):
    printed, [error] = run(ENDLESS[loop])
    assert len(printed) < 1000
    assert "line 2" in "".join(error["traceback"])
    assert run("print('next')") == ("next\n", [])


def test_a_long_loop_that_ends_is_only_cut_short_on_the_page(run):
    printed, [notice] = run("for number in range(100_000): print(number)")
    assert "hidden" in notice["data"]["text/plain"]
    assert len(printed) < 50_000
    assert printed.startswith("".join(f"{number}\n" for number in range(4900)))
    assert run("print(number)") == ("99999\n", [])


def test_a_long_game_is_never_hidden(run):
    printed, others = run("for turn in range(3):\n    print('-\\n' * 4000, end=input())")
    assert (printed, others) == (("-\n" * 4000 + "e") * 3, [])


def test_output_that_does_not_reach_the_page_is_left_alone(run):
    run("%%capture kept\nprint('x' * 1_000_000)")
    assert run("print(len(kept.stdout))") == ("1000001\n", [])


def test_a_limit_that_began_before_any_cell_does_not_count_twice():
    manager, client = start_new_kernel(extra_arguments=["--ext=wordgames.coach.live"])
    printed = []
    for source in ("pass", "while True: print('hello', 0)"):
        client.execute_interactive(source, output_hook=printed.append, timeout=PATIENCE_SECONDS)
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    texts = [each["content"]["text"] for each in printed if each["msg_type"] == "stream"]
    assert texts[-1].endswith("hello 0\n" * 10 + "...\n")
