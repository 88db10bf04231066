// The library's ways to read one file.
#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/marks.hpp"
#include "io/files/formats.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard {
namespace {

ParsedBoard read_any_form(const Source& source, const ReadSettings& how, Job& job) {
  io::Input input(source, job, how.skip, how.from != From::kCells);
  if (const io::FileFormat* format = io::format_of_bytes(input, io::kOneBoard))
    return format->board(input.bytes(), how);
  if (!how.size && how.from == From::kCells && how.marks.empty() && !how.skip.lines) {
    if (auto clean = io::read_clean_text(input, how)) return std::move(*clean);
  }
  input.widen_to_end();
  io::Page page = input.page();
  if (const io::FileFormat* format = io::format_of_text(page, io::kOneBoard)) {
    // An editor has put a byte-order mark or a blank line before a picture in text.
    io::ByteReader again(Source::text(std::string(io::trim(page.text())), source.name()), job);
    return format->board(again, how);
  }
  return io::with_notes(io::read_board_text(page, page.text(), how), page);
}

}  // namespace

void io::measure(ParsedBoard& parsed) {
  parsed.memory = static_cast<std::uint64_t>(BoardPlanes::of(parsed.board)->bytes());
  if (parsed.picture) parsed.memory += parsed.picture->file->size();
}

ParsedBoard read_board(const Source& source, const ReadOptions& how, const Options& options) {
  return io::read_board_with(source, {how}, options);
}

ParsedBoard io::read_board_with(const Source& source, const ReadSettings& how,
                                const Options& options) {
  check(how);
  Job job(options);
  ParsedBoard parsed = read_any_form(source, how, job);
  io::measure(parsed);
  return parsed;
}

ParsedRule io::read_entries(const Source& source, ReadSettings how, const Puzzle& puzzle,
                            const Options& options) {
  how.integers = Integers::kAll;
  check(how);
  Job job(options);
  const bool by_rows = how.role == "effects";
  ParsedBoard table;
  {  // The text is let go before the buttons are made.
    Document file(source, job, by_rows ? kPresses : kMatrix, how.skip);
    Page& page = file.page;
    if (file.format != nullptr) return file.format->matrix(page, how);
    if (auto described = by_rows ? parse_described_effects(page, how, puzzle) : std::nullopt)
      return std::move(*described);
    how.marks.clear();
    std::string_view text = page.text();
    // In one line, `;` parts the rows, unless a spreadsheet has saved one row so.
    const bool typed = source.bytes() != nullptr || holds_any(trim(text), " ,");
    if (by_rows && typed && !holds(trim(text), '\n') && !starts_value(text))
      text = page.keep(fmt::format("[{}]", text), text);
    Page part(page, text);
    table = with_notes(read_board_text(part, text, how), part);
    if (table.buttons) page.fail("a game ID of Flip is no matrix; give it as " + mention("rule"));
  }
  ParsedRule parsed = buttons_of(table.board, by_rows, how, options);
  parsed.note_details = std::move(table.note_details);
  return parsed;
}

ParsedRule read_matrix(const Source& source, unsigned states, Empty empty, const Options& options) {
  ReadSettings how{{.empty = empty, .states = states}};
  how.role = "matrix";
  return io::read_entries(source, how, {}, options);
}

ParsedRule read_buttons(const Source& source, std::optional<std::uint64_t> lights,
                        const ListOptions& how, const Options& options) {
  Job job(options);
  io::Document file(source, job, io::kList, how.skip);
  return io::with_notes(ParsedRule{io::parse_buttons(file.page, lights, how)}, file.page);
}

ParsedRule read_graph(const Source& source, std::optional<std::uint64_t> vertices,
                      const ListOptions& how, const Options& options) {
  Job job(options);
  io::Document file(source, job, io::kGraph, how.skip);
  ParsedRule parsed =
      (file.format != nullptr ? file.format->graph : io::parse_edge_list)(file.page, vertices, how);
  if (vertices && parsed.lights_declared && parsed.lights != *vertices) {
    file.page.fail(fmt::format("the graph has {} vertices, but the board has {}", parsed.lights,
                               io::counted(*vertices, "cell")));
  }
  std::get<Graph>(parsed.rule).directed = how.directed;
  return io::with_notes(std::move(parsed), file.page);
}

coins::ParsedCoins coins::read_coins(const Source& source, std::size_t dimensions,
                                     const Options& options) {
  Job job(options);
  io::Document file(source, job, io::kList);
  return io::with_notes(ParsedCoins{io::parse_coins(file.page, dimensions)}, file.page);
}

}  // namespace xorboard
