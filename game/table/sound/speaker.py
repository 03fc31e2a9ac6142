"""The audio device."""


class Speaker:
    def set_volumes(self, effects: int, ambience: int) -> None:
        """Each from 0 to 100."""

    def close(self) -> None:
        pass
