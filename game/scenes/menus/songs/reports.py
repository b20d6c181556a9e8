"""What the player is told once files and folders have been looked through."""

from game.core.text import Catalogue
from game.storage.songs.finding import DEEPEST_FOLDER, MOST_NAMES, MOST_SONGS, Findings
from game.storage.songs.library import Intake

_MOST_FORMATS_NAMED = 5


def intake_report(intake: Intake, text: Catalogue) -> str:
    refused = sum(song.is_refused for song in intake.songs)
    playable = len(intake.songs) - refused
    lines = [text("songs.report.added", count=playable) if playable else text("songs.report.none")]
    if refused:
        lines.append(text("songs.report.refused", count=refused))
    return "\n".join(lines + left_out(intake.findings, text))


def left_out(findings: Findings, text: Catalogue) -> list[str]:
    lines = []
    if findings.other_formats:
        commonest = findings.other_formats.most_common(_MOST_FORMATS_NAMED)
        formats = ", ".join(f"{name}\N{NO-BREAK SPACE}({count})" for name, count in commonest)
        lines.append(text("songs.report.others", formats=formats))
    if findings.is_cut_short:
        lines.append(text("songs.report.cut_short", songs=MOST_SONGS, names=MOST_NAMES, depth=DEEPEST_FOLDER))
    return lines
