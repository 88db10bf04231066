"""Takes screenshots of real games, each with the board that the game itself says it shows.

Where a board lies is asked through AT-SPI, as a screen reader would ask. No pixel is consulted.
"""

import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyatspi
from flip_test import bits
from program import PATIENCE

# The board of Lights Off 40 is always dark. This gives it the light colours of version 48.
LIGHT_STYLE = """
.aspect { background-color: #fafafb; }
.grid > .toggle { background-image: image(#e6e6e7); border-color: transparent; }
.grid > .toggle:checked { background-image: linear-gradient(45deg, #3562c9, #33a6f9); }
"""


@dataclass
class Shot:
    name: str
    png: bytes
    # Left, top, width and height.
    crop: tuple[int, int, int, int]
    # "1" for each lit cell.
    rows: list[str]
    # The value for --lit.
    lit: str


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError("the game shows no board")
        time.sleep(0.1)
    return found


@contextmanager
def running(*command, **settings):
    with subprocess.Popen(command, env=os.environ | settings) as game:
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            yield wait_for(lambda: [a for a in desktop if a and a.get_process_id() == game.pid])[0]
        finally:
            game.terminate()


def box(widget):
    return tuple(widget.queryComponent().getExtents(pyatspi.DESKTOP_COORDS))


def shown(game, role):
    """The widgets of that role which are on the screen and have no label."""
    return pyatspi.findAllDescendants(
        game,
        lambda w: (
            w.getRole() == role and not w.name and w.getState().contains(pyatspi.STATE_SHOWING)
        ),
    )


def still_screen():
    """The whole screen as a PNG, once its animations have ended."""
    last = None
    while True:
        time.sleep(0.5)
        png = subprocess.check_output(["import", "-silent", "-window", "root", "-strip", "png:-"])
        if png == last:
            return png
        last = png


def flip(kind):
    """A game of a kind such as "7x4r": the width, the height, and crosses or random shapes."""
    made = subprocess.check_output(["sgt-flip", "--generate", "1", f"{kind}#1"], text=True).strip()
    width, height = map(int, kind[:-1].split("x"))
    # The ID has a 1 for each dark cell, and the game is won when there is none.
    cells = "".join(str(bit) for bit in bits(made.split(",")[1]))
    rows = [cells[row * width : (row + 1) * width] for row in range(height)]
    with running("sgt-flip", made) as game:
        area = wait_for(lambda: shown(game, pyatspi.ROLE_DRAWING_AREA))[0]
        png = still_screen()
        left, top, wide, high = box(area)
    # The board is centred, with a margin of at least half a cell.
    side = min(wide // (width + 1), high // (height + 1))
    left += (wide - side * width) // 2
    top += (high - side * height) // 2
    return Shot(f"Flip {kind}", png, (left, top, side * width, side * height), rows, "dark")


def lights_off(level, theme):
    """In the theme "light" or "dark". A light is a toggle button, and is lit if that is checked."""
    for name, text in {
        "glib-2.0/settings/keyfile": f"[org/gnome/LightsOff]\nlevel={level}\n",
        "gtk-3.0/gtk.css": LIGHT_STYLE if theme == "light" else "",
    }.items():
        path = Path(os.environ["HOME"], ".config", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    with running("lightsoff", ADW_DEBUG_COLOR_SCHEME=f"prefer-{theme}") as game:
        wait_for(lambda: len(shown(game, pyatspi.ROLE_TOGGLE_BUTTON)) == 25)
        png = still_screen()
        lights = sorted(shown(game, pyatspi.ROLE_TOGGLE_BUTTON), key=lambda w: box(w)[1::-1])
        cells = "".join("01"[w.getState().contains(pyatspi.STATE_CHECKED)] for w in lights)
        crop = box(lights[0].parent)
    rows = [cells[i : i + 5] for i in range(0, 25, 5)]
    return Shot(
        f"Lights Off {level} {theme}", png, crop, rows, "dark" if theme == "light" else "light"
    )
