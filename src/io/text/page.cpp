#include "io/text/page.hpp"

#include <fmt/format.h>

#include <functional>

#include "base/characters.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {

std::string_view Page::keep(std::string text, std::string_view origin) {
  hold(static_cast<double>(text.size() + sizeof(Kept)));
  Kept kept{std::make_unique<std::string>(std::move(text)), origin_of(origin)};
  const std::string_view view = *kept.text;
  kept_.emplace(view.data(), std::move(kept));
  return view;
}

std::string_view Page::replaced(std::string_view text, std::string_view sign,
                                std::string_view plain) {
  if (text.find(sign) == kNowhere) return text;
  std::string changed(text);
  for (std::size_t at = 0; (at = changed.find(sign, at)) != kNowhere; tick())
    changed.replace(at, sign.size(), plain);
  return keep(std::move(changed), text);
}

std::string_view Page::origin_of(std::string_view at) const {
  const auto lies_in = [at](std::string_view text) {
    return std::less_equal()(text.data(), at.data()) &&
           std::less_equal()(at.data(), text.data() + text.size());
  };
  if (lies_in(text_)) return at;
  const auto kept = kept_.lower_bound(at.data());
  if (kept == kept_.end() || !lies_in(*kept->second.text)) return whole_ != nullptr ? at : text_;
  const auto& [text, origin] = kept->second;
  return origin.substr(text->size() == origin.size() ? offset(*text, at) : 0, at.size());
}

std::uint64_t Page::line_of(std::string_view at) const {
  if (whole_ != nullptr) return whole_->line_of(origin_of(at));
  const std::size_t place = offset(text_, origin_of(at));
  const auto [from, to] = std::minmax(place, counted_to_);
  const std::uint64_t between = std::ranges::count(text_.substr(from, to - from), '\n');
  lines_counted_ = place > counted_to_ ? lines_counted_ + between : lines_counted_ - between;
  counted_to_ = place;
  return first_line_ + lines_counted_;
}

std::uint64_t Page::column_of(std::string_view at) const {
  if (whole_ != nullptr) return whole_->column_of(origin_of(at));
  if (skip_.fields > 0) return 0;  // the start of the line is gone
  const std::string_view before = text_.substr(0, offset(text_, origin_of(at)));
  const std::size_t line_end = before.rfind('\n');
  return count_characters(before.substr(line_end + 1)) + (line_end == kNowhere ? first_column_ : 1);
}

void Page::fail(const Message& message) const {
  if (line_of(text_) > 1 || column_of(text_) > 1) fail_row(text_, message);
  throw InputError(xorboard::at(source_) + message);
}

void Page::fail(std::string_view at, const Message& message) const {
  throw InputError(xorboard::at(source_, line_of(at), column_of(at)) + message);
}

void Page::fail_row(std::string_view row, const Message& message) const {
  const std::uint64_t column = column_of(row);
  throw InputError(at(source_, line_of(row), column > 1 ? column : 0) + message);
}

void Page::fail_several(std::uint64_t boards, bool may_be_layers) const {
  const Message words = fmt::format("this holds {} boards, not one; ", boards) + mention("each") +
                        " takes a file of boards";
  if (!may_be_layers) fail(words);
  fail(words + ", and " + mention("layers", std::to_string(boards)) + " reads them as a solid");
}

Message Page::skipping(std::uint64_t lines, bool labels) const {
  return mention("skip", fmt::format("{}{}", lines, labels ? ",1" : ""));
}

void Page::doubt(std::string_view at, const Message& reading, std::uint64_t lines, bool labels,
                 std::optional<std::uint64_t> lines_above) const {
  if (!skip_.adjustable) fail_row(at, reading + ", or data; delete it if it is no data");
  fail_row(at, reading + ", or data; " + skipping(lines, labels || labelled_) + " drops it, and " +
                   skipping(lines_above.value_or(line_of(at) - 1), labelled_) + " reads it");
}

void Page::doubt_line(std::string_view line, const Message& what) const {
  doubt(line, quote(trim(line)) + " could be " + what, line_of(line), false);
}

void Page::doubt_column(std::string_view row, const Message& what) const {
  doubt(row, "the first column could be " + what, line_of(row) - 1, true);
}

Message Page::how_to_drop(std::string_view line, std::string_view what) const {
  if (!skip_.adjustable || bare()) return {};
  return fmt::format("; if this line is {}, set ", what) + skipping(line_of(line), labelled_);
}

void Page::skipped(std::string_view at, const Message& message) {
  notes_.push_back({Note::Kind::kSkipped, xorboard::at(source_, line_of(at)) + message});
}

void Page::assumed(std::string_view at, const Message& message) {
  notes_.push_back({Note::Kind::kAssumed, xorboard::at(source_, line_of(at)) + message});
}

}  // namespace xorboard::io
