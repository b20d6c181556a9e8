"""Checks a mod's music and sounds by their headers, which takes no time however long they are."""

import re
from collections.abc import Iterator
from functools import reduce

from tinytag import TinyTag, TinyTagException

from game.core.assets import AssetFolder, ContentError, own_assets
from game.core.definitions import suggestion
from game.core.units import SAMPLE_RATE_HZ
from game.rhythm.tracks import LAYER_SUFFIX
from game.systems.content.content import Content

LONGEST_SOUND_SECONDS = 20
LOOP_SLACK_MS = 250
"""How far a track's audio may be from the length that its description gives."""

_VORBIS_MARK = b"\x01vorbis"
_FIRST_PAGE_BYTES = 64


def sound_faults(content: Content, folder: AssetFolder) -> Iterator[str]:
    """`folder` is the top of the content's stack."""
    used = {f"music/{boss.music}.ogg" for boss in content.bosses.values()}
    used |= {f"music/{track}.ogg" for track in (content.values.duel.music, content.values.duel.kings_music)}
    used |= {f"music/{table.music}.ogg" for table in content.dungeon.floors}
    for skill in content.skills.values():
        if skill.staging.sound:
            used.add(name := f"sounds/{skill.staging.sound}.ogg")
            if name not in content.assets:
                yield f"{content.skills.place_of(skill.id)}, staging.sound: there is no {name}"
    audio = {name.replace(".toml", ".ogg") for name in folder.files if name.startswith(("music/", "sounds/"))}
    for name in sorted(name for name in audio if name in content.assets):
        label = folder.label(name if name in folder.files else name.replace(".ogg", ".toml"))
        # A layer is played whenever its track is.
        played = name.replace(f"{LAYER_SUFFIX}.ogg", ".ogg")
        if content.knows_every_id and played not in used and played not in own_assets():
            yield f"{label}: nothing plays it{suggestion(name, own_assets().folders[0].files)}"
        elif cause := _why_unplayable(content, name):
            yield f"{label}: {cause}"


def _why_unplayable(content: Content, name: str) -> str:
    path = content.assets.path_of(name)
    try:
        with path.open("rb") as file:
            if _VORBIS_MARK not in file.read(_FIRST_PAGE_BYTES):
                return "it is not Ogg Vorbis"
        header = TinyTag.get(path)
    except (OSError, TinyTagException) as error:
        return f"it can't be read: {error}"
    seconds = header.duration or 0.0
    if name.startswith("sounds/"):
        return (
            "" if 0 < seconds <= LONGEST_SOUND_SECONDS else f"a sound lasts up to {LONGEST_SOUND_SECONDS} s"
        )
    if header.samplerate != SAMPLE_RATE_HZ:
        return f"music must be sampled at {SAMPLE_RATE_HZ} Hz to keep time, not {header.samplerate}"
    if tag := _early_loop_tag(header):
        return f"its tag {tag} would make it loop before its end, off the beat; remove the tag"
    try:
        loop_ms = content.track(path.stem.lower()).length_ms
    except ContentError:
        return ""  # Reading the content has said so.
    if abs(1000 * seconds - loop_ms) > LOOP_SLACK_MS:
        return f"the audio lasts {seconds:.2f} s, but its `bpm` and `beats` make {loop_ms / 1000:.2f} s"
    return ""


def _early_loop_tag(header: TinyTag) -> str:
    """SDL obeys these tags, in frames or as MM:SS, and the song clock could not tell that it had."""
    seconds = {
        re.sub("[-_]", "", name.upper()): _tagged_seconds(values[-1]) for name, values in header.other.items()
    }
    ends = {
        "LOOPEND": seconds.get("LOOPEND", 0),
        "LOOPLENGTH": seconds.get("LOOPLENGTH", 0) and seconds["LOOPLENGTH"] + seconds.get("LOOPSTART", 0),
    }
    latest = (header.duration or 0.0) - LOOP_SLACK_MS / 1000
    return next((name for name, end in ends.items() if 0 < end < latest), "")


def _tagged_seconds(text: str) -> float:
    try:
        parts = [float(part) for part in text.split(":")[-3:]]
    except ValueError:
        return 0.0
    return reduce(lambda whole, part: 60 * whole + part, parts) if ":" in text else parts[0] / SAMPLE_RATE_HZ
