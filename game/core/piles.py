"""Piles of cards or tokens. A pile is a tuple of keys, so that a copy of a state can share it."""

from collections.abc import Iterable


def without(pile: Iterable[str], cards: Iterable[str]) -> tuple[str, ...]:
    """`pile` less one copy of each of `cards` that it has."""
    rest = list(pile)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def kinds(pile: Iterable[str]) -> Iterable[str]:
    """Each card of `pile` once, in order. (A set's order would differ between processes.)"""
    return dict.fromkeys(pile)
