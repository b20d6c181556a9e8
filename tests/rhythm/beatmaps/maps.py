"""Writes small beatmaps for the tests."""

OBJECTS = (
    "64,64,1000,1,0",
    "64,64,1500,6,0,L|200:64,2,140",
    "256,192,3000,12,0,4000",
    "9,9,4500,5,2,0:0:0:0:",
)


def osu(
    *, timing=("1000,500,4,1,0,100,1,0",), objects=OBJECTS, version=14, mode=0, name="Easy", audio="song.ogg"
):
    return "\n".join(
        [
            f"osu file format v{version}",
            "[General]",
            f"AudioFilename: {audio}",
            f"Mode: {mode}",
            "[Metadata]",
            "Title:Canción // uno: dos",
            "Artist:Nadie",
            f"Version:{name}",
            "[Difficulty]",
            "SliderMultiplier:1.4",
            "[TimingPoints]",
            *timing,
            "[HitObjects]",
            *objects,
            "",
        ]
    )


def circles(*times):
    return [f"0,0,{ms},1,0" for ms in times]
