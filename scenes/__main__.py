"""`python -m scenes`, which is also the script that the binary runs."""

import sys

from scenes.cli import main

if __name__ == "__main__":
    sys.exit(main())
