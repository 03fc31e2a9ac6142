"""Why an AI seat answers a teammate's call as it does. A remark and a hint are both worded from this."""

from enum import Enum, auto


class Ground(Enum):
    # For agreeing
    WILL_REST = auto()
    WORTH_BUILDING = auto()
    WILL_KEEP = auto()
    WILL_FEED = auto()
    WILL_SEARCH = auto()
    WILL_GUARD = auto()
    # For declining
    MUST_FORAGE = auto()
    BONES = auto()
    STARVING = auto()
    BASKET = auto()
    FIT = auto()
    ALL_HAVE_ONE = auto()
    TOO_LATE = auto()
    FOOD_NEEDED = auto()
    OTHERS_WORSE = auto()
    LOOKS_FINE = auto()
    NOTHING_TO_GIVE = auto()

    @property
    def agrees(self) -> bool:
        return self.value < Ground.MUST_FORAGE.value
