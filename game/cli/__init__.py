"""The command line. Its commands and flags are kept working in every later version."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game.cli.arguments import parse
from game.core.errors import GameError

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    # Standard output belongs to the JSON.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        return _run(parse(sys.argv[1:] if words is None else words))
    except GameError as error:
        print("tontuna:", " ".join(str(error).splitlines()), file=sys.stderr)
        return EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(arguments: Namespace) -> int:
    """Each command imports only what it needs, so that the reports never load pygame."""
    match arguments.command:
        case "inspect":
            from game.rhythm.beatmaps import summary

            print(json.dumps(summary(arguments.file)))
        case "catalog":
            from game.playtest.catalog import catalog_lines

            for line in catalog_lines(arguments.seed, arguments.count):
                print(line)
        case "simulate":
            from game.playtest.simulate import as_json, as_table, simulate

            rows = simulate(arguments.runs, arguments.seed, arguments.difficulty)
            print(as_json(rows) if arguments.json else as_table(rows))
        case _:
            from game.cli.playing import play

            return play(arguments)
    return 0
