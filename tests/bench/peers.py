#!/usr/bin/python3
"""Three rules as one would write them in NumPy, each from a soup on a torus. Prints the population.
Usage: peers.py forest|demons|lenia SIDE GENERATIONS"""

import sys

import numpy as np

SIDE, GENERATIONS = int(sys.argv[2]), int(sys.argv[3])
CHANCE = np.random.default_rng(1)


def any_beside(cells, wanted, offsets):
    wrapped = np.pad(cells, 1, mode="wrap")
    found = np.zeros(cells.shape, bool)
    for row, column in offsets:
        found |= wrapped[row:row + SIDE, column:column + SIDE] == wanted
    return found


def forest():
    cells = CHANCE.integers(3, size=(SIDE, SIDE), dtype=np.uint8)
    for _ in range(GENERATIONS):
        luck = CHANCE.random(cells.shape, np.float32)
        trees = cells == 1
        burning = trees & (any_beside(cells, 2, ((0, 1), (1, 0), (1, 2), (2, 1))) | (luck < 1e-4))
        cells = (trees | (cells == 0) & (luck < 0.01)).view(np.uint8) + burning
    return cells


def demons():
    cells = CHANCE.integers(16, size=(SIDE, SIDE), dtype=np.uint8)
    ring = [divmod(i, 3) for i in range(9) if i != 4]
    for _ in range(GENERATIONS):
        cells = cells + any_beside(cells, cells + 1 & 15, ring) & 15
    return cells


def lenia():
    offsets = np.fft.fftfreq(SIDE, 1 / SIDE)
    distance = np.hypot(offsets[:, None], offsets).clip(max=13) / 13
    weights = (4 * distance * (1 - distance)) ** 4
    spectrum = np.fft.rfft2(weights / weights.sum())
    cells = np.where(CHANCE.random((SIDE, SIDE)) < 0.4, CHANCE.random((SIDE, SIDE)), 0)
    for _ in range(GENERATIONS):
        mean = np.fft.irfft2(np.fft.rfft2(cells) * spectrum)
        bell = np.square((1 - np.square((mean - 0.15) / 0.09)).clip(min=0))
        cells = (cells + (2 * np.square(bell) - 1) / 10).clip(0, 1)
    return cells


print(np.count_nonzero({"forest": forest, "demons": demons, "lenia": lenia}[sys.argv[1]]()))
