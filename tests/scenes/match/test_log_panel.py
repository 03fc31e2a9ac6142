from pygame import FRect

from game.core.seats import default_seats
from game.host.log import LogLine
from scenes.match.overlays.log_panel import LogPanel


def rows_of(*remarks):
    lines = [LogLine(f"Ana: “{remark}”", speaker=0) for remark in reversed(remarks)]
    nodes = LogPanel().nodes(FRect(0, 0, 200, 64), FRect(0, 0, 1280, 720), default_seats(["medium"]), lines)
    return [node.picture.text for node in nodes if node.key != "log"]


def test_the_closed_log_begins_with_a_whole_entry_unless_the_latest_is_too_long_for_it():
    long = (
        "I have thought it over for a good while, and I am going to rest by the fire all day and all night."
    )
    assert rows_of(long, "Yes.") == ["Ana: “Yes.”"]
    assert rows_of("Yes.", long)[-1].endswith("night.”")
