from game.core.errors import unknown


def test_an_unknown_name_suggests_the_nearest_whatever_its_case():
    assert str(unknown("seat", "HRAD", ["easy", "hard"])) == "unknown seat 'HRAD'; did you mean 'hard'?"


def test_an_unknown_name_with_nothing_near_lists_the_choices():
    assert str(unknown("seat", "wolf", ["easy", "hard"])) == "unknown seat 'wolf'; choose from easy, hard"
