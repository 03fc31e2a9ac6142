"""Learning Survivor: a turn for each of four castaways, and tips for the merge and the council."""

from game.core.seats import mention
from game.rules.survivor import actions as a
from game.rules.survivor import events as e
from game.rules.survivor.challenges.outlast import Provisions
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.council.voting import Voting
from game.rules.survivor.view import next_task_is
from scenes.lessons.closing_points import parting
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice

_RIVAL, _TEAMMATE = 1, 2

_POINTS = (
    Look(
        "One Sole Survivor",
        "You race round the outer ring in tribes, and then round the inner ring alone. "
        "At the end everyone votes for the winner, so you need friends as much as speed.",
        at=[("space",)],
    ),
    Do(
        "Who goes first?",
        f"You and {mention(_TEAMMATE)} are the Pagong tribe, and the higher roll starts. "
        "Click the die, or grab it, shake it and let go.",
        moves=[a.Roll()],
    ),
    Look(
        "Three kinds of card",
        "The space that you land on picks the deck. Outwit is riddles, Outplay is drawing and knowing each "
        "other, and Outlast is trouble on the island.",
        at=[("deck",), ("name",)],
    ),
    Do(
        "Your turn",
        "A turn is one roll and one card. Roll to move your tribe's raft.",
        at=[("mover", "pagong")],
        moves=[a.Roll()],
    ),
    Do(
        "Outlast",
        "There is always a free way out, but the right Survival Item buys a better one. "
        "Your tribe has a First Aid Kit: dress the burns, and gain 3 items for it.",
        at=["card"],
        moves=[a.Act(0, "first-aid-kit")],
    ),
    Notice(
        "Survival Items",
        "Items are what tribes play for, and Tagi cannot see which you hold. They are shared out at the "
        "merge, to help you in the race alone. Hover over one to see it larger.",
        at=[("shelf", "pagong"), ("item", "pagong")],
        event=e.CardPutAway,
    ),
    Notice(
        "The race to the merge",
        "Tagi has spent an item to pull ahead. The first raft all the way round wins team play, "
        "and each of its crew takes an item from the losers.",
        at=[("mover", "tagi")],
        event=e.Moved,
        where=lambda event: event.start > 0,
    ),
    Look(
        "Know Thy Neighbor",
        f"{mention(_TEAMMATE)} has answered a question in secret, and you must guess how. "
        "Castaways answer in character, so read her story on the card.",
        at=["card"],
    ),
    Do(
        "Make your guess",
        "A match wins your tribe 3 items, and a miss costs nothing. "
        "Which would a lighthouse keeper who dislikes visitors choose?",
        at=["card"],
        moves=[a.Pick],
    ),
    Look(
        "Outwit",
        "Tagi has a riddle for you, and your tribe gets one answer. If it is right you win 3 items, "
        "and otherwise they do. The clock stands still while you read these notes.",
        at=["card"],
    ),
    Look(
        "Answer it",
        "After this note, type your answer and press Enter. The clock waits while you type. "
        f"If you are stumped, Pass leaves it to {mention(_TEAMMATE)}.",
        at=["card"],
    ),
    *parting("Win what items you can, and learn who the others are.", lambda view: not view.challenge),
)

_ASIDES = (
    Notice(
        "Walk the Plank",
        "Up to three hints lead to one answer, with one guess at each. "
        "The first hint is worth 3, the second 2 and the last 1, so it pays to be bold.",
        at=["card"],
        event=e.ClueRead,
        when=lambda view: view.challenge.kind == "plank",
    ),
    Notice(
        "S.O.S.",
        "Someone sketches a secret word, and the first to name it wins. When you are an artist, draw with "
        "the mouse, and pick colours, widths and the eraser beside the paper. Otherwise, type guesses as the "
        "picture grows.",
        at=["band"],
        event=e.ArtistsChosen,
    ),
    Look(
        "A question for you",
        "This time you answer in secret, and gain if you are predicted. "
        "Answer in character, and the others can learn what you are like.",
        at=["card"],
        when=lambda view: view.challenge and view.challenge.poll and view.reader == PLAYER,
    ),
    Notice(
        "On your own",
        "The tribes have merged and shared out their items. On the inner ring a challenge pays in spaces, "
        "and you can win them on anyone's turn. Race to the Council.",
        at=[("space", PLAYER)],
        event=e.PhaseBegan,
        where=lambda event: event.phase == "individual",
    ),
    Look(
        "Press on",
        "After an incident you may use up items to move ahead. An item often does more on a card that asks "
        "for it, but you may not land on Outlast again.",
        at=[("shelf", PLAYER)],
        when=lambda view: next_task_is(view, Provisions),
    ),
    Notice(
        "The Chief",
        "The first to the Council takes the idol, and breaks any tie in the vote. In this short game one "
        "vote picks the winner. In the long game it sends someone home, and the Chief is safe.",
        at=["idol"],
        event=e.ImmunityWon,
    ),
    Look(
        "Talk before the vote",
        "Everyone talks at once, against the clock. You cannot vote for yourself, so click a castaway to ask "
        "for their vote, offer an alliance or make a promise. No promise binds anyone.",
        at=[("castaway",)],
        when=lambda view: next_task_is(view, Talk),
    ),
    Look(
        "The vote",
        "The most votes win, and ballots are secret. Click a castaway to cast yours, "
        "and remember that it could be the one that beats you.",
        at=[("castaway",)],
        when=lambda view: next_task_is(view, Voting),
    ),
    Notice(
        "The count",
        "The ballots are read one at a time. When there is a winner you will see who wrote each, "
        "and then the night's drawings and awards. You can save any drawing as a picture.",
        at=["count"],
        event=e.BallotRead,
    ),
)

LESSONS = (
    Lesson(
        "survivor",
        "survivor",
        "Survivor",
        "Weather a storm, read a teammate's mind, and crack a riddle.",
        "survivor/cover",
        kinds=("human", "easy", "easy", "easy"),
        seed=218,
        options={
            "castaways": ("viktor", "marisol", "june", "tilly"),
            "first_cards": ("o25", "o38", "n02", "r06"),
        },
        points=_POINTS,
        asides=_ASIDES,
        rivals={_RIVAL: (a.Act(1, "swimming-gear"),), _TEAMMATE: (a.Pick(1),)},
    ),
)
