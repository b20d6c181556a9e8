import pytest

from tools.driving.hands import Hands


@pytest.fixture
def data(tmp_path):
    return tmp_path / "datos de Begoña"


@pytest.fixture
def launch(data):
    """Starts the game on the data folder, as often as it is called."""
    launched = []

    def start(**options):
        launched.append(Hands(data, **options))
        return launched[-1]

    yield start
    for hands in launched:
        hands.close()
