#include <utility>

#include "base/characters.hpp"
#include "io/boards/headings.hpp"
#include "io/lists/entries.hpp"
#include "io/text/fields.hpp"
#include "xorboard/read.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {

SizeList::SizeList(Source source, const Options& options)
    : source_(std::move(source)), reader_(source_, options) {}

std::vector<Note> SizeList::take_note_details() { return std::exchange(notes_, {}); }

std::vector<std::string> SizeList::take_notes() {
  std::vector<std::string> texts;
  for (const Note& note : take_note_details()) texts.push_back(note.message.text());
  return texts;
}

std::optional<Size> SizeList::next() {
  while (const auto line = reader_.line()) {
    const std::string_view core = io::core_of(io::without_comment(*line));
    if (core.find_first_not_of("\",; \t") == io::kNowhere) continue;
    const auto place = [this] { return at(source_, reader_.line_number()); };
    if (!started_ && notes_.size() < io::kMostTitleLines && io::is_heading(core)) {
      notes_.push_back(
          {Note::Kind::kSkipped, place() + "skipped " + quote(core) + " as a heading"});
      continue;
    }
    started_ = true;
    const std::string_view row = io::unquote(core);
    const char separator = io::holds(row, '|') ? '|' : io::choose_separator({&row, 1});
    std::string size;
    io::Fields fields(row, separator == '\t' ? io::kSpaces : separator);
    for (std::string_view field; fields.next(field);) {
      if (field.empty() || field == "x") continue;
      if (separator == ';' && field.ends_with(",0")) field.remove_suffix(2);
      size.append(size.empty() ? "" : "x").append(field);
    }
    try {
      if (const auto sides = parse_size(size)) return sides;
    } catch (const Error& error) {
      throw_with(place(), error);
    }
    throw InputError(place() + "a line holds two numbers, the rows and the columns, not " +
                     quote(core));
  }
  if (!started_ && !notes_.empty()) {
    throw InputError(at(source_) + "there are words here, but no sizes");
  }
  return std::nullopt;
}

}  // namespace xorboard
