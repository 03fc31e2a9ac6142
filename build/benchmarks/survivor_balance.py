"""Measures how much Survivor's team play and items matter, in short games between equal AI seats.

python build/benchmarks/survivor_balance.py [--games N] [--seats KIND,...] [--seed N] [--pack FILE]
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.ai import decide
from game.ai.policy import Situation
from game.commands.match_arguments import read_lineup
from game.core.chance import derive
from game.core.policy_seed import PolicySeed
from game.rules.survivor.events import CardDrawn, ItemMoved, ItemSpent, PhaseBegan
from game.setups.match_setup import MatchSetup


def tally(table: MatchSetup) -> Counter[str]:
    """One game. A seat's spending counts only up to the number of items that it held at the merge."""
    rules, seats = table.rules, range(len(table.kinds))
    state = rules.setup(table.options, len(seats), table.seed)
    seeds = [PolicySeed.of(rules, state, table.seed, seat) for seat in seats]
    found, held, spent, side, decision = Counter[str](), Counter[object](), Counter[object](), "team", 0
    while waiting := rules.to_act(state):
        seat = waiting[0]
        view, actions, chance = (
            rules.view(state, seat),
            rules.actions(state, seat),
            seeds[seat].chance(decision),
        )
        choice = decide(
            table.kinds[seat], Situation(rules, view, seat, actions, chance, salt=seeds[seat].salt)
        )
        decision += 1
        for event in rules.apply(state, seat, choice.action):
            match event:
                case PhaseBegan(phase):
                    side = phase
                case CardDrawn(_, deck):
                    found[f"{side} {deck}"] += 1
                case ItemMoved(_, int(owner)) if side == "merge":
                    held[owner] += 1
                case ItemSpent(int(owner)):
                    spent[owner] += 1
    found["winners"] = state.tribe_of(state.winner) == state.victors
    found["chiefs"] = state.tribe_of(state.chief) == state.victors
    found["held"], found["used"] = held.total(), (held & spent).total()
    return found


def main(arguments: Namespace) -> None:
    table, games, total = read_lineup(arguments), arguments.games, Counter[str]()
    for number in range(games):
        total.update(tally(replace(table, seed=derive(table.seed, "balance", number))))
    winners, chiefs, held, used = (total.pop(name, 0) for name in ("winners", "chiefs", "held", "used"))
    print(f"The tribe that won team play gave the winner in {winners / games:.1%} of {games} games,", end=" ")
    print(f"and the Chief in {chiefs / games:.1%}.")
    print(f"Of {held / games:.1f} items held at the merge, {used / held:.1%} were used.")
    print("Cards a game:", ", ".join(f"{name} {cards / games:.1f}" for name, cards in sorted(total.items())))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seats", default=",".join(["medium"] * 6))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--pack", action="append", type=Path, default=[])
    parser.set_defaults(game="survivor", daily=None)
    main(parser.parse_args())
