"""Out Alive in the records and the charts."""

from scenes.records.scoring import Progress, Scoring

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
)
