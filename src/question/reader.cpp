#include "question/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/characters.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "io/screenshots/pixels.hpp"
#include "io/text/bytes.hpp"
#include "io/text/numeral.hpp"
#include "io/text/typed.hpp"
#include "question/arrays.hpp"
#include "question/values.hpp"
#include "xorboard/support/system.hpp"

namespace xorboard::question {
namespace {

constexpr std::size_t kLongestSize = 100;

bool takes_solids(const Request& request) {
  return find_parameter("layers", request.command(), request.front_end()) != nullptr;
}

/// The layers and the whole size, if `size` has three sides. Only lights puzzles have solids.
std::optional<std::pair<std::uint64_t, Size>> solid_size_of(const Request& request) {
  const Value* value = request.find("size");
  if (value == nullptr || !takes_solids(request)) return std::nullopt;
  std::string typed = request.text("size");
  if (const auto* lists = std::get_if<Lists>(value); lists != nullptr && lists->size() == 1)
    typed = fmt::format("{}", fmt::join(lists->front(), "x"));
  return blaming("size", [&] { return io::parse_solid_size(typed); });
}

/// One number is the side of a square.
Size size_of(const Request& request) {
  if (const auto solid = solid_size_of(request)) return solid->second;
  const Value& value = request.value("size");
  std::vector<std::uint64_t> sides;
  if (const auto* typed = std::get_if<std::string>(&value)) {
    if (const auto size = blaming("size", [&] { return parse_size(*typed); })) return *size;
    sides = {blaming("size", [&] { return parse_number(*typed); }).value_or(0)};
  } else if (const auto& lists = std::get<Lists>(value); lists.size() == 1) {
    sides = lists[0];
  }
  if (sides.empty() || sides.size() > 2 || std::min(sides[0], sides.back()) == 0) {
    throw InputError(mention("size") + " takes the rows and the columns, such as 5x5");
  }
  if (std::max(sides[0], sides.back()) > kMaxSide)
    throw LimitError(mention("size") + " has a side past the limit of 10^18");
  return {sides[0], sides.back()};
}

Crop crop_of(const Request& request) {
  const auto* lists = std::get_if<Lists>(request.find("crop"));
  if (lists == nullptr) return io::parse_crop(request.text("crop"));
  if (lists->size() != 1 || lists->front().size() != 4)
    refuse_value(request.parameter("crop"), "so many numbers");
  const std::vector<std::uint64_t>& numbers = lists->front();
  return {.x = numbers[0], .y = numbers[1], .width = numbers[2], .height = numbers[3]};
}

}  // namespace

std::optional<std::uint64_t> agreed_layers(std::optional<std::uint64_t> given,
                                           std::optional<std::uint64_t> own,
                                           std::string_view name) {
  if (!given || !own || given == own) return given ? given : own;
  throw InputError(mention(name) + fmt::format(" has {}, but the rest of the puzzle has {}",
                                               io::counted(*own, "layer"), *given));
}

void Reader::find_layers() {
  layers_.reset();
  if (request_.has("layers")) layers_ = request_.number("layers");
  if (const auto solid = solid_size_of(request_))
    layers_ = agreed_layers(layers_, solid->first, "size");
  // The board says how to read the goal and the locks, which come before it.
  if (const auto* array = std::get_if<Array>(request_.find("board")))
    layers_ = agreed_layers(layers_, array->layers, "board");
  const auto* typed = std::get_if<std::string>(request_.find("board"));
  if (typed == nullptr || typed->size() > kLongestSize || request_.has("each") ||
      request_.has("from") || request_.has("lit") || request_.has("marks"))
    return;
  if (const auto solid = blaming("board", [&] { return io::parse_solid_size(*typed); }))
    layers_ = agreed_layers(layers_, solid->first, "board");
}

void Reader::check_solids(std::optional<std::uint64_t> layers) const {
  for (const auto& [name, own] : solids_) {
    if (agreed_layers(layers, own, name) == layers) continue;
    throw InputError(mention(name) + " is a solid; if the board is one too, set " +
                     mention("layers"));
  }
}

bool Reader::opens_files() const { return (request_.front_end() & (kProgram | kPython)) != 0; }

Skip Reader::skip_for(std::string_view name) const {
  // A file comes before text of several lines, and that before one line.
  const auto rank = [&](std::string_view each) {
    const Value* value = request_.find(each);
    if (const Source* source = source_in(value))
      return source->bytes() == nullptr ? 3 : io::holds(*source->bytes(), '\n') ? 2 : 1;
    const auto* typed = std::get_if<std::string>(value);
    if (typed == nullptr) return 0;
    return opens_files() && (*typed == "-" || os::entry_at(*typed) == os::Entry::kFile ||
                             os::entry_at(*typed) == os::Entry::kStream)
               ? 3
           : io::holds(io::trim(*typed), '\n') ? 2
                                               : 1;
  };
  std::string_view target = "board";
  for (const std::string_view list : {"graph", "buttons", "matrix", "effects", "at"}) {
    if (request_.has(list) && rank(list) > rank(target)) target = list;
  }
  const auto* counts = std::get_if<Lists>(request_.find("skip"));
  if (name != target || counts == nullptr) return {.adjustable = name == target};
  const bool skips_some = std::ranges::max(counts->front()) > 0;
  if (request_.has(name) && rank(name) == 0 && skips_some)
    request_.refuse("skip", "where no text is read");
  return {counts->front().front(), counts->front().size() > 1 ? counts->front().back() : 0};
}

Source Reader::source(std::string_view name, const Value& value) {
  if (const auto kept = pipes_.find(name); kept != pipes_.end()) return kept->second;
  Source found = named_source(name, value);
  const bool listed = name == "board" || (name == "graph" && !request_.has("board"));
  if (!many_ || listed || found.bytes() != nullptr ||
      (found.path() != "-" && os::entry_at(found.path()) != os::Entry::kStream))
    return found;
  Job job(request_.options());
  io::ByteReader bytes(found, job);
  io::GrowingText all(job);
  for (std::string_view block; !(block = bytes.peek()).empty(); bytes.skip(block.size()))
    all.append(block);
  return pipes_.emplace(name, Source::text(all.release(), found.name())).first->second;
}

Source Reader::named_source(std::string_view name, const Value& value) {
  if (const Source* given = source_in(&value)) return *given;
  const auto& typed = std::get<std::string>(value);
  if (typed == "-" && request_.front_end() == kProgram) {
    if (!reader_of_input_.empty() && reader_of_input_ != name) {
      throw InputError(mention(reader_of_input_) + " and " + mention(name) +
                       " cannot both be standard input");
    }
    reader_of_input_ = name;
    return Source::file(typed);
  }
  // A mask in hex, or a row of many marks, has letters enough to pass for a file's name.
  const bool letters = (request_.has("from") && typed.starts_with("0x")) ||
                       io::is_all_marks(typed, request_.text("marks"));
  if (letters && (!opens_files() || !os::exists(typed))) return Source::text(typed);
  if (opens_files() && typed != "-") return blaming(name, [&] { return Source::argument(typed); });
  if (request_.front_end() == kJson && io::looks_like_path(typed)) {
    throw InputError(mention(name) + " is " + quote(typed) +
                     ", but a JSON question names no files; give the text itself");
  }
  return Source::text(typed);
}

std::optional<unsigned> Reader::base() const {
  return request_.has("base") ? std::optional<unsigned>(request_.number("base")) : std::nullopt;
}

Options Reader::options(std::string_view name) const {
  Options options = request_.options();
  for (const auto& [other, bytes] : memory_) options.memory_in_use += other == name ? 0 : bytes;
  return options;
}

ReadSettings Reader::completed(std::string_view name, ReadSettings how) const {
  how.skip = skip_for(name);
  if (request_.has("lit")) how.lit = request_.text("lit");
  if (request_.has("empty"))
    how.empty = request_.choice("empty") == 0U ? Empty::kAsOff : Empty::kAsHole;
  if (name != "board") how.role = name;
  if (name == "rule" || name == "matrix" || name == "effects") return how;
  const bool of_lights = name == "board" || name == "goal";
  const bool on_cells =
      !request_.has("buttons") && !request_.has("matrix") && !request_.has("effects");
  if (request_.has("size") && (of_lights || on_cells)) how.size = size_of(request_);
  how.allow_solid = takes_solids(request_) && (of_lights || on_cells);
  // Among many boards, only a size can tell a solid's layers from the boards themselves.
  if (how.allow_solid && (name != "board" || !many_ || how.size)) how.layers = layers_;
  if (!of_lights) return how;
  if (request_.has("marks")) how.marks = request_.text("marks");
  if (request_.has("crop")) how.crop = crop_of(request_);
  if (request_.has("colors")) how.colors = io::parse_colors(request_.text("colors"));
  if (name != "board") return how;
  if (request_.has("field")) how.field = request_.text("field");
  if (request_.has("from")) how.from = static_cast<From>(request_.choice("from").value_or(0));
  how.high_first = request_.has("high_first");
  how.base = base();
  return how;
}

void Reader::pass_on(std::string_view name, const std::vector<Note>& notes) {
  for (const Note& note : notes) {
    const Message message = about(name) + note.message;
    if (name == "board" || said_.insert(message.text()).second) request_.note(note.kind, message);
  }
}

void Reader::account_for(std::string_view name, const ParsedBoard& parsed) {
  pass_on(name, parsed.note_details);
  if (parsed.layers && !layers_ && name != "board")
    throw InputError(mention(name) + " is a solid; if the board is one too, set " +
                     mention("layers"));
  if (parsed.layers) static_cast<void>(agreed_layers(layers_, parsed.layers, name));
  used_lit_ |= parsed.used_lit;
  used_empty_ |= parsed.used_empty;
  used_face_ |= parsed.used_face || parsed.used_lit;
  used_marks_ |= parsed.used_marks;
  used_field_ |= parsed.used_field;
  saw_picture_ |= parsed.picture.has_value();
  if (name == "board") picture_ = parsed.picture;
  if (!many_ || name != "board") memory_[name] = parsed.memory;
}

ParsedBoard Reader::read_array(std::string_view name, const Array& array, const ReadSettings& how) {
  if (array.layers && (!takes_solids(request_) || name == "rule"))
    throw InputError(mention(name) + " cannot have 3 dimensions");
  if (name != "board") solids_[name] = array.layers;
  ReadSettings settings = completed(name, how);
  if (!array.json) {
    ParsedBoard parsed = board_of(array, name, settings, request_);
    used_marks_ |= parsed.used_marks;
    if (name == "board") picture_.reset();
    return parsed;
  }
  require_order(array, name);
  // Text would count from 1, where a program's lists count from 0.
  if (settings.from >= From::kIndices)
    throw InputError(mention(name) + " must hold numbers here, and no strings");
  if (array.layers) {
    settings.layers = array.layers;
    settings.hooks = nullptr;  // layers are no level, whose keys would give other settings
  }
  const Source& text = array.lines && settings.marks.empty() ? *array.lines : *array.json;
  ParsedBoard parsed =
      blaming(name, [&] { return io::read_board_with(text, settings, options(name)); });
  account_for(name, parsed);
  if (array.layers) parsed.layers = array.layers;
  return parsed;
}

ParsedBoard Reader::board(std::string_view name, const Value& value, const ReadSettings& how) {
  if (const auto* array = std::get_if<Array>(&value)) return read_array(name, *array, how);
  const Source text = source(name, value);
  ParsedBoard parsed =
      blaming(name, [&] { return io::read_board_with(text, completed(name, how), options(name)); });
  account_for(name, parsed);
  return parsed;
}

ParsedBoard Reader::board_for_name(std::string_view name, const ReadSettings& how) {
  const std::string typed = request_.text(name);
  const std::vector<std::string>& names = request_.parameter(name).choices;
  if (io::is_all_marks(typed, request_.text("marks"))) return board(name, how);
  if (opens_files()) {
    blaming(name, [&] { check_not_misspelt(name, typed, names); });
  } else if (io::is_word(typed)) {
    throw InputError(about(name) + unknown_name(name, typed, names));
  }
  return board(name, how);
}

void Reader::note_unused() const {
  const auto note_unless = [this](bool used, std::string_view name, const char* reason) {
    if (used || !request_.has(name)) return;
    request_.note(Note::Kind::kUnused, mention(name) + " had no effect: no board has " + reason);
  };
  note_unless(used_lit_, "lit", "marks");
  note_unless(used_empty_ || request_.has("matrix") || request_.has("effects"), "empty",
              "an empty cell");
  note_unless(used_face_, "live", "H or T");
  const bool prints_marks =
      request_.front_end() == kProgram && (request_.command().id & (kApply | kGenerate)) != 0;
  note_unless(used_marks_ || prints_marks, "marks", "them");
  note_unless(used_field_, "field", "come in a JSON object");
  note_unless(saw_picture_, "crop", "come as a picture");
  note_unless(saw_picture_, "colors", "come as a picture");
}

}  // namespace xorboard::question
