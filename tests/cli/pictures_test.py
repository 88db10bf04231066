"""Boards in PNG files, which are written here from the format's definition."""

import struct
import unittest
import zlib

from program import ProgramTest

LEVEL = ["1001", "0110", "0010"]
SIDE = 12


def png(rows, colors=("202020", "ffcc00"), margin=0):
    """Each digit of `rows` becomes a square of its colour, inside a grey margin."""
    grey = b"\x80" * 3
    lines = [
        grey * margin + b"".join(bytes.fromhex(colors[int(c)]) * SIDE for c in row) + grey * margin
        for row in rows
        for _ in range(SIDE)
    ]
    width = len(lines[0]) // 3
    lines = [grey * width] * margin + lines + [grey * width] * margin
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, len(lines), 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + line for line in lines)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


class Pictures(ProgramTest):
    def save(self, picture):
        (self.folder / "shot.png").write_bytes(picture)

    def assert_reads(self, flags, rows, rule=""):
        """The picture has the answer of the typed board, and that board is shown."""
        out, err = self.finish(self.start(f"solve shot.png {flags} {rule}"))
        self.assertEqual(out, self.output(f"solve {'/'.join(rows)} {rule}"))
        self.assertEqual([line for line in err.splitlines() if line.isdigit()], rows)
        return err

    def test_a_rectangle_of_a_picture_is_a_board(self):
        self.save(png(LEVEL, margin=20))
        self.assertNotIn("doubtful", self.assert_reads("--size 3x4 --crop 20,20,48,36", LEVEL))

    def test_colours_go_darkest_first_unless_they_are_named(self):
        self.save(png(["120", "201"], colors=("ffffff", "000000", "d03030")))
        self.assert_reads("--size 2x3", ["012", "120"], "--states 3 --rule 1")
        named = "--size 2x3 --colors '#fff,#000,#c33'"
        self.assert_reads(named, ["120", "201"], "--states 3 --rule 1")

    def test_a_cell_between_two_colours_is_named(self):
        self.save(png(["1001", "0120", "0010"], colors=("202020", "ffcc00", "a08010")))
        err = self.assert_reads("--size 3x4 --colors '#202020,#ffcc00'", LEVEL)
        self.assertIn("1 cell is doubtful, by row and column: (2, 3)", err)

    def test_a_refusal_names_the_flag_that_helps(self):
        self.save(png(LEVEL))
        self.refusal("solve shot.png", "shot.png", "--size")
        self.refusal("solve shot.png --size 3x4 --crop 1,0,48,36", "--crop", "48 pixels wide")
        self.refusal("solve shot.png --size 3x4 --crop 48x36", "X,Y,WIDTH,HEIGHT")
        self.refusal("solve shot.png --size 3x4 --colors black,gold", "--colors", "'black'")
        self.refusal("solve shot.png --size 3x4 --states 3", "only 2 colours", "--colors")

    def test_a_file_that_is_cut_short_is_refused(self):
        self.save(png(LEVEL)[:60])
        self.refusal("solve shot.png --size 3x4", "shot.png", "cut short")


if __name__ == "__main__":
    unittest.main()
