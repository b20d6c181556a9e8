#!/bin/sh
# Double-click this on Linux to play. In some file managers: right-click, then "Run as a Program".
launch="$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)/tools/launch.sh"

if [ -t 2 ] || [ $# -gt 0 ] || [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then
    exec sh "$launch" "$@"
fi

# A file manager gives no terminal, and without one the first set-up, or an error, would not be seen.
for terminal in 'gnome-terminal --' 'ptyxis --' 'kgx --' 'konsole -e' 'xfce4-terminal -x' 'mate-terminal -x' \
    'x-terminal-emulator -e' 'xterm -e'; do
    if command -v "${terminal% *}" >/dev/null; then
        exec "${terminal% *}" "${terminal#* }" sh "$launch"
    fi
done

log=$(mktemp "${TMPDIR:-/tmp}/tontuna-XXXXXX.txt")
sh "$launch" >"$log" 2>&1 </dev/null
status=$?
if [ "$status" -eq 0 ]; then rm -f "$log"; else xdg-open "$log"; fi
exit "$status"
