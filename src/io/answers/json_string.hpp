// What needs a full JSON library, which is slow to compile, is kept to this one file.
#pragma once

#include <string>
#include <string_view>

namespace xorboard::io {

/// `text` in quotes, with escapes.
std::string json_string(std::string_view text);

}  // namespace xorboard::io
