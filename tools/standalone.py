"""Builds the game into a folder that runs without Python, for the system that this runs on.

    python3 play.py standalone

The folder, and an archive of it to hand out, go in dist/.
"""

import io
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
import tomllib
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np
import pygame
import soundfile

PROJECT = Path(__file__).resolve().parent.parent
NAME = "Tontuna Dungeon"
PICTURE = PROJECT / "assets" / "sprites" / "icons" / "application.png"

_WINDOWS_SIZES_PX = (16, 32, 64, 128, 256)
_MACOS_SIZES_PX = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_LINUX_SIZE_PX = 256
_UNUSED_MODULES = ("tkinter", "readline", "setuptools", "pkg_resources")
"""The libraries' optional helpers would bring these in."""
_DESKTOPS_OWN_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")
"""The builder's copies may be too old for the player's graphics driver. Every Linux desktop has them."""
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def png(size_px: int) -> bytes:
    """Enlarged without smoothing, as pixel art must be."""
    file = io.BytesIO()
    pygame.image.save(pygame.transform.scale(pygame.image.load(PICTURE), (size_px, size_px)), file, "png")
    return file.getvalue()


def windows_icon() -> bytes:
    """An .ico file: a directory, then a PNG of each size. A size of 256 is written as 0."""
    directory, pictures = struct.pack("<3H", 0, 1, len(_WINDOWS_SIZES_PX)), b""
    entry = struct.Struct("<4B2H2I")
    first_offset = len(directory) + entry.size * len(_WINDOWS_SIZES_PX)
    for size in _WINDOWS_SIZES_PX:
        picture = png(size)
        directory += entry.pack(
            size % 256, size % 256, 0, 0, 1, 32, len(picture), first_offset + len(pictures)
        )
        pictures += picture
    return directory + pictures


def macos_icon() -> bytes:
    """An .icns file: a chunk that holds a chunk of PNG for each size."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, len(content) + 8) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _MACOS_SIZES_PX.items()))


def build(work: Path, dist: Path) -> Path:
    """Return the folder, which on macOS is an application."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = [re.split(r"[<>=~!\[; ]", requirement)[0] for requirement in project["dependencies"]]
    work.mkdir(parents=True, exist_ok=True)
    options = [
        *("--name", NAME, "--noconfirm", "--clean", "--noupx", "--log-level", "WARN"),
        *("--workpath", work, "--specpath", work, "--distpath", dist, "--paths", PROJECT),
        *("--add-data", f"{PROJECT / 'assets'}{os.pathsep}game/assets"),
        # Their metadata holds their licences, which must travel with them.
        *(word for library in libraries for word in ("--copy-metadata", library)),
        *(word for module in _UNUSED_MODULES for word in ("--exclude-module", module)),
    ]
    system = _SYSTEMS.get(sys.platform, "linux")
    if system != "linux":
        icon = work / ("icon.ico" if system == "windows" else "icon.icns")
        icon.write_bytes(windows_icon() if system == "windows" else macos_icon())
        options += ["--windowed", "--icon", icon]
    script = PROJECT / "game" / "__main__.py"
    subprocess.run([sys.executable, "-m", "PyInstaller", *map(str, options), str(script)], check=True)
    if system == "macos":
        return dist / f"{NAME}.app"
    folder = dist / NAME
    shutil.copy(PROJECT / "LICENSE", folder / "LICENSE.txt")
    if system == "linux":
        # A Linux program can't hold an icon. The window sets its own, and this one is for a shortcut.
        (folder / "icon.png").write_bytes(png(_LINUX_SIZE_PX))
        for library in _DESKTOPS_OWN_LIBRARIES:
            (folder / "_internal" / library).unlink(missing_ok=True)
    return folder


def program_in(folder: Path) -> Path:
    if folder.suffix == ".app":
        return folder / "Contents" / "MacOS" / NAME
    return folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def check(folder: Path, work: Path) -> None:
    """A library or an asset that was left out shows only when the built game runs."""
    screenshot = work / "check.png"
    screenshot.unlink(missing_ok=True)
    boss_fight = ["--headless", "--autoplay", "--boss", "--ticks", "600", "--screenshot", str(screenshot)]
    # The MP3 decoder is imported only when it is needed.
    song = work / "check.mp3"
    soundfile.write(song, 0.5 * (np.arange(8 * 48_000) % 24_000 < 100), 48_000)
    for arguments in (boss_fight, ["simulate", "--runs", "1"], ["inspect", str(song)]):
        subprocess.run([program_in(folder), *arguments], cwd=work, check=True, stdout=subprocess.DEVNULL)
    if not screenshot.is_file():
        sys.exit("The built game drew nothing.")


def archive(folder: Path) -> Path:
    """Outside Windows it is a tar file, which keeps links and the permission to run."""
    system = _SYSTEMS.get(sys.platform, "linux")
    base = folder.parent / f"tontuna-dungeon-{system}-{platform.machine().lower()}"
    kind = "zip" if system == "windows" else "gztar"
    return Path(shutil.make_archive(str(base), kind, folder.parent, folder.name))


def main() -> None:
    work = PROJECT / "build" / "standalone"
    print("Building. This takes about a minute.", file=sys.stderr)
    try:
        folder = build(work, PROJECT / "dist")
        check(folder, work)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed: {Path(error.cmd[0]).name} ended with status {error.returncode}.")
    print(f"The game is in {folder}\nTo hand it out: {archive(folder)}")


if __name__ == "__main__":
    main()
