"""Learning Outlive."""

from scenes.games.outlive.lessons.horde import HORDE
from scenes.games.outlive.lessons.tribes import TRIBES

LESSONS = TRIBES, HORDE
