"""A music file without the ID3 tags that taggers put in front of every format."""

import os
from bisect import bisect_left
from typing import BinaryIO

_HEAD_BYTES = 1 << 17
_ID3_HEADER_BYTES = 10
_MOST_ID3_TAGS = 8


class AudioBody:
    """A file for the decoders to read. It has no name, so that they go by its content."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._error: OSError | None = None
        self._overwritten: list[tuple[int, bytes]] = []
        self.start = 0
        for _ in range(_MOST_ID3_TAGS):
            header = file.read(_ID3_HEADER_BYTES)
            if not header.startswith(b"ID3"):
                break
            size_bytes = sum(byte << 7 * place for place, byte in enumerate(reversed(header[6:])))
            self.start = file.seek(size_bytes, os.SEEK_CUR)
        file.seek(self.start)
        self.head = file.read(_HEAD_BYTES)
        file.seek(self.start)

    def overwrite(self, offset: int, content: bytes) -> None:
        """For the reader only; the file is not changed. Offsets must ascend."""
        self._overwritten.append((offset, content))

    def read(self, size: int) -> bytes:
        try:
            start, found = self.tell(), bytearray(self._file.read(size))
        except OSError as error:
            self._error = error
            return b""
        end = start + len(found)
        first = max(bisect_left(self._overwritten, (start,)) - 1, 0)
        for offset, content in self._overwritten[first : bisect_left(self._overwritten, (end,))]:
            low, high = max(offset, start), min(offset + len(content), end)
            if low < high:
                found[low - start : high - start] = content[low - offset : high - offset]
        return bytes(found)

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        try:
            self._file.seek(offset + self.start * (whence == os.SEEK_SET), whence)
        except OSError:
            return -1  # A damaged header has pointed out of the file.
        return self.tell()

    def tell(self) -> int:
        return self._file.tell() - self.start

    def raise_if_failed(self) -> None:
        """An error can't pass through the C code that calls `read`, which takes it for the file's end."""
        if self._error:
            raise self._error
