"""Builds the game into a folder that runs without Python, for the system that this runs on.

    python3 play.py standalone

The folder, and an archive of it to hand out, go in dist/. docs/makers/builds.md tells more.
"""

import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
WORK = PROJECT / "build" / "standalone"
NAME = "Tontuna Dungeon"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
