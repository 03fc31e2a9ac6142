"""Learning Ravine."""

from scenes.lessons.lesson import Lesson

LESSONS: tuple[Lesson, ...] = ()
