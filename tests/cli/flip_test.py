"""Games that Simon Tatham's Flip makes, solved and then played from their IDs."""

import os
import shutil
import subprocess
import unittest

from program import ProgramTest

FLIP = shutil.which("sgt-flip", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")


def bits(digits):
    return [int(bit) for digit in digits for bit in f"{int(digit, 16):04b}"]


@unittest.skipUnless(FLIP, "sgt-puzzles is not installed")
class Flip(ProgramTest):
    def test_the_presses_put_out_every_light(self):
        for kind in ("5x5c", "5x5r", "3x7r", "8x2c", "12x9r"):
            made = subprocess.check_output([FLIP, "--generate", "5", f"{kind}#1"], text=True)
            self.assertEqual(len(made.split()), 5)
            for game in made.split():
                size, drawing = game.split(":")
                width, height = map(int, size.rstrip("cr").split("x"))
                matrix, lights = map(bits, drawing.split(","))
                cells = width * height
                presses = self.answer(f"solve {game}")["presses"]
                self.assertEqual((len(presses), len(presses[0])), (height, width))
                for button in range(cells):
                    for light in range(cells):
                        pressed = presses[button // width][button % width]
                        lights[light] ^= pressed & matrix[button * cells + light]
                self.assertFalse(any(lights), game)


if __name__ == "__main__":
    unittest.main()
