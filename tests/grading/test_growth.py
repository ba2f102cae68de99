"""The rule that names a growth, on made-up timings."""

from math import log2
from random import Random

import pytest

from judge.grading.growth import Curve, Likeness, Point, judge_growth

SIZES = [4, 8, 16, 31, 62, 125, 250, 500, 1000, 2000]


def curve(name, cost, fixed=0.07, sizes=SIZES, noise=None, stopped=None):
    def shake():
        return noise.lognormvariate(0, 0.1) if noise else 1

    points = tuple(Point(n, (fixed + cost(n)) * shake()) for n in sizes)
    return Curve(name, name.title(), "python", points, stopped=stopped)


FLAT = curve("flat", lambda n: 0)
LINEAR = curve("linear", lambda n: n / 200)
SQUARE = curve("square", lambda n: n * n / 1000)
APPROACHES = [SQUARE, LINEAR, FLAT]


@pytest.mark.parametrize(
    ("cost", "fixed", "like"),
    [
        (lambda n: 0, 0.1, "flat"),
        (lambda n: n / 100, 0.07, "linear"),
        (lambda n: n * log2(n) / 500, 0.07, "linear"),
        # Slower than the square at most sizes, and quicker than the line at some: shape decides.
        (lambda n: n, 0.07, "linear"),
        (lambda n: n * n / 50_000, 0.07, "square"),
        (lambda n: n * n / 1000, 15, "square"),
    ],
)
def test_shape_decides_despite_noise_factors_and_fixed_costs(cost, fixed, like):
    for seed in range(50):
        growth = judge_growth(curve("yours", cost, fixed, noise=Random(seed)), APPROACHES)
        assert (growth.finding, growth.like) == (Likeness.ALIKE, (like,)), seed


def test_approaches_that_grow_alike_are_all_named_nearest_first():
    halved = curve("halved", lambda n: n * n / 2000)
    growth = judge_growth(curve("yours", lambda n: n * n / 1900), [*APPROACHES, halved])
    assert growth.like == ("halved", "square")
    assert "cannot tell it from “Square”" in growth.summary


def test_an_input_that_is_hard_for_everyone_is_not_noise():
    def bumpy(n):
        return n * n / 1000 * (6 if n in (250, 1000) else 1)

    growth = judge_growth(curve("yours", lambda n: 3 * bumpy(n)), [curve("bumpy", bumpy), LINEAR])
    assert growth.like == ("bumpy",)


def test_a_late_rise_matches_only_an_approach_that_it_follows_throughout():
    late = curve("late", lambda n: n * n / 1e7)
    assert judge_growth(curve("yours", lambda n: n * n / 9e6), [late, FLAT]).like == ("late",)
    assert judge_growth(curve("yours", lambda n: n**3 / 8e9), [late, FLAT]).like == ()


def test_noise_in_a_short_rise_does_not_hand_the_match_to_another_approach():
    table = curve("table", lambda n: n * n / 300, fixed=20, sizes=SIZES[:8], stopped="Stopped.")
    yours = curve("yours", lambda n: n * n / 300, fixed=12, sizes=SIZES[:8], stopped="Stopped.")
    noisy = curve("table", lambda n: n * n / (200 if n == 125 else 400), 20, SIZES[:8])
    for same in (table, noisy):
        assert judge_growth(yours, [SQUARE, same]).like == ("table", "square")


def test_a_growth_that_no_approach_has():
    growth = judge_growth(curve("yours", lambda n: n**3 / 1e5), APPROACHES)
    assert (growth.finding, growth.like) == (Likeness.UNLIKE, ())
    assert "power 3.0" in growth.summary
    assert judge_growth(FLAT, [SQUARE, LINEAR]).finding is Likeness.UNLIKE


@pytest.mark.parametrize(
    ("yours", "why"),
    [
        (curve("yours", lambda n: n * n, sizes=SIZES[:2]), "too few sizes"),
        (curve("yours", lambda n: 0, sizes=[]), "too few sizes"),
        (curve("yours", lambda n: 0, sizes=SIZES[:4], stopped="Stopped."), "rise clear"),
        (curve("yours", lambda n: n * n / 1e7), "rise clear"),
        (curve("yours", lambda n: 0, fixed=900), "whole table"),
        (curve("yours", lambda n: n**1.5 / 100), "closely enough"),
        (curve("yours", lambda n: n * (30 if n in (250, 1000) else 1)), "closely enough"),
    ],
)
def test_when_the_data_cannot_tell(yours, why):
    growth = judge_growth(yours, APPROACHES)
    assert (growth.finding, growth.like) == (Likeness.CANNOT_TELL, ())
    assert why in growth.summary


def test_a_call_that_was_cut_off_is_not_a_measurement():
    timed = curve("yours", lambda n: n * n / 10, sizes=SIZES[:6]).points
    yours = Curve("yours", "Yours", "python", (*timed, Point(250, 1, cut_off=True)))
    assert judge_growth(yours, APPROACHES).like == ("square",)
