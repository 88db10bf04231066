"""Screenshots of real games, as they were taken and as they look after being passed around."""

import json
import subprocess
import unittest

import games
from program import ProgramTest

# ImageMagick's words for what happens to a screenshot.
TREATMENTS = [
    "-depth 16 -interlace PNG png48:-",
    "-blur 0x2 png:-",
    "-quality 30 jpg:-",
    "-resize 150% png:-",
    "-resize 50% -quality 50 jpg:-",
    "-colors 16 png8:-",
    "-colorspace Gray png:-",
    "-blur 0x4 png:-",
    "-resize 33% png:-",
    "-resize 25% -blur 0x0.7 png:-",
]


def convert(picture, words):
    return subprocess.check_output(["convert", "-", *words.split()], input=picture)


class Screenshots(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.shots = [games.flip(kind) for kind in ("3x3c", "5x5c", "5x5r", "7x4r", "12x9r")]
        for theme in ("dark", "light"):
            cls.shots += [games.lights_off(level, theme) for level in (1, 2, 7, 40, 900)]

    def board(self, picture, flags=""):
        """The rows that the program read, or None for a refusal."""
        (self.folder / "shot").write_bytes(picture)
        process = self.start(f"count shot --json {flags}")
        out, err = process.communicate()
        self.assertIn(process.returncode, (0, 2), err)
        if process.returncode == 2:
            return None
        return ["".join(map(str, row)) for row in json.loads(out)["picture"]["board"]]

    def test_a_whole_screen_needs_at_most_the_lit_colour(self):
        for shot in self.shots:
            with self.subTest(shot.name):
                outright = self.board(shot.png)
                self.assertEqual(outright, shot.rows if shot.lit == "light" else None)
                self.assertEqual(self.board(shot.png, f"--lit {shot.lit}"), shot.rows)

    def test_a_worn_picture_gives_the_right_board_or_a_refusal(self):
        for words in TREATMENTS:
            read = 0
            for shot in self.shots:
                picture = convert(shot.png, words)
                with self.subTest(shot.name, then=words):
                    self.assertIn(self.board(picture), (shot.rows, None))
                    told = self.board(picture, f"--lit {shot.lit}")
                    self.assertIn(told, (shot.rows, None))
                    read += told is not None
            with self.subTest(words):
                self.assertGreater(read, len(self.shots) / 2)

    def test_a_rectangle_may_be_off_by_a_third_of_a_cell(self):
        for shot in self.shots:
            left, top, width, height = shot.crop
            for slip in (-0.3, -0.1, 0.1, 0.3):
                step = round(slip * height / len(shot.rows))
                for crop in (
                    (left + step, top + step, width, height),
                    (left + step, top + step, width - 2 * step, height - 2 * step),
                ):
                    flags = f"--lit {shot.lit} --crop {','.join(map(str, crop))}"
                    with self.subTest(shot.name, flags=flags):
                        self.assertEqual(self.board(shot.png, flags), shot.rows)

    def test_a_wrong_size_is_refused(self):
        for shot in self.shots:
            for more in (-1, 1, 2):
                size = f"--size {len(shot.rows) + more}x{len(shot.rows[0]) + more}"
                for crop in ("", f"--crop {','.join(map(str, shot.crop))}"):
                    with self.subTest(shot.name, size=size, crop=crop):
                        self.assertIsNone(self.board(shot.png, f"--lit {shot.lit} {size} {crop}"))


if __name__ == "__main__":
    unittest.main()
