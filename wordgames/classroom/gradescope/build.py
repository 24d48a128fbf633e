"""Writing the zip that Gradescope makes an autograder from."""

import hashlib
import io
import json
import stat
import sys
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path

from wordgames.classroom.gradescope.run import COURSE_FOLDER, SETTINGS_FILE
from wordgames.classroom.grading.request import choose_lessons, choose_weights
from wordgames.coach.course import Course
from wordgames.errors import WordGamesError
from wordgames.files import read_folder, write_file

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
SCRIPTS = ("setup.sh", "run_autograder")
WHEEL_FILE = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
NOT_NEEDED = "jupyterlab"  # It is most of the download, and grading opens no browser.


def build_autograder(
    course: Course,
    out: Path,
    *,
    lessons: Sequence[str] = (),
    weights: Sequence[float] | None = None,
    overwrite: bool = False,
) -> str:
    """Write the zip, and say what to do with it."""
    if out.suffix.lower() != ".zip":
        raise WordGamesError(f"Gradescope takes a zip. Give a name such as {out.stem}.zip.")
    chosen = [lesson.stem for lesson in choose_lessons(course, lessons)]
    settings = {
        "loader": course.recipe[0],
        "lessons": chosen,
        "weights": choose_weights(course, weights),
    }
    # A checkout on Windows may have given the scripts line ends that bash cannot read.
    files = {name: (HERE / name).read_bytes().replace(b"\r\n", b"\n") for name in SCRIPTS}
    files[SETTINGS_FILE] = json.dumps(settings).encode()
    files["python-version"] = "{}.{}".format(*sys.version_info).encode()
    files |= _wheel(Course.from_recipe(course.recipe[:1]))
    for name, data in (read_folder(course.folder) if course.folder else {}).items():
        if course.folder and (course.folder / name).resolve() != out.resolve():
            files[f"{COURSE_FOLDER}/{name}"] = data
    write_file(out, _zipped(files), overwrite=overwrite)
    return (
        f"Wrote {out}, which grades {', '.join(chosen)}.\nIn Gradescope, make a Programming "
        "Assignment with 100 autograder points, and upload this zip as its autograder."
    )


def _wheel(built_in: Course) -> dict[str, bytes]:
    """Return the running package as a wheel, by its name. It may be in no package index."""
    files = {
        f"wordgames/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    # In a checkout, the lessons are outside the package.
    files |= {f"wordgames/lessons/{name}": data for name, data in built_in.handout.items()}
    files |= {f"wordgames/lessons/solutions/{name}": data for name, data in built_in.worked.items()}
    version = metadata.version("wordgames")
    needs = [each for each in metadata.requires("wordgames") or [] if "extra ==" not in each]
    about = ["Metadata-Version: 2.1", "Name: wordgames", f"Version: {version}"]
    about += [f"Requires-Dist: {each}" for each in needs if not each.startswith(NOT_NEEDED)]
    info = f"wordgames-{version}.dist-info"
    files |= {f"{info}/METADATA": "\n".join(about).encode(), f"{info}/WHEEL": WHEEL_FILE.encode()}
    record = [f'"{name}",sha256={_digest(data)},{len(data)}\n' for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return {f"wordgames-{version}-py3-none-any.whl": _zipped(files)}


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the permissions count even from Windows.
            member.external_attr = (stat.S_IFREG | (0o755 if name in SCRIPTS else 0o644)) << 16
            archive.writestr(member, contents, zipfile.ZIP_DEFLATED)
    return data.getvalue()
