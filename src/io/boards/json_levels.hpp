// Levels in JSON: an object that describes one, and the lists and objects that hold many.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/page.hpp"
#include "io/text/window.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// What the keys of an object say of a board's shape. A side is 0 where they do not give it.
struct Shape {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  bool lone = false;        ///< one number gave both sides
  bool unordered = false;   ///< a pair, which may give the width first
  bool may_follow = false;  ///< the keys have not all come yet

  bool certain = false;  ///< from "size", "rows" or "cols", which mean nothing else

  [[nodiscard]] bool given() const { return rows != 0 || cols != 0; }
};

/// That of `object`, or if it gives none, `inherited`.
Shape shape_of(std::string_view object, const Shape& inherited);

/// Whether `key` gives a shape or a name.
bool describes_level(std::string_view key);

/// The member of `object` that has the key of a board; empty if none has.
std::string_view board_member(std::string_view object, const ReadOptions& how);

struct LevelText {
  std::string_view text;
  std::uint64_t line = 1;
  std::uint64_t column = 1;
  Shape shape;       ///< from the objects around it
  std::string name;  ///< likewise, or from the line above it
  /// Whether ReadOptions::field named the list that holds it, and so no key of its own.
  bool in_field = false;
};

/// Reads a level, which is a part of `page`. Its name, once that is known, goes to `level`.
ParsedBoard read_level(Page& page, LevelText& level, const ReadOptions& how);

/// Whether `text` starts with an object, or with a list of levels.
bool starts_levels(std::string_view text, const ReadOptions& how);

/// Reads such text, and refuses it if it holds several levels.
ParsedBoard read_only_level(Page& page, std::string_view text, const ReadOptions& how);

/// Finds the levels of a window one after another, and holds little more than one at a time.
class JsonLevels {
 public:
  JsonLevels(Window& window, const Source& source, const ReadOptions& how)
      : window_(window), source_(source), how_(how), in_field_(how) {
    in_field_.field.clear();
  }

  /// Valid until the next call. After it throws, no more can be found.
  std::optional<LevelText> next();
  /// What was passed over since the last call of this.
  std::vector<Note> take_notes() { return std::exchange(notes_, {}); }

 private:
  /// A list or an object that has been entered.
  struct Frame {
    bool keyed = false;
    Shape shape;
    /// The key of the member with the levels; empty for all that hold the key of a board.
    std::string chosen;
    bool in_field = false;
    /// Whether the choice was made before the object's end was seen.
    bool early = false;
  };

  [[noreturn]] void fail(const Message& message) const;
  /// Moves to a value or a closing bracket, and gives false at the end.
  bool pass_filler();
  /// The value in hand, or if it is long, its first `most` bytes or more.
  std::string_view value(std::size_t most, bool& whole);
  std::string take_key();
  /// Nothing for a level. `around` is the frame that `value` stands in.
  [[nodiscard]] std::optional<Frame> frame_for(std::string_view value, bool whole,
                                               const Frame& around) const;
  [[nodiscard]] const ReadOptions& options_in(const Frame& frame) const {
    return frame.in_field ? in_field_ : how_;
  }
  /// For a member that is not the chosen one.
  void pass_over(std::string_view key, std::string_view value, const Frame& around);

  Window& window_;
  const Source& source_;
  const ReadOptions& how_;
  ReadOptions in_field_;
  std::vector<Frame> frames_;
  std::size_t given_ = 0;  // the length of the last level, which is still in the window
  std::vector<Note> notes_;
};

}  // namespace xorboard::io
