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

void Page::fail(std::string_view message) const {
  throw InputError(source_.place(first_line_ > 1 ? first_line_ : 0).append(message));
}

void Page::fail(std::string_view at, std::string_view message) const {
  throw InputError(source_.place(line_of(at), count_characters(lead_of(at)) + 1).append(message));
}

void Page::fail_row(std::string_view row, std::string_view message) const {
  if (!trim(lead_of(row)).empty()) fail(row, message);
  throw InputError(source_.place(line_of(row)).append(message));
}

void Page::fail_several(std::uint64_t boards) const {
  fail(fmt::format("this holds {} boards, not one; --each takes a file of boards, one a line",
                   boards));
}

void Page::note(std::string_view at, std::string_view message) {
  notes_.push_back(source_.place(line_of(at)).append(message));
}

}  // namespace xorboard::io
