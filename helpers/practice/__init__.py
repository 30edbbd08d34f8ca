"""Checked exercises and quizzes. A lesson begins with `practice = for_lesson(1)`."""

from helpers.practice.lesson import Practice, for_lesson

__all__ = ["Practice", "for_lesson"]
