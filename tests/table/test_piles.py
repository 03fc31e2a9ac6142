from game.table.piles import Piles


def test_the_top_copy_of_a_card_is_the_one_that_travels():
    piles = Piles()
    piles.match({"hand": ("wood", "stone", "wood"), "camp": ()})
    bottom, stone, top = piles["hand"]
    piles.match({"hand": ("stone", "wood"), "camp": ("wood",)})
    assert (piles["hand"], piles["camp"]) == ([stone, bottom], [top])


def test_new_cards_are_numbered_in_the_order_that_they_are_dealt():
    piles = Piles()
    piles.match({"hand": ("wood",)})
    piles.match({"hand": ("wood", "grub", "wood")})
    assert [piece.arrival for piece in piles["hand"][1:]] == [0, 1]
