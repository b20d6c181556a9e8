#!/bin/sh
# What the macOS and Linux launchers run: finds a recent Python, starts play.py, and keeps an error on screen.
project=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

# A double-click may not bring the PATH that a terminal has, and the system's own python3 may be too old.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
for python in python3 python3.14 python3.13 python3.12 python3.11 ''; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done

if [ -n "$python" ]; then
    "$python" "$project/play.py" "$@" && exit 0
    status=$?
else
    echo "Tontuna Dungeon needs Python 3.11 or newer. Get it from https://www.python.org/downloads/" >&2
    status=2
fi

if [ -t 0 ]; then
    printf 'Press Enter to close. ' >&2
    read -r _
fi
exit "$status"
