"""Learning Outlive."""

from scenes.outlive.lessons.horde import HORDE
from scenes.outlive.lessons.tribes import TRIBES

LESSONS = TRIBES, HORDE
