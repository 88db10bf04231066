// Names and text of the user's, inside messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xorboard {

/// `text` with "\u009b" and the like in place of the control characters that a terminal would obey,
/// but for line ends; and with U+FFFD for bytes that are not UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

/// `text` in single quotes for a message: cut short if long, on one line, and printable.
[[nodiscard]] std::string quote(std::string_view text);

/// The message "unknown rule 'knigth'; did you mean 'knight'?". Where no `known` name is near, it
/// lists them all.
[[nodiscard]] std::string unknown_name(std::string_view kind, std::string_view name,
                                       const std::vector<std::string>& known);

/// Throws InputError, with the words of `unknown_name`, if `typed` is a word, and neither a board
/// nor a file.
void check_not_misspelt(std::string_view kind, const std::string& typed,
                        const std::vector<std::string>& names);

}  // namespace xorboard
