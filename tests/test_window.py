import pytest

from game.system.window import first_size


@pytest.mark.parametrize(
    ("desktop", "window"),
    [
        ((1920, 1080), (1372, 885)),
        ((1080, 1920), (972, 885)),
        ((1280, 720), (915, 600)),
        ((960, 540), (800, 475)),  # 1080p scaled to 200%
        ((800, 600), (720, 528)),
    ],
)
def test_the_window_opens_within_the_desktop(desktop, window):
    assert first_size(desktop) == window
