// Finds the buttons in a text of effects: each one's name, and what it says of a press.
#pragma once

#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/text/page.hpp"

namespace xorboard::io {

struct EffectRow {
  std::string_view name;
  /// Steps, or the board before and after with a `>` between them.
  std::string_view effect;
};

/// Without any titles. Empty for a plain table of steps, which has neither names nor boards.
std::vector<EffectRow> effect_rows(Page& page, const ReadSettings& how);

}  // namespace xorboard::io
