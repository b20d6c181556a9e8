"""Corrects the times that are written on an Opus file's pages.

ffmpeg, which most downloaded Opus has been through, often writes them a few milliseconds out. Players go by
the packets. libsndfile goes by the times, and then starts late or stops with an error.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.rhythm.recordings.body import AudioBody
from game.rhythm.recordings.limits import LONGEST_SONG_MS

_PAGE_HEADER = struct.Struct("<5sBqIIIB")
_PAGE_START = b"OggS\0"
_LAST_PAGE_FLAG = 4
_FULL_SEGMENT_BYTES = 255
_HEADER_PACKETS = 2
_MOST_FRAMES = 48 * (LONGEST_SONG_MS + 60_000)
"""Past this the file will be refused anyway."""
_FRAMES_BY_CONFIGURATION = (480, 960, 1920, 2880) * 3 + (480, 960) * 2 + (120, 240, 480, 960) * 4
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class _Page(NamedTuple):
    offset: int
    flags: int
    end_frame: int
    serial: int
    number: int
    segment_sizes: bytes
    content: bytes


def correct_page_times(body: AudioBody) -> None:
    frames = packets = drift_frames = 0
    packet_start = b""
    for page in _pages(body):
        frames_before, place = frames, 0
        for size in page.segment_sizes:
            packet_start = packet_start or page.content[place : place + size]
            place += size
            if size < _FULL_SEGMENT_BYTES:
                packets += 1
                frames += _frames_in(packet_start) if packets > _HEADER_PACKETS else 0
                packet_start = b""
        if frames > _MOST_FRAMES:
            break
        if frames > frames_before:
            # The last page says less than it holds on purpose, to cut off the padding.
            is_last = page.flags & _LAST_PAGE_FLAG
            true_end = min(max(page.end_frame - drift_frames, frames_before), frames) if is_last else frames
            if drift_frames := page.end_frame - true_end:
                body.overwrite(page.offset, _header(page._replace(end_frame=true_end)))
    body.seek(0)


def _pages(body: AudioBody) -> Iterator[_Page]:
    """Up to the first thing that is not the stream's next page, which is left to the decoder."""
    for due_number in count():
        offset, header = body.tell(), body.read(_PAGE_HEADER.size)
        if len(header) < _PAGE_HEADER.size:
            return
        start, flags, end_frame, serial, number, _, segments = _PAGE_HEADER.unpack(header)
        sizes = body.read(segments)
        page = _Page(offset, flags, end_frame, serial, number, sizes, body.read(sum(sizes)))
        if start != _PAGE_START or number != due_number or _header(page) != header:
            return
        yield page


def _frames_in(packet: bytes) -> int:
    """At 48 kHz, by section 3 of RFC 6716."""
    if not packet:
        return 0
    parts = (1, 2, 2, packet[1] & 0x3F if len(packet) > 1 else 0)[packet[0] & 3]
    return parts * _FRAMES_BY_CONFIGURATION[packet[0] >> 3]


def _header(page: _Page) -> bytes:
    fields = (_PAGE_START, page.flags, page.end_frame, page.serial, page.number)
    unchecked = _PAGE_HEADER.pack(*fields, 0, len(page.segment_sizes)) + page.segment_sizes + page.content
    # Ogg's checksum is zlib's with the bits in the other order, and nothing inverted.
    mirrored = zlib.crc32(unchecked.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return _PAGE_HEADER.pack(*fields, int(f"{mirrored:032b}"[::-1], 2), len(page.segment_sizes))
