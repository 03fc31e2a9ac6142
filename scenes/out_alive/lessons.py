"""Learning Out Alive."""

from scenes.lessons.lesson import Lesson

LESSONS: tuple[Lesson, ...] = ()
