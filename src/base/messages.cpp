#include "xorboard/support/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

namespace xorboard {
namespace {

/// As compilers write it, "level.txt:3:7: "; in words where the source has no name.
std::string place_text(const std::string& source, std::uint64_t line, std::uint64_t column) {
  if (line == 0) return source.empty() ? "" : source + ": ";
  if (source.empty()) {
    return column == 0 ? fmt::format("line {}: ", line)
                       : fmt::format("line {}, column {}: ", line, column);
  }
  return column == 0 ? fmt::format("{}:{}: ", source, line)
                     : fmt::format("{}:{}:{}: ", source, line, column);
}

}  // namespace

std::string Message::parameter() const {
  if (!subject.empty()) return subject;
  for (const Part& part : parts) {
    if (!part.parameter.empty()) return part.parameter;
  }
  return {};
}

std::string Message::text(const Spelling& spelling) const {
  const auto spell = [&](std::string_view name, std::string_view value) {
    return spelling ? spelling(name, value) : as_flag(name, value);
  };
  std::string words;
  if (place) {
    const bool typed = place->source.empty() && !subject.empty();
    words = place_text(typed ? spell(subject, "") : place->source, place->line, place->column);
    std::ranges::replace(words, '\n', ' ');  // a file's name must not start a line of its own
  }
  for (const Part& part : parts) {
    words += part.parameter.empty() ? part.text : spell(part.parameter, part.text);
  }
  return printable(words);
}

Error::Error(Message message)
    : std::runtime_error(message.text()),
      message_(std::make_shared<const Message>(std::move(message))) {}

Message operator+(Message a, const Message& b) {
  for (const Message::Part& part : b.parts) {
    if (part.parameter.empty() && !a.parts.empty() && a.parts.back().parameter.empty()) {
      a.parts.back().text += part.text;
    } else {
      a.parts.push_back(part);
    }
  }
  if (!a.place) a.place = b.place;
  if (a.subject.empty()) a.subject = b.subject;
  if (a.code.empty()) a.code = b.code;
  return a;
}

Message mention(std::string_view parameter, std::string_view value) {
  Message message;
  message.parts.push_back({std::string(value), std::string(parameter)});
  return message;
}

Message about(std::string_view parameter) {
  Message message;
  message.subject = parameter;
  return message;
}

Message coded(std::string_view code) {
  Message message;
  message.code = code;
  return message;
}

std::string as_flag(std::string_view parameter, std::string_view value) {
  std::string flag = "--" + std::string(parameter);
  std::ranges::replace(flag, '_', '-');
  return value.empty() ? flag : flag.append(" ").append(value);
}

void throw_with(const Message& lead, const Error& error) {
  switch (error.kind()) {
    case Error::Kind::kInput:
      throw InputError(lead + error.message());
    case Error::Kind::kLimit:
      throw LimitError(lead + error.message());
    case Error::Kind::kCancelled:
      throw Cancelled();
    case Error::Kind::kInternal:
      break;
  }
  throw Error(lead + error.message());
}

Failure failure_of(const std::exception& thrown) {
  if (const auto* error = dynamic_cast<const Error*>(&thrown)) {
    return {error->kind(), error->message()};
  }
  if (dynamic_cast<const std::bad_alloc*>(&thrown) != nullptr ||
      dynamic_cast<const std::length_error*>(&thrown) != nullptr) {
    return {Error::Kind::kLimit, coded("out_of_memory") +
                                     "out of memory: the system refused more; a lower " +
                                     mention("memory_limit") + " refuses such work at once"};
  }
  return {Error::Kind::kInternal, thrown.what()};
}

std::string_view name_of(Error::Kind kind) {
  return std::array{"input", "limit", "cancelled", "internal"}[static_cast<std::size_t>(kind)];
}

std::string_view name_of(Note::Kind kind) {
  return std::array{"skipped", "assumed", "unused", "cut_short",
                    "long_work"}[static_cast<std::size_t>(kind)];
}

std::string describe_seconds(double seconds) {
  struct Unit {
    const char* name;
    double seconds;
  };
  constexpr std::array<Unit, 5> kUnits = {
      {{"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"days", 86'400}, {"years", 31'557'600}}};
  std::size_t unit = 0;
  while (unit + 1 < kUnits.size() && seconds >= 2 * kUnits[unit + 1].seconds) ++unit;
  const double amount = std::max(1.0, std::round(seconds / kUnits[unit].seconds));
  if (amount == 1) return "1 second";
  return fmt::format("{:.{}g} {}", amount, amount < 1000 ? 3 : 1, kUnits[unit].name);
}

std::string listed(const std::vector<std::string>& words, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : fmt::format(" {} ", last_joint);
    text += words[i];
  }
  return text;
}

}  // namespace xorboard
