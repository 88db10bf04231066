"""Screenshots of real games, as they were taken and as they look after being passed around."""

import subprocess
import unittest

import games
from program import ProgramTest

# A scale, and ImageMagick's words for what happens after it.
TREATMENTS = [
    (1, "png:-"),
    (1, "-depth 16 -interlace PNG png48:-"),
    (1, "-colors 16 png8:-"),
    (1, "-colorspace Gray png:-"),
    (1, "-blur 0x2 png:-"),
    (1, "-blur 0x4 png:-"),
    (1, "-quality 30 jpg:-"),
    (1.5, "png:-"),
    (0.67, "-blur 0x1.5 png:-"),
    (0.5, "-quality 50 jpg:-"),
    (0.33, "png:-"),
    (0.25, "-blur 0x0.7 png:-"),
]


def convert(picture, words):
    return subprocess.check_output(["convert", "-", *words.split()], input=picture)


class Screenshots(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.flips = [games.flip(kind) for kind in ("3x3c", "5x5c", "5x5r", "7x4r", "12x9r")]
        cls.shots = cls.flips + [games.lights_off(level) for level in (1, 2, 7, 40, 900)]

    def board(self, png, rows, cols, crop, flags=""):
        """The rows that the program read, and whether it doubts them."""
        (self.folder / "shot.png").write_bytes(png)
        rectangle = ",".join(str(round(number)) for number in crop)
        process = self.start(f"count shot.png --size {rows}x{cols} --crop {rectangle} {flags}")
        err = process.communicate()[1]
        read = [line for line in err.splitlines() if line.isdigit()]
        self.assertEqual(len(read), rows, err)
        return read, "doubtful" in err

    def test_every_cell_is_read_without_doubt(self):
        for shot in self.shots:
            for scale, words in TREATMENTS:
                with self.subTest(shot.name, scale=scale, then=words):
                    png = convert(shot.png, f"-resize {100 * scale}% {words}")
                    if "jpg" in words:
                        png = convert(png, "png:-")
                    crop = [scale * number for number in shot.crop]
                    read = self.board(png, len(shot.rows), len(shot.rows[0]), crop)
                    self.assertEqual(read, (shot.rows, False))

    def test_a_rectangle_may_be_off_by_a_tenth_of_a_cell(self):
        for shot in self.shots:
            left, top, width, height = shot.crop
            for slip in (-0.1, 0.1):
                step = slip * height / len(shot.rows)
                for crop in (
                    (left + step, top + step, width, height),
                    (left + step, top + step, width - 2 * step, height - 2 * step),
                ):
                    with self.subTest(shot.name, crop=crop):
                        read = self.board(shot.png, len(shot.rows), len(shot.rows[0]), crop)
                        self.assertEqual(read, (shot.rows, False))

    def test_named_colours_make_the_dark_cells_of_flip_the_lit_ones(self):
        for shot in self.flips:
            dark = [row.translate(str.maketrans("01", "10")) for row in shot.rows]
            read = self.board(shot.png, len(dark), len(dark[0]), shot.crop, "--colors '#fff,#444'")
            self.assertEqual(read, (dark, False), shot.name)

    def test_a_wrong_size_is_doubted(self):
        for shot in self.shots:
            for more in (-1, 1, 2):
                with self.subTest(shot.name, more=more):
                    rows, cols = len(shot.rows) + more, len(shot.rows[0]) + more
                    self.assertTrue(self.board(shot.png, rows, cols, shot.crop)[1])

    def test_a_wrong_rectangle_gives_the_right_board_or_a_doubt(self):
        for shot in self.shots:
            left, top, width, height = shot.crop
            for slip in (0.2, 0.3, 0.4, 0.5):
                step = slip * height / len(shot.rows)
                for crop in (
                    (left + step, top, width, height),
                    (left - step, top - step, width, height),
                    (left - step, top - step, width + 2 * step, height + 2 * step),
                ):
                    with self.subTest(shot.name, crop=crop):
                        crop = [max(0, number) for number in crop]
                        read, doubted = self.board(
                            shot.png, len(shot.rows), len(shot.rows[0]), crop
                        )
                        self.assertTrue(doubted or read == shot.rows, read)


if __name__ == "__main__":
    unittest.main()
