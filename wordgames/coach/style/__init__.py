"""Reviewing the style of a student's code by the handouts' rubric."""

from wordgames.coach.style.code import Note
from wordgames.coach.style.review import review_style
from wordgames.coach.style.rubric import review_source, score_notes

__all__ = ["Note", "review_source", "review_style", "score_notes"]
