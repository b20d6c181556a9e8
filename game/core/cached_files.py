"""Files that can be made again: each appears whole or not at all, and those used longest ago go first."""

import os
import time
import uuid
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def drafted(target: Path, drafts: Path) -> Iterator[BinaryIO]:
    """A file to write, in the folder `drafts`, which becomes `target` if all goes well."""
    draft = drafts / f"{target.name}.{uuid.uuid4().hex[:12]}.draft"
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(target)
        except PermissionError:
            # Another copy of the game was quicker, and Windows keeps a file that is being played.
            if not target.is_file():
                raise
    finally:
        with suppress(OSError):
            draft.unlink()
    mark_used(target)


def mark_used(path: Path) -> None:
    """By its time of access, so that it does not seem to have changed."""
    with suppress(OSError):
        os.utime(path, ns=(time.time_ns(), path.stat().st_mtime_ns))


def trim(files: Iterable[Path], limit_bytes: int, spared_names: Container[str]) -> None:
    """Remove files until the rest fit, or are all spared."""
    found = []
    for path in files:
        # Another copy of the game may be removing or playing any of them.
        with suppress(OSError):
            status = path.stat()
            found.append((status.st_atime_ns, status.st_size, path))
    total_bytes = sum(size for _, size, _ in found)
    for _, size, path in sorted(found):
        if total_bytes > limit_bytes and path.name not in spared_names:
            with suppress(OSError):
                path.unlink(missing_ok=True)
                total_bytes -= size
