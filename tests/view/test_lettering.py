import pygame
import pytest

from game.core.text import inked, plain
from game.view.ui import lettering
from game.view.ui.glyphs import glyph, is_ours

SENTENCE = "100% of weapon damage with the right hand or both; 70% with the left."


def written(text):
    canvas = pygame.Surface((120, 30))
    lettering.write(canvas, text, 4, 10)
    return pygame.image.tobytes(canvas, "RGB")


def test_other_scripts_fall_back_to_a_font_that_has_them(display):
    assert not is_ours("Ж")
    assert len({written(name) for name in ("Жанна", "Фанна", "Ωанна", " анна")}) == 4


def test_a_colour_tag_in_a_name_is_only_text(display):
    assert (
        lettering.width_of("<gold>Ana")
        > lettering.width_of(inked("Ana", "gold"))
        == lettering.width_of("Ana")
    )


@pytest.mark.parametrize("wrap", [lettering.wrap, lettering.wrap_evenly])
@pytest.mark.parametrize("text", [SENTENCE, "see /a/very/long/path/" * 5, inked(SENTENCE, "red")])
def test_wrapping_fits_and_loses_nothing(wrap, text):
    lines = wrap(text, 90)
    assert max(map(lettering.width_of, lines)) <= 90
    assert plain("".join(lines)).replace(" ", "") == plain(text).replace(" ", "")


def test_even_wrapping_leaves_no_word_alone():
    width = lettering.width_of(SENTENCE) - 5
    assert lettering.wrap(SENTENCE, width)[-1] == "left."
    first, second = map(lettering.width_of, lettering.wrap_evenly(SENTENCE, width))
    assert second > first * 0.7


def test_a_no_break_space_is_drawn_as_a_space():
    assert [glyph(space).tolist() for space in "\u00a0\u202f"] == [glyph(" ").tolist()] * 2
