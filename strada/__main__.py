"""``python -m strada``."""

import sys

from strada.cli import main

if __name__ == "__main__":
    sys.exit(main())
