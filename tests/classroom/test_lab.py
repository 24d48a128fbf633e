"""`wordgames lab`, run from a built wheel, outside the checkout, with nothing activated."""

import json
import os
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from websocket import create_connection

from wordgames.classroom.handout import PACKAGE
from wordgames.classroom.lab import lab_arguments
from wordgames.course import COURSE

PATIENCE_SECONDS = 120
# The marks are made by Python, so that a terminal's echo of this line cannot pass for them.
WHERE_AM_I = (
    "import os, sys, wordgames; print(chr(1), sys.prefix, wordgames.__file__, os.getcwd(), chr(2))"
)


@pytest.mark.parametrize(("user", "allowed"), [(0, True), (1000, False)])
def test_allow_root_is_passed_only_as_root(user, allowed, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert ("--allow-root" in lab_arguments(COURSE, tmp_path, [])) == allowed


def test_the_users_own_flags_win(tmp_path):
    theirs = ["--notebook-dir", "elsewhere", "--ServerApp.default_url=/lab", "--allow-root"]
    theirs += ["--LabApp.extension_manager=pypi"]
    tabs, kernels, terminal, *rest = lab_arguments(COURSE, tmp_path, theirs)
    assert tabs.startswith("--LabApp.workspaces_dir")
    assert kernels.startswith("--ServerApp.kernel_spec_manager_class")
    assert terminal.startswith("--ServerApp.terminado_settings")
    assert rest == theirs


def test_a_misspelt_flag_gets_one_line_and_nothing_is_made(tmp_path):
    command = [sys.executable, "-m", "wordgames", "lab", tmp_path / "new", "--no-browsr"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    [line] = result.stderr.splitlines()
    assert "--no-browsr" in line
    assert result.returncode != 0
    assert not (tmp_path / "new").exists()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Build a source archive, and a wheel from that, and return the folder it is unpacked in."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "-o", folder, PACKAGE.parent], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    return folder / "installed"


def test_the_wheel_carries_the_lessons_the_data_and_the_javascript(installed):
    ours = [path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.*") if path.suffix != ".pyc"]
    assert {".js", ".css", ".txt", ".html"} <= {path.suffix for path in ours}
    for lesson in COURSE.lessons:
        ours += [Path("lessons", lesson.file_name), Path("lessons", "solutions", lesson.file_name)]
    assert [path for path in ours if not (installed / "wordgames" / path).exists()] == []


@pytest.fixture(scope="module")
def lab(installed, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    # Both of these would put another Python first.
    (home / ".bashrc").write_text(f"PATH={os.defpath}\n", encoding="utf-8")
    kernel = home / "data" / "kernels" / "python3" / "kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text('{"argv": ["another-python"], "display_name": "Other"}', encoding="utf-8")
    env = {name: os.environ[name] for name in ("SHELL", "SYSTEMROOT") if name in os.environ}
    env |= {"HOME": home, "USERPROFILE": home, "JUPYTER_DATA_DIR": home / "data"}
    env |= {"PATH": os.defpath, "PYTHONPATH": installed}
    command = [sys.executable, "-m", "wordgames", "lab", "--no-browser", "--port", "0"]
    process = psutil.Popen(command, cwd=home, env={key: str(env[key]) for key in env})
    try:
        yield server_details(process, home / "data" / "runtime") | {"home": home}
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)


def server_details(process, runtime):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        for opener in runtime.glob("jpserver-*-open.html"):
            details = opener.with_name(opener.name.replace("-open.html", ".json"))
            if "</html>" in (page := opener.read_text(encoding="utf-8")):
                return json.loads(details.read_text(encoding="utf-8")) | {"opener": page}
        time.sleep(0.1)
    pytest.fail("JupyterLab did not start.")


def ask(lab, path, token, data=b"{}"):
    request = Request(f"{lab['url']}{path}?token={token}", data=data)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as response:
        return json.load(response)


def connect(lab, path):
    url = f"{lab['url'].replace('http', 'ws', 1)}{path}?token={lab['token']}"
    return closing(create_connection(url, timeout=PATIENCE_SECONDS, http_no_proxy=["*"]))


def test_it_opens_on_the_first_lesson_in_the_home_folder(lab):
    folder = lab["home"] / "wordgames-lessons"
    assert Path(lab["root_dir"]) == folder
    assert sorted(folder.iterdir()) == [folder / lesson.file_name for lesson in COURSE.lessons]
    assert "/lab/tree/01_start_here.ipynb?token=" in lab["opener"]


def test_it_keeps_the_token_and_stays_on_loopback(lab):
    sockets = psutil.Process(lab["pid"]).net_connections()
    assert {each.laddr.ip for each in sockets} in ({"127.0.0.1"}, {"127.0.0.1", "::1"})
    with pytest.raises(HTTPError, match="403"):
        ask(lab, "api/kernels", token="")


def test_line_numbers_are_a_default_and_not_written_into_the_users_settings(lab):
    plugin = ask(lab, "lab/api/settings/@jupyterlab/notebook-extension:tracker", lab["token"], None)
    assert plugin["schema"]["properties"]["codeCellConfig"]["default"]["lineNumbers"] is True
    assert plugin["settings"] == {}


def test_the_kernel_is_our_python_with_the_wheel(lab, installed):
    kernel = ask(lab, "api/kernels", lab["token"])["id"]
    header = {"msg_id": "1", "msg_type": "execute_request", "version": "5.3"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    printed = ""
    with connect(lab, f"api/kernels/{kernel}/channels") as socket:
        socket.send(json.dumps(request | {"content": {"code": WHERE_AM_I, "silent": False}}))
        while "\2" not in printed:
            printed += json.loads(socket.recv())["content"].get("text", "")
    assert f"\1 {sys.prefix} {installed}" in printed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows's terminal drops the two marks")
def test_the_terminal_is_our_python_in_the_lessons_folder(lab, installed):
    terminal = ask(lab, "api/terminals", lab["token"])["name"]
    printed = ""
    with connect(lab, f"terminals/websocket/{terminal}") as socket:
        socket.send(json.dumps(["stdin", f'python -c "{WHERE_AM_I}"\r']))
        while "\2" not in printed:
            printed += str(json.loads(socket.recv())[1])
    assert f"\1 {sys.prefix} {installed}" in printed
    assert f"{lab['root_dir']} \2" in printed
