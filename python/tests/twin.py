"""Slow answers, straight from the definitions, in NumPy and plain Python."""

import itertools
from functools import cache

import numpy as np

PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def press_matrix(shape, stencil=PLUS, wrap="none"):
    """Entry (i, j) is what a press of cell j adds to cell i."""
    rows, cols = shape
    matrix = np.zeros((rows * cols, rows * cols), int)
    for row, col in np.ndindex(rows, cols):
        for (i, j), weight in np.ndenumerate(stencil):
            r, c = row + i - len(stencil) // 2, col + j - len(stencil[0]) // 2
            r = r % rows if wrap in ("vertical", "both") else r
            c = c % cols if wrap in ("horizontal", "both") else c
            if 0 <= r < rows and 0 <= c < cols:
                matrix[r * cols + c, row * cols + col] += weight
    return matrix


def solutions(matrix, start, states):
    """Every way to press, a row each, that takes `start` to all 0."""
    tries = np.array(list(itertools.product(range(states), repeat=matrix.shape[1])))
    return tries[~((tries @ matrix.T + start) % states).any(axis=1)]


def rank(matrix):
    rows, found = np.array(matrix, bool), 0
    for col in range(rows.shape[1]):
        holding = np.flatnonzero(rows[:, col])
        if holding.size:
            rows[holding] ^= rows[holding[0]].copy()
            found += 1
    return found


def mex(values):
    return next(n for n in itertools.count() if n not in values)


@cache
def nim_product(a, b):
    options = itertools.product(range(a), range(b))
    return mex({nim_product(x, b) ^ nim_product(a, y) ^ nim_product(x, y) for x, y in options})


@cache
def game_value(moves, live):
    """The Grundy value of a frozenset of coins in a row, from the whole game tree."""
    return mex({game_value(moves, live ^ frozenset(move)) for coin in live for move in moves(coin)})
