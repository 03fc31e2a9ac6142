from scenes.games.survivor.recent_cards import recent_faces


def test_recent_cards_of_format_1_are_read(home):
    (home / "survivor-recent.json").write_text('{"format": 1, "faces": ["a/front", "b/back"]}')
    assert recent_faces() == ("a/front", "b/back")
