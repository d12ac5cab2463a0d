"""Trains a network and writes its file: `python -m training.train glyphs`, or `dice`."""

import argparse
import struct
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from training import fonts
from training.samples import glyph_samples
from training.trays import die_samples
from wordtrail.picture.glyph import DIE_SIDE, FULL_INK
from wordtrail.picture.models import DICE, GLYPHS
from wordtrail.picture.network import Network

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]

SEED = 1
BATCH = 512
RATE = 2.5e-3
DECAY = 0.05
DROPOUT = 0.05
SMOOTHING = 0.01
STEPS_PER_UNIT = 256
"""A hidden unit's value is kept as a whole number of these steps."""


def tabled(
    network: Network, samples: Iterator[tuple[bytes, str]], count: int
) -> tuple[Bytes, Bytes]:
    inputs, labels = zip(*islice(samples, count), strict=True)
    table = np.frombuffer(b"".join(inputs), np.uint8).reshape(count, -1)
    return table, np.array([network.classes.index(label) for label in labels], np.uint8)


def any_way_up(patches: Bytes) -> Bytes:
    """Each quarter of a shuffled batch gets its own turn."""
    quarters = np.array_split(patches.reshape(-1, DIE_SIDE, DIE_SIDE), 4)
    turned = [np.rot90(quarter, turns, (1, 2)) for turns, quarter in enumerate(quarters)]
    return np.concatenate(turned).reshape(patches.shape)


def gradients(
    layers: list[Floats], inputs: Floats, labels: Bytes, rng: np.random.Generator
) -> tuple[list[Floats], float]:
    """The slope of the cross-entropy, and the share named rightly. Biases are the last row."""
    values = [inputs]
    for layer in layers[:-1]:
        hidden = np.maximum(values[-1] @ layer[:-1] + layer[-1], 0)
        values.append(hidden * (rng.random(hidden.shape, np.float32) > DROPOUT) / (1 - DROPOUT))
    scores = values[-1] @ layers[-1][:-1] + layers[-1][-1]
    error = np.exp(scores - scores.max(1, keepdims=True))
    error = error / error.sum(1, keepdims=True) - SMOOTHING / scores.shape[1]
    error[np.arange(len(labels)), labels] -= 1 - SMOOTHING
    slopes = []
    for layer, value in zip(layers[::-1], values[::-1], strict=True):
        slopes.append(np.vstack([value.T @ error, error.sum(0)]))
        if value is not inputs:
            error = (error @ layer[:-1].T) * (value > 0) / (1 - DROPOUT)
    return slopes[::-1], float((scores.argmax(1) == labels).mean())


def fit(
    network: Network,
    inputs: Bytes,
    labels: Bytes,
    epochs: int,
    vary: Callable[[Bytes], Bytes] = np.asarray,
) -> list[Floats]:
    """Adam with weight decay, at a rate that falls to nothing."""
    rng = np.random.default_rng(SEED)
    layers = [
        rng.normal(0, n**-0.5, (n + 1, m)).astype(np.float32) for n, m in pairwise(network.sizes)
    ]
    means = [np.zeros_like(layer) for layer in layers]
    squares = [np.zeros_like(layer) for layer in layers]
    step, batches = 0, len(labels) // BATCH
    for epoch in range(epochs):
        right = 0.0
        for batch in np.array_split(rng.permutation(len(labels)), batches):
            scaled = vary(inputs[batch]).astype(np.float32) / np.float32(FULL_INK)
            slopes, share = gradients(layers, scaled, labels[batch], rng)
            right += share / batches
            step += 1
            rate = RATE * min(step / 300, 1 - step / (epochs * batches))
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                # The tiny terms keep idle units out of subnormal floats, which are very slow.
                mean += 0.1 * (slope + 1e-12 - mean)
                square += 0.01 * (slope * slope + 1e-12 - square)
                layer -= rate * (mean / np.sqrt(square) + DECAY * layer)
        print(f"epoch {epoch + 1}: {right:.2%} right", flush=True)
    return layers


def quantised(layers: list[Floats]) -> bytes:
    """The model file, laid out as network.py reads it."""
    parts = []
    steps_in = [FULL_INK] + [STEPS_PER_UNIT] * (len(layers) - 1)
    for layer, step_in, step_out in zip(layers, steps_in, [*steps_in[1:], 1], strict=True):
        unit = float(np.abs(layer[:-1]).max()) / 127
        parts.append(struct.pack("<f", unit / step_in * step_out))
        parts.append(np.round(layer[-1] * step_in / unit).astype("<i4").tobytes())
        parts.append((np.round(layer[:-1] / unit) + 128).astype(np.uint8).tobytes())
    return b"".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=("glyphs", "dice"))
    rng = Random(SEED)
    if parser.parse_args().network == "glyphs":
        samples = glyph_samples(rng, fonts.font_files(fonts.TRAINING))
        network, layers = GLYPHS, fit(GLYPHS, *tabled(GLYPHS, samples, 800_000), 16)
    else:
        samples = die_samples(rng, fonts.font_files(fonts.DICE))
        network, layers = DICE, fit(DICE, *tabled(DICE, samples, 500_000), 20, any_way_up)
    network.file.write_bytes(quantised(layers))


if __name__ == "__main__":
    main()
