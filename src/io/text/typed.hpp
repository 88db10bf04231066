// What a short text that was typed for a board is more likely to be.
#pragma once

#include <string_view>

namespace xorboard::io {

/// Whether `typed` ends in an extension, or is a path of words, as no board or list does.
bool looks_like_path(std::string_view typed);

/// Whether `typed` is letters and hyphens, and no likely row of marks.
bool is_word(std::string_view typed);

}  // namespace xorboard::io
