// A short document with boards in it, which is written as Markdown, SVG or JSON.
#pragma once

#include <string>
#include <vector>

#include "xorboard/explain.hpp"
#include "xorboard/sink.hpp"
#include "xorboard/support/json_writer.hpp"

namespace xorboard::io {

/// Words, or cells with the words as their caption.
struct Figure {
  struct Cell {
    std::string text;  ///< empty at a hole
    bool lit = false;
  };

  std::string words;
  std::size_t cols = 1;
  std::vector<Cell> cells;
};

struct Passage {
  enum Kind {
    kHeading,
    kParagraph,
    kList,     ///< numbered, a figure's words for each item
    kFigures,  ///< side by side where there is room
    kTable,  ///< two figures for each row, of one row of cells or of words. The first is the header
  };

  Kind kind = kParagraph;
  std::vector<Figure> figures;
};

/// All its text is plain, and stays text in every form.
using Sheet = std::vector<Passage>;

/// A method in words. `marks` are as in ReadOptions.
[[nodiscard]] Sheet sheet_of(const Puzzle& puzzle, const Explanation& method,
                             std::string_view marks);

void write_json(const Sheet& sheet, JsonWriter& json);
void write_markdown(const Sheet& sheet, const Sink& sink);
void write_svg(const Sheet& sheet, const Sink& sink);

}  // namespace xorboard::io
