"""Our course: one numbered file a lesson, and practice.toml. Its notebooks are in notebooks/."""

from pathlib import Path

from wordgames.coach.course import Course, Lesson
from wordgames.course import (
    lesson_01_start_here,
    lesson_02_letter_in_word,
    lesson_03_the_mask,
    lesson_04_round_and_match,
    lesson_05_assemble_word_guess,
    lesson_06_grids,
    lesson_07_placing_words,
    lesson_08_finding_words,
    lesson_09_assemble_word_search,
    lesson_10_teach_the_computer,
    lesson_11_notebook_to_program,
    lesson_13_project_word_guess,
    lesson_14_project_word_search,
    notebooks,
)

COURSE = Course(
    title="wordgames",
    lessons=(
        lesson_01_start_here.LESSON,
        lesson_02_letter_in_word.LESSON,
        lesson_03_the_mask.LESSON,
        lesson_04_round_and_match.LESSON,
        lesson_05_assemble_word_guess.LESSON,
        lesson_06_grids.LESSON,
        lesson_07_placing_words.LESSON,
        lesson_08_finding_words.LESSON,
        lesson_09_assemble_word_search.LESSON,
        lesson_10_teach_the_computer.LESSON,
        lesson_11_notebook_to_program.LESSON,
        Lesson(12, "12_play", "Play", minutes=10),
        lesson_13_project_word_guess.LESSON,
        lesson_14_project_word_search.LESSON,
    ),
    short_name="CS139",
    our_practice=Path(__file__).with_name("practice.toml").read_text(encoding="utf-8"),
    read_handout=notebooks.read_handout,
    read_worked=notebooks.read_worked,
    recipe=("wordgames.coaching:load_course",),
)
