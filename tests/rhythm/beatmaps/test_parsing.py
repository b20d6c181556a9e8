import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.text import catalogue
from game.rhythm.beatmaps import BeatmapError, limits
from game.rhythm.beatmaps.beatmap import HitObject, Kind, Tempo
from game.rhythm.beatmaps.parsing import parse
from game.rhythm.beatmaps.timing import accents_of_map, beats_of_map
from tests.rhythm.beatmaps.maps import circles, osu


def read(text):
    return parse(text.encode(), "map.osu")


def test_a_map_is_read_whole():
    beatmap = read(osu())
    assert (beatmap.title, beatmap.artist, beatmap.difficulty) == ("Canción // uno: dos", "Nadie", "Easy")
    assert (beatmap.audio_name, beatmap.tempos) == ("song.ogg", (Tempo(1000, 500),))
    assert beatmap.objects == (
        HitObject(1000, Kind.CIRCLE, x=64, y=64),
        HitObject(1500, Kind.SLIDER, span_ms=500, spans=2, x=64, y=64, begins_combo=True),
        HitObject(3000, Kind.SPINNER, span_ms=1000, spans=1, x=256, y=192, begins_combo=True),
        HitObject(4500, Kind.CIRCLE, x=9, y=9, begins_combo=True),
    )


@given(
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    padding=st.sampled_from(["", " ", "\t "]),
    between=st.lists(st.sampled_from(["", "  ", "// 0,0,99,1,0", " //[Events]"]), max_size=2),
    comma=st.sampled_from([",", " , "]),
    ending=st.sampled_from(["", "\n\n", "\n\x1a", " // the end", "\n[Unknown]\nwhat, ever"]),
)
def test_a_messy_file_reads_the_same(encoding, line_end, padding, between, comma, ending):
    lines = [part for line in osu().splitlines() for part in (*between, padding + line + padding)]
    text = line_end.join(lines).replace(",", comma) + ending
    assert parse(text.encode(encoding), "map.osu") == read(osu())


def test_sections_may_come_in_any_order_and_case():
    head, objects = osu().split("[HitObjects]")
    text = head.replace("[General]", f"[hitobjects]{objects}[GENERAL]").replace(
        "AudioFilename", "audiofilename "
    )
    assert read(text) == read(osu())


def test_a_bare_old_map_gets_defaults():
    beatmap = read(
        "osu file format v3\n[TimingPoints]\n48,400\n[HitObjects]\n1,1,900,2,0,L|9:9,1,70,\n1,1,48,1,0,"
    )
    assert (beatmap.title, beatmap.difficulty, beatmap.offset_ms) == ("map", "Normal", 24)
    assert beatmap.objects == (
        HitObject(48, Kind.CIRCLE, x=1, y=1),
        HitObject(900, Kind.SLIDER, 200, 1, 1, 1),
    )


def test_a_title_is_one_short_printable_line():
    title = read(osu().replace("Title:", "Title:\x1b\ue001a\tb" + "c" * 500)).title
    assert title == "a b" + "c" * 77


@pytest.mark.parametrize(
    ("timing", "span_ms"),
    [
        (["0,500", "1000,-50"], 250),
        (["0,500", "1000,-50", "1200,400"], 400),
        (["0,500", "1500,-200,4,1,0,100,0,0", "1500,400,4,1,0,100,1,0"], 800),
        (["0,500", "1501,-50"], 500),
        (["0,500", "900,-50", "1000,NaN,4,1,0,100,0,0"], 500),
        (["0,500", "1000,-0.001"], 50),
        (["0,500", "1000,250,4,1,0,100,0,0"], 500),
        (["2000,300"], 300),
    ],
)
def test_a_sliders_length_follows_the_tempo_and_speed_at_its_start(timing, span_ms):
    assert read(osu(timing=timing)).objects[1].span_ms == pytest.approx(span_ms)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "map.osu: the file is empty"),
        ("<html>", "not an osu! beatmap"),
        (osu(mode=1), "for osu!taiko"),
        (osu(mode=3, objects=["64,192,1000,128,0,2000:0:0:0:0:"]), "for osu!mania"),
        (osu(timing=["0,-100"]), "no timing point gives a tempo"),
        (osu()[:150], "no hit objects.*cut off"),
        (osu(objects=["64,64,1500,6,0,L"]), "line 14: a slider needs 7 values.*cut off"),
        (osu(objects=circles("soon", "later")), "line 14: the time 'soon' is not a number$"),
        (osu(timing=["0,fast"]), "line 12: the beat length 'fast' is not a number"),
        (osu(objects=["0,0,5,4,0"]), "type 4 is not a circle"),
        (osu() + "\n" * limits.MAP_LINES, "limit of 200,000 lines"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_map_is_refused_with_its_cause(text, message):
    with pytest.raises(BeatmapError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "objects", "lines", "message"),
    [
        (
            osu(objects=circles("nan", 5)),
            1,
            1,
            "1 line could not .* it is line 14: the time 'nan' is out of range",
        ),
        (osu(objects=["x,0,1,1,0", *circles(5), "?"]), 1, 2, "2 lines .* first is line 14: the position 'x'"),
        (osu(timing=["0,500", "oops"]), 4, 1, "line 13: a timing point needs 2 values"),
        (osu().replace(":1.4", ":1,4"), 4, 1, "line 10: the value '1,4' is not a number"),
        (osu().partition("|200")[0], 1, 1, "last line, 15, was skipped .*a slider needs 7 values.*cut off"),
    ],
    ids=["time", "position", "timing", "setting", "cut"],
)
def test_an_unreadable_line_is_skipped_and_told_of(text, objects, lines, message):
    beatmap = read(text)
    assert (len(beatmap.objects), beatmap.skipped_lines) == (objects, lines)
    assert re.search(message, str(beatmap.skipped))
    assert "omiti" in beatmap.skipped.told(catalogue("es"))


@pytest.mark.parametrize("lines_lost", [1, 2])
def test_a_map_needs_no_header(lines_lost):
    assert read(osu().split("\n", lines_lost)[-1]) == read(osu())


def test_a_file_cut_anywhere_is_refused_or_gives_the_objects_before_the_cut():
    raw, whole = osu().encode(), [hit[:2] for hit in read(osu()).objects]
    for length in range(len(raw)):
        with suppress(BeatmapError):
            objects = [hit[:2] for hit in parse(raw[:length], "map.osu").objects]
            assert objects == whole[: len(objects)]


@given(st.data())
def test_no_value_in_any_field_does_worse_than_a_message(data):
    fields = osu().replace("\n", ",\n,").replace(": ", ": ,").split(",")
    odd = st.sampled_from(["", "-1", "0", "1e308", "-1e-320", "inf", "2147483647", "-2147483647"]) | st.text()
    for _ in range(3):
        fields[data.draw(st.integers(5, len(fields) - 1))] = data.draw(odd)
    with suppress(BeatmapError):
        beatmap = read(",".join(fields).replace(",\n,", "\n").replace(": ,", ": "))
        assert accents_of_map(beatmap, beats_of_map(beatmap, 9000), 9000)
