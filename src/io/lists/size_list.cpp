#include <fmt/format.h>

#include <utility>

#include "base/characters.hpp"
#include "io/boards/headings.hpp"
#include "io/lists/entries.hpp"
#include "io/text/fields.hpp"
#include "xorboard/error.hpp"
#include "xorboard/read.hpp"

namespace xorboard {

SizeList::SizeList(Source source, const Options& options)
    : source_(std::move(source)), reader_(source_, options) {}

std::vector<std::string> SizeList::take_notes() { return std::exchange(notes_, {}); }

std::optional<Size> SizeList::next() {
  while (const auto line = reader_.line()) {
    const std::string_view core = io::core_of(io::without_comment(*line));
    if (core.find_first_not_of("\",; \t") == io::kNowhere) continue;
    const auto place = [this] { return source_.place(reader_.line_number()); };
    if (!started_ && notes_.size() < io::kMostTitleLines && io::is_heading(core)) {
      notes_.push_back(fmt::format("{}skipped {} as a heading", place(), quote(core)));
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
    } catch (const LimitError& error) {
      throw LimitError(place() + error.what());
    } catch (const InputError& error) {
      throw InputError(place() + error.what());
    }
    throw InputError(fmt::format("{}a line holds two numbers, the rows and the columns, not {}",
                                 place(), quote(core)));
  }
  if (!started_ && !notes_.empty()) {
    throw InputError(source_.place() + "there are words here, but no sizes");
  }
  return std::nullopt;
}

}  // namespace xorboard
