"""The registry of games that have a finished board. The title screen offers these and no others."""

from scenes.games import out_alive, outlive, ravine, survivor
from scenes.listing import Listing

LISTINGS: dict[str, Listing] = {
    "ravine": ravine.LISTING,
    "outlive": outlive.LISTING,
    "survivor": survivor.LISTING,
    "out-alive": out_alive.LISTING,
}
