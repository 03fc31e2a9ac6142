"""Out Alive in the records and the charts."""

from game.rules.out_alive.standings import standings
from scenes.records.scoring import MatchPlay, Progress, Scoring

SCORING = Scoring(
    best="Fewest rounds",
    race=True,
    unit="Needs",
    progress=Progress(
        "Needs met and the rescue, round by round",
        "Round",
        lambda view: view.round,
        lambda view: [len(camp.sets) + len(camp.signal) for camp in view.camps],
    ),
    match_play=MatchPlay(
        "games",
        Progress(
            "Points, game by game",
            "Game",
            lambda view: view.game,
            lambda view: [standing.points for standing in standings(view)],
        ),
    ),
)
