#include "io/files/formats.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"

namespace xorboard::io {
namespace {

using Start = std::string_view;

bool has(Start start, std::string_view part) { return start.find(part) != kNowhere; }

/// The first line that is no comment.
Start first_line(Start start) {
  while (start.starts_with('#') || start.starts_with('%') || start.starts_with("//")) {
    take_until(start, '\n');
    start = trim(start);
  }
  return trim(start.substr(0, start.find('\n')));
}

Start first_word(Start start) {
  return first_line(start).substr(0, first_line(start).find_first_of(" \t[{"));
}

/// Whether the first line is one word that starts with `sign`, or with nauty's `header`.
bool is_nautys(Start start, char sign, std::string_view header) {
  return start.starts_with(header) ||
         (start.starts_with(sign) && !holds_any(first_line(start), " \t,;"));
}

/// Whether a graph's first word is one of `words`, with a block after it.
bool opens_block(Start start, std::initializer_list<std::string_view> words, char opener) {
  const std::size_t at = is_among(first_word(start), words) ? start.find_first_of("[{") : kNowhere;
  return at != kNowhere && start[at] == opener && !has(start.substr(at, 2), "{}") &&
         !has(start.substr(at, 2), "{'");
}

bool is_program(Start start) {
  while (!start.empty()) {
    const std::string_view line = trim(take_until(start, '\n'));
    const std::string_view code = line.substr(0, line.find_first_of("\"'/"));
    if (code.starts_with("#include") || has(code, ") =>") || has(code, "require(") ||
        (holds(code, '(') && (has(code, "function") || code.starts_with("def "))))
      return true;
  }
  return false;
}

constexpr unsigned kAny = ~0U;
constexpr std::string_view kAsPng = "save it as PNG";
constexpr std::string_view kAlone = "it is read only where one board is wanted";
constexpr std::string_view kAsEdges = "save it as a list of edges, graph6, DIMACS or Matrix Market";

// clang-format off
/// These are told by their first bytes.
constexpr FileFormat kPictures[] = {
  {"a PBM picture", is_netpbm, kOneBoard | kBoards, kAlone, read_pbm, {}, {}, Format::kPbm, write_pbm},
  {"a PNG picture", [](Start s) { return s.starts_with("\x89PNG"); }, kAny, kAlone,
   read_screenshot, {}, {}, Format::kPng, draw_board},
  {"a JPEG picture", [](Start s) { return s.starts_with("\xFF\xD8\xFF"); }, kAny, kAlone, read_screenshot},
  {"a GIF picture", [](Start s) { return s.starts_with("GIF8") && holds(s, '\0'); }, kAny, kAsPng},
  {"a WebP picture", [](Start s) { return s.starts_with("RIFF") && s.find("WEBP") == 8; }, kAny, kAsPng},
  {"a HEIC or AVIF picture", [](Start s) { return s.starts_with('\0') && s.find("ftyp") == 4; }, kAny, kAsPng},
  {"a BMP picture", [](Start s) { return s.starts_with("BM") && s.find(Start("\0\0\0\0", 4)) <= 6; }, kAny, kAsPng},
  {"a TIFF picture", [](Start s) { return s.starts_with(Start("II*\0", 4)) || s.starts_with(Start("MM\0*", 4)); }, kAny, kAsPng},
  {"a JPEG XL picture", [](Start s) { return s.starts_with("\xFF\x0A") || (s.starts_with('\0') && s.find("JXL ") == 4); }, kAny, kAsPng},
  {"a JPEG 2000 picture", [](Start s) { return s.starts_with('\0') && s.find("jP  ") == 4; }, kAny, kAsPng},
  {"a QOI picture", [](Start s) { return s.starts_with(Start("qoif\0", 5)); }, kAny, kAsPng},
  {"a PDF document", [](Start s) { return s.starts_with("%PDF-"); }, kAny, kAsPng},
  {"a workbook or a ZIP archive", [](Start s) { return s.starts_with("PK\3\4"); }, kAny,
   "save the sheet as CSV, or unpack the archive"},
  {"a binary plist", [](Start s) { return s.starts_with("bplist0"); }, kAny,
   "convert it with `plutil -convert json`"},
};

constexpr FileFormat kTexts[] = {
  kPictures[0],
  {.name = "text", .written_as = Format::kText, .write = write_text},
  {.name = "a line", .written_as = Format::kLine, .write = write_text},
  {.name = "CSV", .written_as = Format::kCsv, .write = write_text},
  {.name = "JSON", .written_as = Format::kJson, .write = write_rows},
  {.name = "Markdown", .written_as = Format::kMarkdown},
  {.name = "SVG", .written_as = Format::kSvg, .write = draw_board},
  {"Matrix Market", is_matrix_market, kAny, "give it as a graph or a matrix", {},
   parse_market_graph, parse_market_matrix, Format::kMatrixMarket},
  {"a graph in DIMACS", is_dimacs, kAny, "give it as a graph", {}, parse_dimacs},
  {"a plist", [](Start s) { return s.starts_with('<') && has(s, "<plist"); }, kAny,
   "convert it with `plutil -convert json`"},
  {"a graph in GraphML", [](Start s) { return s.starts_with('<') && has(s, "<graphml"); }, kAny, kAsEdges},
  {"a graph in GEXF", [](Start s) { return s.starts_with('<') && has(s, "<gexf"); }, kAny, kAsEdges},
  {"an SVG picture", [](Start s) { return s.starts_with('<') && has(s, "<svg"); }, kAny, kAsPng},
  {"XML", [](Start s) { return s.starts_with("<?xml"); }, kAny, "convert it to JSON or CSV"},
  {"a saved game of Simon Tatham's puzzles", [](Start s) { return s.starts_with("SAVEFILE:"); }, kAny,
   "load it in Flip, and give the game ID from Specific in the Game menu"},
  {"a program", is_program, kOneBoard | kBoards | kMatrix,
   "cut out the array, from its first bracket to its last, and save that alone"},
  {"a graph in sparse6", [](Start s) { return is_nautys(s, ':', ">>sparse6<<"); }, kGraph,
   "convert it to graph6 with nauty's `copyg -g`"},
  {"a graph in digraph6", [](Start s) { return is_nautys(s, '&', ">>digraph6<<"); }, kGraph, kAsEdges},
  {"a graph in Pajek", [](Start s) { return is_among(first_word(s), {"*vertices", "*network"}); }, kGraph, kAsEdges},
  {"a graph in LEDA", [](Start s) { return first_word(s) == "LEDA.GRAPH"; }, kGraph, kAsEdges},
  {"a graph in GML", [](Start s) { return opens_block(s, {"graph", "creator"}, '['); }, kGraph, kAsEdges},
  {"a graph in DOT", [](Start s) { return opens_block(s, {"graph", "digraph", "strict"}, '{'); }, kGraph, kAsEdges},
  {"a graph in Trivial Graph Format", [](Start s) { return s.starts_with('1') && has(s, "\n#\n"); }, kGraph, kAsEdges},
  {"an adjacency list of NetworkX", [](Start s) { return s.starts_with('#') && has(s, "\n# GMT "); }, kGraph, kAsEdges},
  {"a survey's table", [](Start s) { return s.starts_with("rows,cols,nullity") || s.starts_with(R"({"table":[{"rows")"); },
   kPresses, "for the law of one of its columns, run the survey with `--guess`, or save it with `--format bfile`"},
  {"a JSON object", [](Start s) { return s.starts_with('{') && holds(s, ':'); }, kGraph | kList,
   "save the list that it holds alone"},
  {"graph6", [](Start s) { return is_graph6(first_line(s)) && !holds_any(s, " \t,;"); }, kGraph, {}, {},
   parse_one_graph6},
};
// clang-format on

const FileFormat* find_format(std::span<const FileFormat> formats, Start start,
                              const Source& source, Wanted wanted) {
  for (const FileFormat& format : formats) {
    if (format.announces == nullptr || (format.sought & wanted) == 0 || !format.announces(start))
      continue;
    if ((wanted == kOneBoard && format.board != nullptr) ||
        (wanted == kGraph && format.graph != nullptr) ||
        (wanted == kMatrix && format.matrix != nullptr))
      return &format;
    throw InputError(at(source) + fmt::format("this is {}; {}", format.name, format.advice));
  }
  return nullptr;
}

}  // namespace

const FileFormat* format_of_bytes(Input& input, Wanted wanted) {
  if (input.skip().lines) return nullptr;
  // Text must not be waited for, since it may be one side of a conversation.
  const std::string_view first = input.bytes().peek();
  const std::size_t least = first.starts_with('P')                                       ? 3
                            : first.starts_with('\x89') || first.starts_with("\xFF\xD8") ? 4
                                                                                         : 1;
  return find_format(kPictures, input.bytes().peek(least), input.source(), wanted);
}

const FileFormat* format_of_text(const Page& page, Wanted wanted) {
  constexpr std::size_t kLookedAt = 1 << 16;
  const std::string_view text = trim(page.text());
  return find_format(kTexts, wanted == kGraph ? text : text.substr(0, kLookedAt), page.source(),
                     wanted);
}

const FileFormat& format_for(Format format) {
  if (format == Format::kPng) return kPictures[1];
  return *std::ranges::find(kTexts, std::optional(format), &FileFormat::written_as);
}

Document::Document(Source source, Job& job, Wanted wanted, Skip skip)
    : input(std::move(source), job, skip, wanted != kMatrix),
      page([&] {
        format_of_bytes(input, wanted);
        input.widen_to_end();
        return input.page();
      }()),
      format(format_of_text(page, wanted)) {}

}  // namespace xorboard::io
