from pygame import FRect

from game.core.seats import default_seats
from scenes.match.overlays.speech import Speech

SEATS = default_seats(["medium"] * 3)


def bubbles(speech):
    nodes = speech.nodes(SEATS, lambda seat: FRect(400 * seat, 100, 300, 80))
    return sorted(node.picture.text for node in nodes)


def test_seats_agree_with_a_bubble_on_show_and_say_it_afresh_once_it_has_gone():
    speech = Speech()
    for seat in range(3):
        speech.say(seat, "I'll rest.")
    assert bubbles(speech) == ["I'll rest.", "Likewise.", "Me too."]
    speech.tick(10)
    speech.say(1, "I'll rest.")
    assert bubbles(speech) == ["I'll rest."]
