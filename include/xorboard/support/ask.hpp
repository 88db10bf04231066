// JSON questions: one object with "command", "board", and the other parameters by name.
#pragma once

#include <string>
#include <string_view>

#include "xorboard/sink.hpp"
#include "xorboard/source.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// What `--json` prints, or else {"error": {"kind", "parameter", "message", "place", "parts"}},
/// with a line end. It opens no files.
[[nodiscard]] std::string ask(std::string_view question, const Host& host);

/// Answers the question on each line that is not blank, before it reads the next.
void ask_each_line(const Source& questions, const Host& host, const Sink& sink);

/// A note as JSON, with the keys of an error.
[[nodiscard]] std::string to_json(const Note& note);

}  // namespace xorboard::question
