import pytest

from game.core.assets import own_assets
from game.core.text import LANGUAGES, Catalogue, inked, plain, writings
from tests.templates import fields_of


def saying(template):
    return Catalogue("en", {"line": [template]})


def test_choices_follow_number_and_sex():
    text = saying("{count} {count:turno|turnos}, cansad{sex:o|a}")
    assert text("line", count=1, sex="female") == "1 turno, cansada"
    assert text("line", count=0, sex="male") == "0 turnos, cansado"


def test_a_typed_name_stays_text():
    assert saying("{name} wins")("line", name="{name} <red>\\1</>") == "{name} <red>\\1</> wins"


def test_colours_can_be_taken_off():
    assert plain(f"Hit for {inked(6, 'gold')}") == "Hit for 6"


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_languages_have_the_same_keys_and_fields(language):
    [own] = own_assets().folders

    def shape(text):
        return {key: set().union(*map(fields_of, variants)) for key, variants in text.templates.items()}

    assert shape(writings(own, language)) == shape(writings(own, "en"))
