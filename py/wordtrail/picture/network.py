"""A network of dense layers, in whole numbers.

Each input's weights to all the units of a layer are packed in one big integer, so a layer costs
one multiplication and one addition for each input that is not zero.
"""

import struct
from functools import cached_property
from itertools import compress, pairwise
from math import exp
from operator import mul
from pathlib import Path
from typing import NamedTuple

from wordtrail.picture.gray import pack

JUNK = "~"
"""The class of all that has no other."""
HALF_LANE = 1 << 31

Odds = dict[str, float]
"""The probability of each class."""


class Layer(NamedTuple):
    scale: float
    base: int
    """The biases, each raised by half a lane so that no lane borrows from the next."""
    weights: list[int]
    size: int

    def sums(self, inputs: bytes | list[int]) -> tuple[int, ...]:
        total = sum(map(mul, compress(self.weights, inputs), filter(None, inputs)), self.base)
        return struct.unpack(f"<{self.size}I", total.to_bytes(4 * self.size, "little"))


class Network:
    """Its file has, for each layer: a float scale, 32-bit biases, then each input's weights as
    bytes plus 128."""

    def __init__(self, file: Path, sizes: tuple[int, ...], classes: tuple[str, ...]) -> None:
        self.file = file
        self.sizes = (*sizes, len(classes))
        self.classes = classes

    @cached_property
    def _layers(self) -> list[Layer]:
        layers = []
        with self.file.open("rb") as file:
            for inputs, size in pairwise(self.sizes):
                scale, *biases = struct.unpack(f"<f{size}i", file.read(4 + 4 * size))
                base = sum([(HALF_LANE + bias) << 32 * unit for unit, bias in enumerate(biases)])
                zero = pack(b"\x80" * size, 4)
                weights = [pack(file.read(size), 4) - zero for _ in range(inputs)]
                layers.append(Layer(scale, base, weights, size))
        return layers

    def classify(self, features: bytes) -> Odds:
        *hidden, last = self._layers
        values: bytes | list[int] = features
        for layer in hidden:
            scale = layer.scale
            values = [
                int((total - HALF_LANE) * scale) if total > HALF_LANE else 0
                for total in layer.sums(values)
            ]
        totals = last.sums(values)
        top, scale = max(totals), last.scale
        weights = [exp((total - top) * scale) for total in totals]
        whole = sum(weights)
        return dict(zip(self.classes, [weight / whole for weight in weights], strict=True))
