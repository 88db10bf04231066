"""Boards in PNG files, which are written here from the format's definition."""

import struct
import unittest
import zlib

from program import ProgramTest

LEVEL = ["1001", "0110", "0010"]
SIDE = 20


def png(rows, colors=("202020", "ffcc00"), margin=20, ground="000000"):
    """Each digit of `rows` becomes a tile of its colour, with the ground around it."""
    gap = bytes.fromhex(ground)
    blank = gap * (2 * margin + SIDE * len(rows[0]))
    lines = [blank] * margin
    for row in rows:
        tiles = b"".join(gap + bytes.fromhex(colors[int(c)]) * (SIDE - 2) + gap for c in row)
        lines += [blank] + [gap * margin + tiles + gap * margin] * (SIDE - 2) + [blank]
    lines += [blank] * margin
    width = len(blank) // 3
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

    def test_a_screenshot_needs_no_flag(self):
        self.save(png(LEVEL))
        for flags in ("", "--size 3x4", "--crop 10,10,100,80", "--size 3x4 --crop 20,20,80,60"):
            self.assert_reads(flags, LEVEL)
        self.assertEqual(
            self.answer("solve shot.png")["picture"],
            {
                "board": [[int(cell) for cell in row] for row in LEVEL],
                "crop": [20, 20, 80, 60],
                "colors": ["#202020", "#ffcc00"],
            },
        )

    def test_lit_settles_a_light_theme(self):
        self.save(png(LEVEL, colors=("ececec", "2e9e5b"), ground="ffffff"))
        self.refusal("solve shot.png", "--lit light", "--lit dark it is\n" + "\n".join(LEVEL))
        self.assertNotIn("no effect", self.assert_reads("--lit dark", LEVEL))
        self.refusal("solve shot.png --lit X", "light or dark")

    def test_more_colours_need_states_and_an_order(self):
        rows = ["120", "201", "012"]
        self.save(png(rows, colors=("ffffff", "20c020", "e02020")))
        self.refusal("solve shot.png", "--states 3")
        self.refusal("solve shot.png --states 3", "--colors e02020,20c020,ffffff")
        self.assert_reads("--colors ffffff,20c020,e02020", rows, "--states 3 --rule 1")

    def test_a_doubtful_board_is_corrected_and_passed_back(self):
        self.save(png(["1001", "0120", "0010"], colors=("202020", "ffcc00", "a08010")))
        words, *rows = self.finish(self.start("solve shot.png"), 2)[1].splitlines()
        self.assertIn("1 cell is doubtful, by row and column: (2, 3)", words)
        self.assertEqual(
            self.output("solve -", "\n".join(rows).replace("?", "1")),
            self.output(f"solve {'/'.join(LEVEL)}"),
        )

    def test_the_presses_are_drawn_on_the_screenshot(self):
        self.save(png(LEVEL))
        self.output("solve shot.png -o shot.png")
        drawn = (self.folder / "shot.png").read_bytes()
        self.assertNotEqual(drawn, png(LEVEL))
        self.assertEqual(struct.unpack(">II", drawn[16:24]), (120, 100))
        self.assert_reads("", LEVEL)

    def test_our_own_drawing_names_its_states(self):
        self.output("apply 020/202/220 000/000/000 --states 3 -o shot.png")
        self.refusal("solve shot.png", "--states 3")
        self.assert_reads("", ["020", "202", "220"], "--states 3 --rule 1")

    def test_a_refusal_names_the_flag_that_helps(self):
        self.save(png(LEVEL))
        self.refusal("solve shot.png --size 5x5", "shot.png", "--size 3x4 --crop 20,20,80,60")
        self.refusal("solve shot.png --crop 1,0,120,36", "--crop", "120 pixels wide")
        self.refusal("solve shot.png --crop 48x36", "X,Y,WIDTH,HEIGHT")
        self.refusal("solve shot.png --colors black,gold", "--colors", "'black'")
        self.refusal("solve shot.png --states 3", "only 2 colours", "--colors")

    def test_other_formats_are_named(self):
        for name, start in {
            "GIF": b"GIF89a\1\0",
            "BMP": b"BM6\3\0\0\0\0\0\0",
            "TIFF": b"II*\0\10\0",
            "WebP": b"RIFF\0\0\0\0WEBP",
            "HEIC": b"\0\0\0\x18ftypheic",
            "JPEG 2000": b"\0\0\0\x0cjP  \r\n",
            "QOI": b"qoif\0\0\1\0",
            "PDF": b"%PDF-1.7\n",
            "SVG": b'<?xml version="1.0"?>\n<svg>',
            "JPEG XL": b"\xff\x0a\0",
        }.items():
            self.save(start)
            self.refusal("solve shot.png", name, "save it as PNG")

    def test_a_file_that_is_cut_short_is_refused(self):
        self.save(png(LEVEL)[:60])
        self.refusal("solve shot.png --size 3x4", "shot.png", "cut short")


if __name__ == "__main__":
    unittest.main()
