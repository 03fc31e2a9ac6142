"""The crash site: the time of day, the weather, and what the party has built."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import FRect

from game.host.games.ravine.spots import SHELTER, Figure, Mat
from game.rules.ravine.night.shelter import has_cover, places
from game.rules.ravine.view import View
from game.table import theme
from game.table.campfire import campfire
from game.table.nodes import Control, Entrance, Node, Pose, Spray, backdrop, centre_of, fading
from game.table.paint import sprays
from game.table.paint.canvas import Canvas
from game.table.paint.landscape import DAY, MOONLIT, OVERCAST, SUNRISE, SUNSET, Lighting
from game.table.paint.picture import Picture
from game.table.paint.tokens import Drawing, person
from game.table.theme import Layer
from scenes.games.ravine.layout import MEADOW, PLANE_ACROSS, Layout
from scenes.games.ravine.scenery.valley import Valley
from scenes.match.board import BoardContext

_EVENING = SUNSET._replace(ground=("#54492f", "#2a2320"))
MOODS = (_EVENING, MOONLIT, DAY, OVERCAST, SUNRISE)
_WEATHER: dict[str, tuple[Spray, ...]] = {
    "clear": (sprays.FIREFLIES,),
    "rain": (sprays.RAIN,),
    "sleet": (sprays.SLEET,),
    "storm": (sprays.DOWNPOUR, sprays.WIND),
    "wind": (sprays.WIND,),
}
_FADE_SECONDS, _WALK_SECONDS = 1.0, 1.1

# Across from the fire, which is in the middle.
_SHELTERS, _CAVE = (255, 400), 548
_ROUND_THE_FIRE = (-76, 76, -116, 116, -156, 156)
_IN_THE_WOODS = (-130, 150, -40, 60, 110, -90)
_PLANE_SIZE, _SHELTER_SIZE, _CAVE_SIZE = (396, 154), (174, 116), (200, 130)
_FIGURE_SIZE, _GRAVE_SIZE, _HELICOPTER_SIZE = (36, 78), (36, 48), (264, 120)
_FIRE_WIDTH, _FIGURE_SPACING = 88, 28
_SET_BACK = 10
"""How far the plane and the shelters stand behind the people."""
_FIREFLY_HEIGHT = 220
_ANIMAL_EYES = ((-137, 88, 20), (-30, 104, 15), (52, 92, 22), (142, 100, 17), (470, 62, 24))
"""Across, up from the ground, and how large."""


@dataclass(frozen=True)
class _Standing(Drawing):
    """With its shadow on the ground."""

    margin = 14

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(canvas.area.inflate(26, 0).move_to(h=20, centery=canvas.area.bottom - 1), "#000000c0")
        super().paint(canvas)


@dataclass(frozen=True)
class CrashSite(Valley):
    """The wreck never moves, so it is painted with the backdrop, ahead of need."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        plane = _Standing(_PLANE_SIZE, "ravine/camp/plane", self.lighting.shade)
        canvas.place(plane.render(canvas.scale), _plane_in(canvas.area).center)


def _plane_in(scene: FRect) -> FRect:
    foot = scene.centerx + PLANE_ACROSS, scene.bottom - MEADOW - _SET_BACK
    return FRect((0, 0), _PLANE_SIZE).move_to(midbottom=foot)


@dataclass(frozen=True)
class _Eyes(Picture):
    margin = 10

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        canvas.glow(canvas.area.inflate(20, 20), theme.faded(theme.EMBER, 0.45))
        for outer, inner in ((0, w * 0.36), (w, w * 0.64)):
            eye = f"M{outer},0 Q{inner},{h * 0.2} {inner},{h} Q{outer},{h} {outer},0"
            canvas.shapes(f'<path d="{eye}" fill="{theme.LEGAL_GLOW}"/>', canvas.area)


def _is_night(view: View) -> bool:
    return view.phase in ("night", "health-check", "lost")


def _lighting(view: View) -> Lighting:
    if _is_night(view):
        return MOONLIT if view.tonight.sky == "clear" else OVERCAST
    return {"day": DAY, "rescued": SUNRISE}.get(view.phase, _EVENING)


def camp(context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    view, sky = context.view, layout.scene
    lighting, ground = _lighting(view), layout.ground
    yield backdrop(lighting, CrashSite(sky.size, lighting), centre_of(sky), _FADE_SECONDS)

    def standing(key: object, art: str, size: tuple[float, float], across: float, tip: str = "") -> Node:
        pose = Pose(sky.centerx + across, ground - _SET_BACK - size[1] / 2)
        control = Control(tip=tip) if tip else None
        picture, hidden = _Standing(size, f"ravine/{art}", lighting.shade), pose.unseen()
        return Node(
            (key, lighting),
            picture,
            pose,
            Layer.SCENERY,
            control,
            "",
            _FADE_SECONDS,
            Entrance(hidden),
            hidden,
        )

    plane = _plane_in(sky)
    smoke = plane.move_to(w=170, h=170, bottom=plane.bottom - 10, centerx=plane.centerx + 46)
    yield Node("smoke", Picture(smoke.size), centre_of(smoke), Layer.SCENERY, sprays=(sprays.SMOKE,))
    if view.cave:
        yield standing("cave", "camp/cave", _CAVE_SIZE, _CAVE, "The Cave: weather cover for everyone.")
    for number, across in enumerate(_SHELTERS[: len(view.shelters)]):
        tip = f"Shelter: weather cover for {places(view)} in all."
        yield context.picker.wire(
            standing(("shelter", number), "camp/shelter", _SHELTER_SIZE, across, tip), SHELTER
        )
    hearth = sky.centerx, ground + 2
    yield from campfire("fire", hearth, _FIRE_WIDTH, lighting.shade, lit=view.fire, tip=_fire_tip(view))
    yield from _people(context, lighting, sky.centerx, ground)
    if view.phase == "rescued":
        hover, helicopter = (
            Pose(sky.centerx + 150, ground - 165, 4),
            Drawing(_HELICOPTER_SIZE, "camp/helicopter"),
        )
        arrival = Entrance(Pose(sky.right + 140, 20, 12, 0.5))
        yield Node("helicopter", helicopter, hover, Layer.WEATHER, travel=3, enter=arrival)
    if _is_night(view) and view.tonight.kind == "animal":
        for number, (across, up, size) in enumerate(_ANIMAL_EYES):
            at = Pose(sky.centerx + across, ground - up)
            yield fading(("eyes", number), _Eyes((size, size / 3)), at, Layer.SCENERY, _FADE_SECONDS)
    if _is_night(view):
        air = sky.move_to(h=_FIREFLY_HEIGHT, bottom=sky.bottom) if view.tonight.sky == "clear" else sky
        yield Node(
            "weather", Picture(air.size), centre_of(air), Layer.WEATHER, sprays=_WEATHER[view.tonight.sky]
        )


def _fire_tip(view: View) -> str:
    if view.fire:
        return "The fire burns until dawn."
    return "Everything is soaked: no fire today." if view.fire_banned else "The fire is out."


def _people(context: BoardContext[View], lighting: Lighting, fire: float, ground: float) -> Iterator[Node]:
    view, indoors = context.view, 0
    for seat, player in enumerate(view.players):
        pose = Pose(fire + _ROUND_THE_FIRE[seat], ground - _FIGURE_SIZE[1] / 2 - 2)
        if not player.alive:
            grave, at = _Standing(_GRAVE_SIZE, "ravine/camp/grave", lighting.shade), pose.moved(0, 17)
            yield Node(
                ("grave", seat), grave, at, Layer.SCENERY, travel=_FADE_SECONDS, enter=Entrance(at.unseen())
            )
            continue
        if view.phase == "day" and player.foraging:
            pose = Pose(fire + _IN_THE_WOODS[seat], ground - 70, scale=0.5, opacity=0)
        elif (
            view.phase in ("dusk", "night", "health-check")
            and has_cover(view, seat)
            and (view.shelters or view.cave)
        ):
            pose = pose._replace(x=fire + _indoors(view, indoors), scale=0.8).moved(0, 10 - _SET_BACK)
            indoors += 1
        jacket = theme.seat_colour(context.seats[seat].colour)
        figure = _Standing(
            _FIGURE_SIZE, person("figure", seat), (lighting.shade[0], lighting.shade[1] / 2), jacket
        )
        node = Node(("figure", seat), figure, pose, Layer.SCENERY, travel=_WALK_SECONDS, leave=pose.unseen())
        if pose.scale == 1:  # Out in the open, where it hides no Shelter from a click.
            control = Control(tip=context.seats[seat].name, mouse_only=True)
            node = context.picker.wire(replace(node, control=control), Figure(seat), Mat(seat))
        yield node


def _indoors(view: View, number: int) -> float:
    """Where the player who went under cover in this order stands."""
    if view.cave:
        return _CAVE + (number - (len(view.living()) - 1) / 2) * _FIGURE_SPACING * 0.6
    shelter, place = divmod(number, 3)
    return _SHELTERS[min(shelter, len(view.shelters) - 1, 1)] + (place - 1) * _FIGURE_SPACING
