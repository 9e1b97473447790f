"""The pace of frames, by a clock that the test winds."""

import pytest

from game.system import pace


class Clock:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.0005 * bool(seconds)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(pace, "time", clock := Clock())
    return clock


@pytest.mark.parametrize(
    ("display", "frames"), [(0, 60), (60, 60), (120, 120), (144, 144), (240, 120), (360, 120)]
)
def test_frames_keep_step_with_the_display_though_every_sleep_is_too_long(clock, display, frames):
    pacer = pace.Pace()
    for frame in range(frames):
        clock.now += 0.001 * (frame % 5)
        pacer.wait(pace.frame_seconds(display))
    assert clock.now == pytest.approx(1.0005)


def test_a_late_frame_is_not_followed_by_hurried_ones(clock):
    pacer = pace.Pace()
    clock.now += 0.1
    assert [pacer.wait(0.01) for _ in range(3)] == pytest.approx([0.1, 0.0105, 0.01])
