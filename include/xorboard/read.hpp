// Boards from text and files. What could mean two things throws InputError, with the place and the
// flag that settles it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/message.hpp"
#include "xorboard/options.hpp"
#include "xorboard/picture.hpp"
#include "xorboard/puzzle.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// What an empty cell inside a table stands for.
enum class Empty { kRefused, kAsOff, kAsHole };

enum class Face { kHeads, kTails };

/// What the numbers of a board stand for.
enum class From {
  kCells,
  kBits,     ///< a board each: bit i is cell i in reading order
  kRowBits,  ///< a row each: bit j is column j
  kIndices,  ///< the lit cells, in reading order
  kPairs,    ///< two each: the row and the column of a lit cell
};

struct ReadOptions {
  /// The mark that stands for 1 where the board does not tell, as with O and X. For a picture,
  /// "light" or "dark".
  std::string lit;
  Empty empty = Empty::kRefused;
  /// Which of H and T stands for 1, unless `lit` names one.
  Face face = Face::kHeads;
  /// Every value must be below this.
  unsigned states = 256;
  /// Whether `?` is allowed, as in a goal.
  bool allow_any = false;
  /// The shape of each board, whose cells may then come in any layout.
  std::optional<Size> size;
  From from = From::kCells;
  /// Whether the first cell is the highest bit of its number.
  bool high_first = false;
  /// The index of the first cell: 0 or 1. Without it, that is 1, and a note says so.
  std::optional<unsigned> base;
  /// The key of the board in a JSON object, in any letter case. By default it is "board", or else
  /// the object's only array. "board=A,size=B" names the keys of other things too.
  std::string field;
  /// The marks that stand for 0, 1, 2 and so on: "RGB", or "red,green,blue".
  std::string marks;
  /// For a picture, as in `PictureOptions`.
  std::optional<Crop> crop;
  std::vector<Color> colors;
  /// The board is a solid, so blank lines or brackets may part it into this many layers.
  std::optional<std::uint64_t> layers;
  Skip skip;
};

struct ParsedBoard {
  Board board;
  /// The press matrix, if the board was a game ID of Simon Tatham's Flip.
  std::optional<Buttons> buttons;
  /// What the user should hear: a title, a size line or labels that were skipped, and the like.
  std::vector<Note> note_details;
  /// Whether `lit`, `empty` and `face` had a part in the reading.
  bool used_lit = false;
  bool used_empty = false;
  bool used_face = false;
  /// The bytes that `board` takes.
  std::uint64_t memory = 0;
  /// The level's name; empty if it has none.
  std::string name;
  /// Whether `marks` and `field` had a part in the reading.
  bool used_marks = false;
  bool used_field = false;
  /// What was seen, if the source was a picture.
  std::optional<PictureBoard> picture;
  /// If the board was the size of a solid.
  std::optional<std::uint64_t> layers;
};

/// Reads one board: text, CSV, JSON, PBM, PNG, JPEG, a size such as "5x5", or a Flip ID.
/// Time and memory: in proportion to the input. PBM and clean text of 0s and 1s go straight to
/// bits.
[[nodiscard]] ParsedBoard read_board(const Source& source, const ReadOptions& how = {},
                                     const Options& options = {});

struct ReadSettings;

/// Reads many boards: one a line, blocks of rows with blank lines between them, the cases of a
/// contest, or a level pack in JSON. Lines of whole boards and JSON are never held whole.
class BoardList {
 public:
  explicit BoardList(const Source& source, const ReadOptions& how = {},
                     const Options& options = {});
  /// For xorboard's own front ends.
  BoardList(const ReadSettings& how, const Source& source, const Options& options);
  BoardList(BoardList&& other) noexcept;
  BoardList& operator=(BoardList&& other) noexcept;
  ~BoardList();

  /// Nothing at the end. After it throws for a bad board, the next call goes on to the next one.
  [[nodiscard]] std::optional<ParsedBoard> next();
  /// The line on which the last board began.
  [[nodiscard]] std::uint64_t line_number() const;
  /// The last board's name, even if that board was bad; empty if it has none.
  [[nodiscard]] const std::string& name() const;
  /// At the end: the notes on what came after the last board.
  [[nodiscard]] std::vector<Note> closing_notes();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace xorboard
