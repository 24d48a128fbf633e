"""Finding a student's name in the name of a file: it is what remains without the work's name."""

import re

from wordgames.coach.course import Course

# What people call their work, and the folders that they keep it in.
WORK_WORDS = (
    r"word[_ -]?(games?|guess|search)|hand[_ -]?in|lessons?|notebooks?|submissions?|solutions?"
    r"|assignments?|homework|hw|pa|lab|week|part|exercises?|projects?|work|answers?|code"
    r"|tests?|helpers?|main|games?|src|files|notes|untitled|archive|backup|copy([_ ]of)?|draft"
    r"|scratch|final|old|new|fresh|attempt|version|v|late|my(?=[_ ])"
    r"|20\d\d[_-]\d\d[_-]\d\d(-\d{6})?"  # a date, as in the name of hand_in()'s zip
)
GAP = r"[\s_.-]"
COPY_NUMBER = re.compile(r" ?\((\d+)\)$")  # what a browser or Google Drive adds to a second copy


class FileNames:
    """Reads names such as red_fox_02_letter_in_word, hw1_fox and fox_answers."""

    def __init__(self, course: Course) -> None:
        self.course = course
        lessons = [re.escape(lesson.name or lesson.stem) for lesson in course.lessons]
        topics = "|".join(sorted([*lessons, *course.marked], key=len, reverse=True))
        self._lesson = re.compile(rf"\d\d?_({'|'.join(lessons)})", re.IGNORECASE)
        self._topic = re.compile(
            rf"(^|{GAP}+)((lesson{GAP}?)?\d\d?{GAP})?({topics.replace('_', GAP)})(?![a-z])",
            re.IGNORECASE,
        )
        word = rf"({WORK_WORDS})({GAP}?\d{{1,2}})?"
        self._at_start = re.compile(rf"^({word}({GAP}+|$))+", re.IGNORECASE)
        self._at_end = re.compile(rf"({GAP}+{word})+$", re.IGNORECASE)

    def is_lesson(self, name: str) -> bool:
        """Return True if a name starts as a lesson's file name does."""
        return self._lesson.match(name) is not None

    def owner(self, stem: str) -> str:
        """Return the part of a name that does not name the work. It may be empty."""
        stem = COPY_NUMBER.sub("", stem)
        if topic := self._topic.search(stem):
            before, after = stem[: topic.start()], stem[topic.end() :]
            return self._trim(before) or self._trim(re.sub(rf"^{GAP}*\d\d?$", "", after))
        return self._trim(stem)

    def key(self, stem: str) -> str:
        """Return what tells owners apart. Google Drive numbers their files of the same name."""
        number = COPY_NUMBER.search(stem)
        return self.owner(stem).casefold() or (number[1] if number else "")

    def is_name_and_lesson(self, stem: str) -> bool:
        """Return True for a name such as fox_02_letter_in_word."""
        topic = self._topic.search(stem)
        return bool(topic and self._trim(stem[: topic.start()]))

    def _trim(self, text: str) -> str:
        return self._at_end.sub("", self._at_start.sub("", text.strip(" _-")))
