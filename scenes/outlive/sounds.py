"""What Outlive sounds like."""

from scenes.match.soundtrack import Soundscape

SOUNDSCAPE = Soundscape()
