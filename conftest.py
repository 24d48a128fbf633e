"""Make nbval run each lesson in a scratch copy of its folder, because lessons write files."""

import shutil
import tempfile
from pathlib import Path

import nbval.plugin
import pytest
from nbval.kernel import RunningKernel

NOTEBOOKS = Path(__file__).parent / "notebooks"


class ScratchKernel(RunningKernel):
    """A kernel that starts among copies of a folder's notebooks, and removes them when it stops."""

    def __init__(self, kernel_name, cwd, startup_timeout):
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        for notebook in Path(cwd).glob("*.ipynb"):
            shutil.copy(notebook, self.scratch.name)
        super().__init__(kernel_name, self.scratch.name, startup_timeout)

    def stop(self):
        """Stop the kernel first: Windows cannot remove a folder that is in use."""
        super().stop()
        self.scratch.cleanup()


def pytest_configure(config):
    """Swap the kernel in, since nbval has no setting for the folder that it runs in."""
    patch = pytest.MonkeyPatch()
    patch.setattr(nbval.plugin, "RunningKernel", ScratchKernel)
    config.add_cleanup(patch.undo)


def pytest_ignore_collect(collection_path):
    """Keep nbval away from notebooks that are other tests' data."""
    if collection_path.suffix == ".ipynb" and NOTEBOOKS not in collection_path.parents:
        return True
    return None
