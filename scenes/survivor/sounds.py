"""What Survivor sounds like."""

from scenes.match.soundtrack import Soundscape

SOUNDSCAPE = Soundscape()
