"""A screenshot is a board, as a file or as its bytes."""

import json
import struct
import zlib

import numpy as np
import pytest

import xorboard as xb

ROWS = [[1, 0, 0, 1], [0, 1, 1, 0], [0, 0, 1, 0]]


def screenshot(page, off, on):
    """A PNG of grey tiles of 20 pixels, with a margin of as many."""
    tile = np.pad(np.ones((18, 18), int), 1)
    levels = np.array([page, off, on], np.uint8)[np.pad(np.kron(np.add(ROWS, 1), tile), 20)]
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", *levels.shape[::-1], 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(np.pad(levels, ((0, 0), (1, 0))).tobytes()),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def seen(board, **keywords):
    with pytest.warns(xb.InputWarning, match="read the picture"):
        return json.loads(xb.solve(board, **keywords).to_json())["picture"]


def test_the_grid_is_found(tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(screenshot(page=0, off=0x30, on=0xFF))
    expected = {"board": ROWS, "crop": [20, 20, 80, 60], "colors": ["#303030", "#ffffff"]}
    assert seen(path) == seen(path.read_bytes()) == expected


def test_a_light_theme_needs_lit():
    picture = screenshot(page=0xFF, off=0xE0, on=0x40)
    with pytest.raises(xb.InputError, match=r"lit=.dark."):
        xb.solve(picture)
    assert seen(picture, lit="dark")["board"] == ROWS


def test_the_presses_are_drawn_on_the_screenshot():
    with pytest.warns(xb.InputWarning):
        solution = xb.solve(screenshot(page=0, off=0x30, on=0xFF))
    drawn = solution.screenshot()
    assert struct.unpack(">II", drawn[16:24]) == (120, 100)
    assert seen(drawn)["board"] == ROWS
    with pytest.raises(xb.InputError, match="no picture"):
        xb.solve(ROWS).screenshot()
