// The one table of the formats that name themselves. Any other text is a table or a value.
#pragma once

#include <optional>
#include <string_view>

#include "io/boards/settings.hpp"
#include "io/lists/lists.hpp"
#include "io/syntax/input.hpp"
#include "xorboard/write.hpp"

namespace xorboard::io {

/// What a file is read for. Each is a bit, so that a row can name several.
enum Wanted : unsigned {
  kOneBoard = 1,
  kBoards = 2,
  kGraph = 4,
  kMatrix = 8,
  kList = 16,
  kPresses = 32  ///< or effects, which may be an object too
};

using BoardReader = ParsedBoard(ByteReader& bytes, const ReadSettings& how);
using BoardWriter = void(const Board& board, Format format, const Sink& sink,
                         const Options& options);

struct FileFormat {
  std::string_view name;
  /// Given the start of a file. Null for a format that is only written.
  bool (*announces)(std::string_view start) = nullptr;
  /// Where it is looked for, since "Ch" is graph6 and also two marks.
  unsigned sought = ~0U;
  /// What to do with a file that has no reader for what is wanted.
  std::string_view advice;
  BoardReader* board = nullptr;
  GraphParser* graph = nullptr;
  ParsedRule (*matrix)(Page& page, const ReadSettings& how) = nullptr;
  std::optional<Format> written_as;
  BoardWriter* write = nullptr;
};

/// Each gives the format that has a reader for `wanted`, or null for a table or a value. It throws
/// InputError for any other format. The first is for a file that has not been decoded.
const FileFormat* format_of_bytes(Input& input, Wanted wanted);
const FileFormat* format_of_text(const Page& page, Wanted wanted);
const FileFormat& format_for(Format format);

/// All the text of a source.
struct Document {
  Document(Source source, Job& job, Wanted wanted, Skip skip = {});

  Input input;
  Page page;
  const FileFormat* format;
};

bool is_netpbm(std::string_view start);
BoardReader read_pbm, read_screenshot;
BoardWriter write_text, write_rows, write_pbm, draw_board;

/// Reads rows of 0 and 1, . and #, or H and T, with one separator or none, straight to bits. At the
/// first character out of that pattern it gives nothing, and leaves all that it has taken in
/// `input`.
std::optional<ParsedBoard> read_clean_text(Input& input, const ReadSettings& how);

ParsedBoard read_board_with(const Source& source, const ReadSettings& how, const Options& options);

/// The buttons of a matrix, or where `how.role` is "effects", of a table with a row for each.
/// `puzzle` says what a board before and after a press means.
ParsedRule read_entries(const Source& source, ReadSettings how, const Puzzle& puzzle,
                        const Options& options);

/// Sets its `memory`.
void measure(ParsedBoard& parsed);

}  // namespace xorboard::io
