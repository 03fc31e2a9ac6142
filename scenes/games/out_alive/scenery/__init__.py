"""The landscape, the camps and the rescue scene."""
