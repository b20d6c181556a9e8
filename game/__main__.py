import sys

from game.cli import main

# The guard matters: `simulate` starts workers, which import this module again.
if __name__ == "__main__":
    sys.exit(main())
