#include "io/boards/read_board.hpp"

#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/marks.hpp"
#include "io/boards/pbm.hpp"
#include "io/boards/two_mark_stream.hpp"
#include "io/pictures/png_reader.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using io::trim;

ParsedBoard read_screenshot(io::ByteReader& bytes, const ReadOptions& how) {
  if (!how.size) {
    throw InputError(at(bytes.source()) + "a picture needs its rows and columns, as " +
                     mention("size", "5x5") + ", and if there is more around the board, " +
                     mention("crop"));
  }
  PictureBoard seen = io::read_png(bytes, {*how.size, how.crop, how.states, how.colors});
  std::string words = "read the picture, with ";
  for (std::size_t i = 0; i < seen.colors.size(); ++i)
    words += fmt::format("#{:06x} for {}, ", seen.colors[i], i);
  words += "as\n";
  write_board(seen.board, Format::kText, [&](std::string_view rows) { words += rows; });
  words.pop_back();
  seen.notes.insert(seen.notes.begin(), {Note::Kind::kAssumed, at(bytes.source()) + words});
  ParsedBoard parsed{.board = std::move(seen.board), .from_picture = true};
  io::set_notes(parsed, std::move(seen.notes));
  return parsed;
}

ParsedBoard read_bitmap(io::ByteReader& bytes, const ReadOptions& how) {
  ParsedBoard parsed = io::read_pbm(bytes);
  if (const Size own{parsed.board.rows(), parsed.board.cols()}; how.size && own != *how.size) {
    throw InputError(
        at(bytes.source()) +
        fmt::format("this PBM file is {}x{}, a pixel for each cell, and not ", own.rows, own.cols) +
        mention("size", fmt::format("{}x{}", how.size->rows, how.size->cols)));
  }
  return parsed;
}

/// The pictures that a player may have, but that only the page opens.
void refuse_other_pictures(io::ByteReader& bytes) {
  const std::string_view start = bytes.peek();
  const char* kind = start.starts_with("\xFF\xD8\xFF")                      ? "JPEG"
                     : start.starts_with("GIF8") && io::holds(start, '\0')  ? "GIF"
                     : start.starts_with("RIFF") && start.find("WEBP") == 8 ? "WebP"
                                                                            : nullptr;
  if (kind == nullptr) return;
  throw InputError(at(bytes.source()) + fmt::format("this is a {} picture; save it as PNG", kind));
}

ParsedBoard read_any_form(const Source& source, const ReadOptions& how, Job& job) {
  io::ByteReader bytes(source, job);
  if (bytes.peek().starts_with('P') && io::is_netpbm(bytes.peek(3))) return read_bitmap(bytes, how);
  if (bytes.peek().starts_with('\x89') && io::is_png(bytes.peek(4)))
    return read_screenshot(bytes, how);
  refuse_other_pictures(bytes);
  io::Decoder decoder(bytes);
  io::GrowingText text(job);
  if (!how.size && how.from == From::kCells && how.marks.empty()) {
    if (auto clean = io::read_clean_text(decoder, how, job, text)) return std::move(*clean);
  }
  decoder.read_rest(text);
  if (trim(text.view()).starts_with("P1") && io::is_netpbm(trim(text.view()))) {
    // An editor has put a byte-order mark or a blank line before it.
    std::string plain = text.release();
    plain.erase(0, plain.find('P'));
    io::ByteReader again(Source::text(std::move(plain), source.name()), job);
    return read_bitmap(again, how);
  }
  io::Page page(text.view(), source, job);
  return io::with_notes(io::read_board_text(page, page.text(), how), page);
}

}  // namespace

void io::check(const ReadOptions& how) {
  if (how.states < 2 || how.states > 256) {
    throw InputError(about("states") + "the number of states goes from 2 to 256");
  }
  if (how.size && std::min(how.size->rows, how.size->cols) == 0) {
    throw InputError(mention("size") + " has a side of 0; sides start at 1");
  }
  if (how.layers == 0U) throw InputError(mention("layers") + " starts at 1");
  if (how.base > 1U) throw InputError(mention("base") + " is 0 or 1");
  check_marks(how);
  if (how.lit.empty()) return;
  if (count_characters(how.lit) != 1 || is_digit(how.lit[0]) || holds("_?", how.lit[0])) {
    throw InputError(about("lit") + mention("lit") +
                     fmt::format(" takes one mark, such as X, not {}; digits and words have "
                                 "their own values",
                                 quote(how.lit)));
  }
}

void io::measure(ParsedBoard& parsed) {
  parsed.memory = static_cast<std::uint64_t>(BoardPlanes::of(parsed.board)->bytes());
}

ParsedBoard read_board(const Source& source, const ReadOptions& how, const Options& options) {
  io::check(how);
  Job job(options);
  const auto others = job.reserve(static_cast<double>(how.memory_in_use), "the other boards");
  ParsedBoard parsed = read_any_form(source, how, job);
  io::measure(parsed);
  return parsed;
}

}  // namespace xorboard
