#pragma once

#include "framework/call.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {

/// With --guess, tells what was found: after a table in text, and else on standard error.
inline void write_law(const Call& call, const std::optional<coins::Law>& law, Output& out) {
  if (!call.has("guess")) return;
  std::string words = "law: none found";
  if (law) words = "law: " + law->text + (law->proved ? " (proved)" : " (a guess)");
  call.format() == Format::kText && !call.has("format") ? out.line(words) : say(words);
}

}  // namespace xorboard::cli
