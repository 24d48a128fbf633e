"""Opening JupyterLab on the lessons."""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

from wordgames.classroom.handout import is_authors_folder, release, student_folder
from wordgames.classroom.resuming import TABS_FOLDER, folder_to_open, remember, start_page
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError

# A shell's start-up files often put another Python first (conda's, for one), so skip them.
PLAIN_SHELL_FLAGS = {"bash": "--norc", "zsh": "--no-rcs", "fish": "--no-config"}
# With one of these, JupyterLab prints an answer and starts nothing.
QUESTION_FLAGS = {
    "--version",
    "--help-all",
    "--generate-config",
    "--show-config",
    "--show-config-json",
}
# Line numbers on, since feedback cites them, and no news pop-up. A user's own settings still win.
CONFIG_FOLDER = Path(__file__).resolve().parent / "jupyter"
DEFAULT_SETTINGS = CONFIG_FOLDER / "labconfig" / "default_setting_overrides.json"


class CoachedKernels(KernelSpecManager):
    """Starts Python with the limit on output, for a student who skips the import cell."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        """Return how to start a kernel."""
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == NATIVE_KERNEL_NAME:
            spec.argv.append("--ext=wordgames.coach.live")
        return spec


def open_lab(
    course: Course, folder: Path | None, *, solutions: bool, jupyter_args: list[str]
) -> int:
    """Hand out the missing lessons, run JupyterLab until it is closed, and return its status."""
    _prefer_this_python()
    _add_our_defaults()

    from jupyter_server.serverapp import aliases, flags
    from jupyterlab.labapp import LabApp

    _check_flags(jupyter_args, known=[*LabApp.flags, *LabApp.aliases, *flags, *aliases])
    if QUESTION_FLAGS.intersection(jupyter_args):
        return subprocess.call([sys.executable, "-m", "jupyterlab", *jupyter_args])
    folder = student_folder(folder or folder_to_open(course))
    print(_prepare(course, folder, solutions=solutions))
    print("Keep this window open while you work. To stop, press Ctrl-C twice.", flush=True)
    try:
        arguments = lab_arguments(course, folder, jupyter_args)
        server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
        # Terminals open here. Not earlier, since a flag may name a file by a relative path.
        os.chdir(server.root_dir)
        server.start()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    return 0


def _prepare(course: Course, folder: Path, *, solutions: bool) -> str:
    """Bring the folder up to date, and return the line that says so."""
    if is_authors_folder(course, folder):
        return f"Opening the worked notebooks of {course.title}, for you to edit."
    changes = release(course, folder, solutions=solutions)
    remember(course, folder)
    changed = (
        f"{len(changes.updated)} untouched ones renewed" if changes.updated else "none was changed"
    )
    return f"Your lessons are in {folder} (new files: {len(changes.added)}; {changed})."


def lab_arguments(course: Course, folder: Path, jupyter_args: list[str]) -> list[str]:
    """Return JupyterLab's command line. Its token and its loopback address stay as they are."""
    page = "/lab" if is_authors_folder(course, folder) else start_page(course, folder)
    ours = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={page}",
        f"--LabApp.workspaces_dir={folder / TABS_FOLDER}",
        # Otherwise the Extensions sidebar asks PyPI for its list.
        "--LabApp.extension_manager=readonly",
        f"--ServerApp.kernel_spec_manager_class={__name__}.{CoachedKernels.__name__}",
        f"--ServerApp.terminado_settings=shell_command={_plain_shell()}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    # Jupyter refuses a setting that is given twice, and the user's choice should win.
    chosen = {_setting(argument) for argument in jupyter_args}
    return [argument for argument in ours if _setting(argument) not in chosen] + jupyter_args


def _check_flags(jupyter_args: list[str], known: list[object]) -> None:
    """Refuse a misspelt flag in one line, where JupyterLab would answer with twenty."""
    for argument in jupyter_args:
        name = argument.partition("=")[0].removeprefix("--")
        is_plain_flag = argument.startswith("--") and "." not in name
        if is_plain_flag and name not in (*known, "", "help-all", "version"):
            raise WordGamesError(
                f"Neither wordgames lab nor JupyterLab has a flag --{name}. "
                "Check its spelling, or see: wordgames lab --help"
            )


def _setting(argument: str) -> str:
    """Return the setting that a flag sets: allow_root for --allow-root or --X.allow_root=1."""
    name = argument.partition("=")[0].rpartition(".")[2].lstrip("-").replace("-", "_")
    return "root_dir" if name == "notebook_dir" else name


def _plain_shell() -> str:
    if sys.platform == "win32":
        return "powershell.exe -NoProfile"
    shell = os.environ.get("SHELL") or "/bin/sh"
    return f"{shlex.quote(shell)} {PLAIN_SHELL_FLAGS.get(Path(shell).name, '')}".strip()


def _add_our_defaults() -> None:
    folders = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIG_FOLDER)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))


def _prefer_this_python() -> None:
    """Do for kernels and terminals what activating the environment would have done."""
    ours = [sysconfig.get_path("scripts"), str(Path(sys.executable).parent)]
    os.environ["PATH"] = os.pathsep.join([*dict.fromkeys(ours), *os.get_exec_path()])
    # Otherwise a "python3" kernel that some other install left in the home folder could win.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
