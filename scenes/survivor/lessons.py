"""Learning Survivor."""

from scenes.lessons.lesson import Lesson

LESSONS: tuple[Lesson, ...] = ()
