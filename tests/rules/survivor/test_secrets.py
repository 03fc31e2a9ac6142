"""Two tables that differ in one secret look the same to every seat that is not in on it."""

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import HUMAN, default_seats
from game.rules.survivor.actions import (
    AcceptAlliance,
    Act,
    BreakAlliance,
    Choose,
    DrawLive,
    Guess,
    OfferAlliance,
    Pass,
    Pick,
    Promise,
    Roll,
    Sketch,
    Vote,
    Wait,
)
from game.rules.survivor.challenges.incidents import Gain, Steal
from tests.rules.survivor.builder import (
    ANA,
    BO,
    CLEO,
    DEV,
    NEIGHBOR,
    PAGONG,
    PLANK,
    RIDDLE,
    RULES,
    SOS,
    Table,
)
from tests.secrecy.leaks import cards_in_views, catches, state_in_views

PROBES = (
    *(Roll(), Pass(), Guess("toaster"), Guess("sun"), Pick(0), Act(0, "map"), Act(0, "rice"), Vote(BO)),
    *(action(seat) for action in (Choose, OfferAlliance, AcceptAlliance, BreakAlliance) for seat in range(4)),
)


def known_to(table, seat):
    seen = table.view(seat), table.to_act, [event for event in table.events if event.visible_to(seat)]
    if seat is None:
        return seen
    return seen, table.actions(seat), [table.refusal(seat, probe) for probe in PROBES]


def can_tell(one, other):
    """The seats for which the two tables differ. `None` is an onlooker."""
    return [seat for seat in (ANA, BO, CLEO, DEV, None) if known_to(one, seat) != known_to(other, seat)]


def with_card(table, kind, key, **parts):
    """Rewrite the hidden parts of a card's individual side, for this table only."""
    content = table.state.content
    card = content.cards(kind)[key]
    cards = {**content.cards(kind), key: replace(card, individual=replace(card.individual, **parts))}
    table.state.content = replace(content, **{kind: cards})
    return table


@catches(state_in_views)
def test_nobody_knows_the_order_of_the_decks_or_the_tray_or_the_rolls_to_come():
    one, other = (Table().draw(RIDDLE) for _ in range(2))
    other.state.decks = tuple(deck[::-1] for deck in other.state.decks)
    other.state.tray, other.state.chance = other.state.tray[::-1], Chance.seeded("other")
    assert can_tell(one, other) == []


@catches(state_in_views)
def test_nobody_knows_an_answer_before_the_reveal():
    tables = Table(merged=True), with_card(Table(merged=True), "riddle", RIDDLE, answer="kiln", synonyms=())
    assert can_tell(*(t.draw(RIDDLE).play(BO, Guess("oven")).each(Wait()) for t in tables)) == []


@catches(state_in_views)
def test_nobody_knows_a_hint_before_it_is_read():
    first = RULES.content.plank[PLANK].individual.hints[0]
    one = Table(merged=True).draw(PLANK)
    other = with_card(Table(merged=True), "plank", PLANK, hints=(first, "Two.", "Three.")).draw(PLANK)
    assert can_tell(one, other) == []
    assert can_tell(one.each(Pass()), other.each(Pass())) == [ANA, BO, CLEO, DEV, None]


@catches(state_in_views)
def test_nobody_can_tell_a_rivals_guess_from_a_wait_until_the_tick_is_judged():
    assert can_tell(*(Table(merged=True).draw(RIDDLE).play(BO, a) for a in (Guess("toaster"), Wait(9)))) == []


@catches(state_in_views)
@pytest.mark.parametrize(("merged", "artists"), [(False, [ANA, BO]), (True, [ANA])])
def test_only_the_artists_know_the_word(merged, artists):
    tables = (Table(merged=merged).draw(card).roll(1).each(DrawLive()) for card in (SOS, "s02"))
    assert can_tell(*(table.play(DEV, Guess("nothing")).each(Wait()) for table in tables)) == artists


@catches(state_in_views)
def test_nobody_sees_ink_ahead_of_the_clock():
    sketches = (Sketch((((0, 0, 0),), *later)) for later in ((), (((9, 9, 5),),)))
    assert can_tell(*(Table().draw(SOS).roll(1).each(sketch).each(Wait(4)) for sketch in sketches)) == []


@catches(state_in_views)
def test_only_a_tribe_knows_its_items():
    tables = (Table(items={PAGONG: item}).meet(spend="map") for item in ("map", "rice"))
    assert can_tell(*tables) == [ANA, CLEO]


@catches(state_in_views)
def test_only_the_picker_sees_what_comes_from_the_tray():
    tables = (Table(merged=True).stack_tray(item).meet(Gain(1)) for item in ("map", "rice"))
    assert can_tell(*(table.play(ANA, Act(0)) for table in tables)) == [ANA]


@catches(state_in_views)
def test_a_thief_learns_what_a_rival_held_only_by_taking_it():
    tables = [Table(merged=True, items={BO: item, DEV: "tools"}).meet(Steal(1)) for item in ("map", "rice")]
    assert can_tell(*(table.play(ANA, Act(0)) for table in tables)) == [BO]
    assert can_tell(*(table.play(ANA, Choose(BO)) for table in tables)) == [ANA]


@catches(cards_in_views)
def test_after_the_deal_old_tribemates_do_not_see_each_others_items():
    table = Table(spaces={PAGONG: 17}, items={PAGONG: "map map"}).roll(1)
    assert table.view(ANA).stashes == (("map",), (), (None,), (), (), ())


@catches(state_in_views)
@pytest.mark.parametrize(("merged", "writer"), [(False, ANA), (True, ANA), (True, DEV)])
def test_only_its_writer_knows_a_pick(merged, writer):
    tables = (Table(merged=merged).draw(NEIGHBOR).play(writer, Pick(option)) for option in (0, 1))
    assert can_tell(*tables) == [writer]


@catches(state_in_views)
def test_only_the_two_in_a_whisper_know_what_it_was():
    whispers = OfferAlliance(CLEO), Promise(BO, to=CLEO)
    tables = [Table(merged=True).council().play(ANA, whisper) for whisper in whispers]
    for action in (Wait(), Wait(), Pass()):
        assert can_tell(*tables) == [ANA, CLEO]
        for table in tables:
            table.each(action)


@catches(state_in_views)
def test_only_its_writer_knows_a_sealed_ballot():
    assert can_tell(*(Table(merged=True).council().vote({BO: target}) for target in (ANA, DEV))) == [BO]


@catches(state_in_views)
def test_reading_the_ballots_does_not_tell_who_wrote_which():
    def council(seed, ballots):
        table = Table(merged=True).council()
        table.state.chance = Chance.seeded(seed)
        return table.vote({**ballots, CLEO: DEV, DEV: CLEO})

    one = council(0, {ANA: CLEO, BO: DEV})
    swapped = (council(seed, {ANA: DEV, BO: CLEO}) for seed in range(100))
    other = next(table for table in swapped if table.state.council.read == one.state.council.read)
    assert can_tell(one, other) == [ANA, BO]


def undo_refusal(table, first, second):
    """Ana, the only human, takes one action and an AI seat the next."""
    seats = default_seats([HUMAN, *["easy"] * (table.state.seats - 1)])
    match = Match(RULES, table.state.options, seats, 1, [table.state])
    match.play(ANA, first)
    assert match.undo_refusal(ANA) is None
    match.play(match.to_act()[0], second)
    return match.undo_refusal(ANA)


def test_a_reader_cannot_take_back_a_pick_after_hearing_a_prediction():
    reason = undo_refusal(Table(6).draw(NEIGHBOR), Pick(0), Pick(1))
    assert reason == "Undo stops here: a prediction has been heard."


def test_a_turn_of_talk_cannot_be_taken_back_after_hearing_a_whisper():
    reason = undo_refusal(Table(merged=True).council(), Pass(), Promise(DEV, to=ANA))
    assert reason == "Undo stops here: a whisper has been heard."
