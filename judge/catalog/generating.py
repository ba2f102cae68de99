"""The inputs that follow from a signature and its constraints, with no code from the author."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from judge.values import Args, Inputs
from judge.values.sampling import Palette, Sampler

# The input, or one like it that is valid, or None.
Admit = Callable[[Random, Args], Args | None]

_SHAPES, _SMALL = 9, 8
_RANDOM_SMALL, _MIDDLING, _LARGEST_MIDDLING = 150, 30, 300
# Up to this size, an input of full size costs next to nothing, and so every shape gets one.
_CHEAP = 150
_TRIES = 24


def derived_inputs(inputs: Inputs, admit: Admit, rng: Random, large: int) -> Iterator[Args]:
    """Every tiny input, each bound, each shape, middling ones, and `large` of full size."""
    small = Sampler(rng, _SMALL)
    for args in (*inputs.tiny(small), *inputs.extremes(Sampler(rng, 3))):
        if admitted := admit(rng, args):
            yield admitted
    largest = inputs.sizes[1]
    middling = min(largest, max(_SMALL * 4, largest // 8), _LARGEST_MIDDLING)
    samplers = [Sampler(rng, _SMALL, *each) for each in product(Palette, range(_SHAPES))]
    samplers += [_any(rng, rng.randint(2, 2 * _SMALL)) for _ in range(_RANDOM_SMALL)]
    samplers += [_any(rng, rng.randint(min(_SMALL, middling), middling)) for _ in range(_MIDDLING)]
    for sampler in samplers:
        if admitted := admit(rng, inputs.generate(sampler)):
            yield admitted
    for shape in range(2 * _SHAPES if largest <= _CHEAP and large else large):
        if admitted := sample(inputs, admit, rng, largest, shape):
            yield admitted


def sample(
    inputs: Inputs, admit: Admit, rng: Random, size: int, shape: int | None = None
) -> Args | None:
    """A valid input of about this size. With a `shape`, its values are widely spread if may be."""
    for attempt in range(_TRIES if size <= _LARGEST_MIDDLING else len(Palette)):
        plain = Sampler(rng, size, list(Palette)[attempt % len(Palette)], shape)
        if admitted := admit(rng, inputs.generate(_any(rng, size) if shape is None else plain)):
            return admitted
    return None


def _any(rng: Random, size: int) -> Sampler:
    """Half are of no special shape, and most have values that lie close together."""
    palette = rng.choice((Palette.NEAR, Palette.NEAR, Palette.FEW, *Palette))
    return Sampler(rng, size, palette, rng.choice((0, None)))
