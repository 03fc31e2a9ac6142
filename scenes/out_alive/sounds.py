"""What Out Alive sounds like."""

from scenes.match.soundtrack import Soundscape

SOUNDSCAPE = Soundscape()
