#pragma once

#include "framework/call.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {

inline std::string words_for(const std::optional<coins::Law>& law) {
  if (!law) return "law: none found";
  if (law->proved) return "law: " + law->text + " (proved)";
  return "law: " + law->text + "; checked on " + std::to_string(law->checked) + " values (a guess)";
}

/// With --guess, tells what was found: after a table in text, and else on standard error.
inline void write_law(const Call& call, const std::optional<coins::Law>& law, Output& out) {
  if (!call.has("guess")) return;
  call.format() == Format::kText && !call.has("format") ? out.line(words_for(law))
                                                        : say(words_for(law));
}

}  // namespace xorboard::cli
