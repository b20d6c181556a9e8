#!/bin/sh
# Double-click this on macOS to play.
exec sh "$(dirname -- "$0")/tools/launch.sh" "$@"
