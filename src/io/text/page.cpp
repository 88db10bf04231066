#include "io/text/page.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {

std::uint64_t Page::line_of(std::string_view at) const {
  return first_line_ + std::ranges::count(text_.substr(0, offset(text_, at)), '\n');
}

std::string_view Page::lead_of(std::string_view at) const {
  const std::string_view before = text_.substr(0, offset(text_, at));
  return before.substr(before.rfind('\n') + 1);
}

std::uint64_t Page::column_of(std::string_view at) const {
  const std::string_view lead = lead_of(at);
  return count_characters(lead) + (lead.data() == text_.data() ? first_column_ : 1);
}

void Page::fail(const Message& message) const {
  if (first_column_ > 1) fail(text_, message);
  throw InputError(xorboard::at(source_, first_line_ > 1 ? first_line_ : 0) + message);
}

void Page::fail(std::string_view at, const Message& message) const {
  throw InputError(xorboard::at(source_, line_of(at), column_of(at)) + message);
}

void Page::fail_row(std::string_view row, const Message& message) const {
  if (first_column_ > 1 || !trim(lead_of(row)).empty()) fail(row, message);
  throw InputError(at(source_, line_of(row)) + message);
}

void Page::fail_several(std::uint64_t boards, bool may_be_layers) const {
  const Message words = fmt::format("this holds {} boards, not one; ", boards) + mention("each") +
                        " takes a file of boards";
  if (!may_be_layers) fail(words);
  fail(words + ", and " + mention("layers", std::to_string(boards)) + " reads them as a solid");
}

void Page::skipped(std::string_view at, const Message& message) {
  notes_.push_back({Note::Kind::kSkipped, xorboard::at(source_, line_of(at)) + message});
}

void Page::assumed(std::string_view at, const Message& message) {
  notes_.push_back({Note::Kind::kAssumed, xorboard::at(source_, line_of(at)) + message});
}

}  // namespace xorboard::io
