"""The lighting for each round. It darkens as the game goes on, so that campfires stand out."""

from typing import NamedTuple

from game.table.paint.landscape import Lighting
from game.table.theme import Colour


class Light(NamedTuple):
    first_round: int
    lighting: Lighting
    rock: tuple[Colour, Colour]
    """In the sun, and in shade."""
    snow: tuple[Colour, Colour]
    meadow: tuple[Colour, Colour]
    """What the ground's own colours are multiplied by, far and near."""


MORNING = Light(
    first_round=1,
    lighting=Lighting(
        sky=("#1b4a7c", "#3f86b0", "#9ccbd0", "#fbe3ae"),
        haze="#cfe0d2",
        far="#5f89ac",
        near="#15402f",
        ground=("#6f9a48", "#7ba24c"),
        cloud="#fff3dc70",
        orb="#fffbe6",
        orb_at=(0.2, 0.2),
        aura="#ffe9a8d0",
        shade=("#ffd9a0", 0.05),
    ),
    rock=("#8f9fba", "#586f9c"),
    snow=("#fff6e6", "#b5c8e8"),
    meadow=("#ffffff", "#ffffff"),
)
AFTERNOON = Light(
    first_round=5,
    lighting=MORNING.lighting._replace(
        sky=("#2c4a80", "#7f8cb0", "#f4c896", "#ffd98c"),
        haze="#f2d3a4",
        far="#7f80a8",
        near="#213c28",
        ground=("#7c9a44", "#86a24c"),
        cloud="#ffe2b080",
        orb_at=(0.2, 0.25),
        aura="#ffd070f0",
        shade=("#ffb860", 0.1),
    ),
    rock=("#c2a4a0", "#6a6a9a"),
    snow=("#ffecc4", "#bcb8dc"),
    meadow=("#ffe8b4", "#f0d0b0"),
)
SUNDOWN = Light(
    first_round=10,
    lighting=MORNING.lighting._replace(
        sky=("#1a1f4c", "#63407a", "#e2705c", "#ffb46c"),
        haze="#e89a84",
        far="#6c5288",
        near="#161f2c",
        ground=("#5c8048", "#7ba24c"),
        cloud="#ffb08a68",
        orb="#fff2c8",
        orb_at=(0.2, 0.32),
        aura="#ff9a48ff",
        stars=50,
        shade=("#6a3048", 0.16),
    ),
    rock=("#b8707e", "#4c4078"),
    snow=("#ffc8a4", "#9484bc"),
    meadow=("#d4aca0", "#8c84a4"),
)


def light_in(round_number: int) -> Light:
    return next((light for light in (SUNDOWN, AFTERNOON) if round_number >= light.first_round), MORNING)
