"""`wordgames course`. Imports are late, so that the console games start without them."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from wordgames.classroom.authoring import RELEASE_FILE
from wordgames.cli.flags import chosen_course
from wordgames.errors import WordGamesError

if TYPE_CHECKING:
    from wordgames.coach.course import Course, Lesson

SUMMARY = "start, test and hand out a course of your own"


def add_flags(command: ArgumentParser) -> None:
    """Declare the arguments."""
    actions = command.add_subparsers(metavar="ACTION", required=True)

    def add(name: str, action: Callable[[Namespace], int | None]) -> ArgumentParser:
        summary = action.__doc__
        parser = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        parser.set_defaults(action=action)
        return parser

    new, copy, test = add("new", _new), add("copy", _copy), add("test", _test)
    release, renew = add("release", _release), add("renew", _renew)
    for parser in (new, copy, release):
        parser.add_argument("course", type=Path, metavar="DIR", help="the course's folder")
    copy.add_argument("lesson", metavar="LESSON", help="a number or a name, such as 3")
    test.add_argument("course", nargs="?", type=Path, metavar="DIR", help="default: the built-in")
    release.add_argument("-o", "--out", type=Path, required=True, help="the folder for students")
    for parser in (test, renew):
        parser.add_argument("--lessons", nargs="+", metavar="LESSON", help="default: all")
    renew.add_argument("--no-run", action="store_true", help="leave the stored outputs as they are")


def run(options: Namespace) -> int | None:
    """Do what the flags ask for."""
    code: int | None = options.action(options)
    return code


def _new(options: Namespace) -> None:
    """Write a small course to start from."""
    from wordgames.classroom.authoring.writing import new_course
    from wordgames.course import COURSE

    new_course(COURSE, options.course)
    print(f"Made a course in {options.course}. Start with its course.toml. Then run:")
    print(f"  wordgames course test {_quoted(options.course)}")


def _copy(options: Namespace) -> None:
    """Copy a built-in lesson into your course, to edit it."""
    from wordgames.classroom.authoring.writing import copy_lesson
    from wordgames.course import COURSE

    path = copy_lesson(COURSE, options.course, options.lesson)
    print(f"Made {path}. List it in course.toml, in the place of its built_in line if it has one:")
    print(f'  [[lesson]]\n  notebook = "{path.relative_to(options.course).as_posix()}"')


def _test(options: Namespace) -> int:
    """Run every lesson, worked and untouched, and look for weak cases."""
    from wordgames.classroom.authoring.testing import CourseTest, Finding
    from wordgames.course import COURSE

    course = _authors_course(options)
    lessons = _chosen_lessons(course, options)
    test = CourseTest(course, COURSE)
    kinds: Counter[str] = Counter()

    def show(heading: str, findings: Iterable[Finding]) -> None:
        print(heading, flush=True)
        for finding in findings:
            kinds[finding.kind] += 1
            print(finding, flush=True)

    show(course.title, test.of_the_whole())
    for lesson in lessons:
        show(f"Lesson {lesson.number}: {lesson.title}", test.of(lesson))
    if kinds["FAILED"]:
        print("The course is not ready. Mend what is marked FAILED.")
        return 1
    print(f"The course passes{', but see the warnings' if kinds['warning'] else ''}.")
    return 0


def _release(options: Namespace) -> None:
    """Write what students get. No work of theirs is ever replaced."""
    from wordgames.classroom.handout import release

    course = _authors_course(options)
    result = release(course, options.out)
    print(f"Released {course.title} to {options.out}.")
    for label, paths in [("Added", result.added), ("Updated", result.updated)]:
        print(*(f"  {label} {path.relative_to(options.out)}\n" for path in paths), sep="", end="")
    for path in result.kept:
        print(
            f"  Kept {path.relative_to(options.out)}, which has been worked in, without your edit"
        )
    for note in result.notes:
        print(f"Note: {note}")
    print(f"Give students the whole folder. {RELEASE_FILE} must stay beside the notebooks.")


def _renew(options: Namespace) -> None:
    """For developers: store the built-in lessons' outputs, and derive their untouched copies."""
    from wordgames.classroom.authoring.writing import renew
    from wordgames.course import COURSE
    from wordgames.course.notebooks import PACKAGE, notebooks_folder

    if notebooks_folder().is_relative_to(PACKAGE):
        raise WordGamesError(
            "renew works in a checkout of wordgames. Your course does not need it."
        )
    for lesson in _chosen_lessons(COURSE, options):
        renew(COURSE, lesson, notebooks_folder(), run=not options.no_run)
        print(f"{lesson.file_name} is up to date.", flush=True)


def _authors_course(options: Namespace) -> "Course":
    course = chosen_course(options)
    if course.released:
        raise WordGamesError(
            f"{options.course} is the students' copy. Give the folder that holds course.toml."
        )
    return course


def _chosen_lessons(course: "Course", options: Namespace) -> list["Lesson"]:
    return list(map(course.find_lesson, options.lessons) if options.lessons else course.lessons)


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
