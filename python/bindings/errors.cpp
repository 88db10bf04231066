#include "errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "values.hpp"

namespace xorboard::python {
namespace {

/// Not std::isupper, which follows the locale.
bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

std::string as_keyword(std::string_view name, std::string_view value,
                       const question::Command* command) {
  if (is_foreign(name, question::kPython)) return "the program's " + as_flag(name);
  std::string keyword(name == "from" ? "from_" : name);
  if (command != nullptr && name == "board" && command->id != question::kGenerate) {
    const question::Parameter* row = find_parameter(name, *command, question::kPython);
    keyword = row != nullptr ? row->placeholder : name;
    for (char& c : keyword) c = is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  // A value in capitals, such as MARK, only holds a place.
  if (value.empty() || is_capital(value[0])) return fmt::format("`{}`", keyword);
  const bool number = value.find_first_not_of("0123456789") == std::string_view::npos;
  return number ? fmt::format("`{}={}`", keyword, value) : fmt::format("`{}='{}'`", keyword, value);
}

/// Calls the function of _errors.py that takes a message's kind, text, parameter, place and code.
nb::object hand_over(const char* function, std::string_view kind, const Message& message,
                     const question::Command* command) {
  const std::string text = message.text([&](std::string_view name, std::string_view value) {
    return as_keyword(name, value, command);
  });
  nb::object place = nb::none();
  if (message.place) {
    place =
        nb::make_tuple(to_text(message.place->source), message.place->line, message.place->column);
  }
  return nb::module_::import_("xorboard._errors")
      .attr(function)(to_text(kind), to_text(text), to_text(message.parameter()), place,
                      to_text(message.code));
}

}  // namespace

void set_error(const Failure& failure, const question::Command* command) {
  const nb::object error = hand_over("error_of", name_of(failure.kind), failure.message, command);
  PyErr_SetObject(error.type().ptr(), error.ptr());
}

void warn(const Note& note, const question::Command& command) {
  hand_over("warn", name_of(note.kind), note.message, &command);
}

}  // namespace xorboard::python
