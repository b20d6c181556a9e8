"""Tells a file's format from its first bytes, since the ending of its name is often wrong."""

import re
from pathlib import Path

MUSIC_SUFFIXES = (".mp3", ".ogg", ".oga", ".opus", ".flac", ".wav")
OTHER_SUFFIXES = (
    *(".m4a", ".m4b", ".m4p", ".mp4", ".aac", ".wma", ".webm", ".weba", ".mka"),
    *(".aif", ".aiff", ".caf", ".ape", ".wv", ".mpc", ".ac3", ".amr", ".dsf", ".spx", ".mid", ".midi"),
)
"""Music that the game can't play. Such a file is worth a message, where a picture beside it is not."""

READ_BY_SOUNDFILE = ("WAV", "FLAC", "Opus", "OGG")

_SIGNATURES = {
    "WAV": rb"(RIFF|RIFX|RF64)....WAVE",
    "FLAC": rb"fLaC",
    "Ogg FLAC": rb"OggS.{24}\x7fFLAC",
    "Speex": rb"OggS.{24}Speex",
    "Ogg Theora": rb"OggS.{24}\x80theora",
    "Opus": rb"OggS.{24}OpusHead",
    "OGG": rb"OggS",
    "M4A": rb"....ftyp",
    "AAC": rb"\xff[\xf0\xf1\xf8\xf9]|ADIF",
    "WMA": rb"\x30\x26\xb2\x75",
    "WebM": rb"\x1a\x45\xdf\xa3.{,40}webm",
    "Matroska": rb"\x1a\x45\xdf\xa3",
    "AIFF": rb"FORM....AIF[FC]",
    "CAF": rb"caff",
    "APE": rb"MAC ",
    "WavPack": rb"wvpk",
    "Musepack": rb"MPCK|MP\+",
    "AC-3": rb"\x0b\x77",
    "AMR": rb"#!AMR",
    "DSF": rb"DSD ",
    "MIDI": rb"MThd",
    # These may hold stretches of MP3, which its decoder would find and play with gaps.
    "AVI": rb"RIFF....AVI ",
    "FLV": rb"FLV\x01",
    "MPEG": rb"\x00\x00\x01\xba",
    "ZIP": rb"PK\x03\x04",
}


def format_of(head: bytes) -> str | None:
    """None for MP3 too, which has no signature, and may begin with padding or in the middle of a frame."""
    return next((name for name, mark in _SIGNATURES.items() if re.match(mark, head, re.DOTALL)), None)


def format_named_by(path: Path) -> str | None:
    """The unplayable format that a file's ending claims, for when its content says nothing."""
    return path.suffix[1:].upper() if path.suffix.lower() in OTHER_SUFFIXES else None
