"""What a music file says of itself, and its sound at any rate."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr
from tinytag import TinyTag, TinyTagException

from game.core.progress import Progress, unwatched
from game.rhythm.labels import as_label
from game.rhythm.recordings import limits
from game.rhythm.recordings.decoders import Decoder, SoundBlock, open_decoder
from game.rhythm.recordings.downmix import downmix


class Recording(NamedTuple):
    title: str
    artist: str
    length_ms: float
    """As its headers have it. Decoding may give some milliseconds more or less."""


def probe(path: Path) -> Recording:
    """It refuses what is unplayable or past the limits, and decodes only a file that states no length."""
    name = as_label(path.name)
    with open_decoder(path) as decoder:
        frames = _checked_frames(decoder, name)
        if frames is None:
            frames = sum(map(len, _decoded(decoder, name, 0, unwatched)))
        length_ms = 1000 * frames / decoder.rate_hz
    title, artist = _tags(path)
    return Recording(title or as_label(path.stem) or "?", artist, length_ms)


def read_blocks(
    path: Path, rate_hz: int, channels: int, progress: Progress = unwatched, *, from_ms: float = 0.0
) -> Iterator[SoundBlock]:
    """The sound in one or two channels. At every rate, frame n is the file's time `from_ms` + n / rate."""
    with open_decoder(path) as decoder:
        weights = downmix(decoder.channels, channels, is_ogg=decoder.is_ogg)
        resampler = soxr.ResampleStream(decoder.rate_hz, rate_hz, channels)
        first_frame = round(from_ms / 1000 * decoder.rate_hz)
        for block in _decoded(decoder, as_label(path.name), first_frame, progress):
            # A file of floats may hold anything, and one NaN would spread through the resampler.
            if not np.abs(block).max() <= 1:
                block = np.nan_to_num(block).clip(-1, 1)
            mixed = block if decoder.channels == channels else block @ weights
            if len(resampled := mixed if decoder.rate_hz == rate_hz else resampler.resample_chunk(mixed)):
                yield resampled
        if len(rest := resampler.resample_chunk(np.empty((0, channels), np.float32), last=True)):
            yield rest
    progress(1.0)


def _checked_frames(decoder: Decoder, name: str) -> int | None:
    frames = decoder.stated_frames
    if frames is not None:
        limits.check_not_too_short(1000 * frames / decoder.rate_hz, name)
        limits.check_not_too_long(1000 * frames / decoder.rate_hz, name)
    return frames


def _decoded(decoder: Decoder, name: str, first_frame: int, progress: Progress) -> Iterator[SoundBlock]:
    """The limits are checked again on the way, since a header may lie."""
    expected_frames = _checked_frames(decoder, name) or limits.LONGEST_SONG_MS * decoder.rate_hz // 1000
    frame = decoder.jump_towards(first_frame)
    while len(block := decoder.read()):
        progress(min(frame / expected_frames, 1.0))
        wanted = block[max(first_frame - frame, 0) :]
        frame += len(block)
        limits.check_not_too_long(1000 * frame / decoder.rate_hz, name)
        if len(wanted):
            yield wanted
    limits.check_not_too_short(1000 * frame / decoder.rate_hz, name)


def _tags(path: Path) -> tuple[str, str]:
    """The title and the artist. Spoilt tags are no reason to refuse a song."""
    try:
        # Given no name, it goes by the content.
        with path.open("rb") as file:
            tags = TinyTag.get(file_obj=file, duration=False)
    except (TinyTagException, OSError):
        return "", ""
    return as_label(tags.title or "").strip(), as_label(tags.artist or "").strip()
