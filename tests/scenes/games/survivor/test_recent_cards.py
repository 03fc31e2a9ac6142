from game.core.chance import Chance
from game.rules import standard_rules
from game.rules.survivor.actions import Guess, Pass
from game.rules.survivor.challenges.neighbor import Polling
from game.rules.survivor.challenges.outlast import Dilemma, Provisions
from game.rules.survivor.challenges.race import Racing
from game.rules.survivor.state import Options
from scenes.games.survivor.recent_cards import freshen, recent_faces, remember

RULES = standard_rules("survivor")


def test_recent_cards_of_format_1_are_read(home):
    (home / "survivor-recent.json").write_text('{"format": 1, "faces": ["a/front", "b/back"]}')
    assert recent_faces() == ("a/front", "b/back")


def played_out(options, seed):
    """Six seats, each of which knows one answer in three, choose at random and use up all that they can."""
    state, chance = RULES.setup(options, 6, seed), Chance.seeded(seed)
    while waiting := RULES.to_act(state):
        task, actions = state.pending[0], RULES.actions(state, waiting[0])
        if isinstance(task, Racing):
            action = Pass() if chance.below(3) else Guess(task.accepted(state)[0])
        elif isinstance(task, Polling | Dilemma):
            action = chance.pick(actions)
        else:
            action = actions[-1 if isinstance(task, Provisions) else 0]
        RULES.apply(state, waiting[0], action)
    return RULES.view(state, None)


def test_twenty_short_games_repeat_no_face_and_no_word_to_draw():
    seen = []
    for seed in range(20):
        view = played_out(freshen(Options()), seed)
        remember(view)
        seen += view.seen
    assert len(set(seen)) == len(seen) > 20 * 22
    assert recent_faces() == tuple(seen)
