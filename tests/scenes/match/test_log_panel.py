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


def test_a_line_that_repeats_is_told_once_with_a_count():
    assert rows_of("No.", "Yes.", "Yes.") == ["Ana: “No.”", "Ana: “Yes.” ×2"]


def test_an_icon_goes_before_a_lines_first_row_and_its_other_rows_are_indented():
    line = LogLine("Ana gains 3 wood and then gains a great deal more.", icon="outlive/resource/wood")
    _, *rows = LogPanel().nodes(FRect(0, 0, 200, 64), FRect(0, 0, 1280, 720), (), [line])
    assert [row.picture.icon for row in rows] == [line.icon, "", ""]
    assert rows[0].picture.indent == rows[1].picture.indent > 0


def test_the_open_log_keeps_the_days_heading_above_its_top_line():
    lines = [
        *[LogLine("Ana rests."), LogLine("Ana rests.", icon="outlive/cover")] * 50,
        LogLine("Day 2", heading=True),
        LogLine("Day 1", heading=True),
    ]
    panel, boxes = LogPanel(), (FRect(0, 0, 200, 64), FRect(0, 0, 1280, 720))
    next(panel.nodes(*boxes, (), lines)).control.activate()
    rows = {node.key: node.picture for node in panel.nodes(*boxes, (), lines)}
    assert [rows["log", index].text for index in range(2)] == ["Day 2", "Ana rests."]
