// What errors and notes say, as data, so that each caller can name parameters in its own way.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xorboard {

struct Message {
  /// Plain words; or the mention of a parameter, with `text` as a value for it or empty.
  struct Part {
    std::string text;
    std::string parameter;  ///< as in a JSON question: "memory_limit"
  };

  /// A place in some input. A line or a column counts from 1, and is 0 where there is none.
  struct Place {
    std::string source;  ///< a file's path or a Source's name; may be empty
    std::uint64_t line = 0;
    std::uint64_t column = 0;
  };

  /// Gives the words for a parameter, and for a value of it unless that is empty.
  using Spelling = std::function<std::string(std::string_view parameter, std::string_view value)>;

  Message() = default;
  Message(std::string words) : parts{{std::move(words), {}}} {}
  Message(const char* words) : Message(std::string(words)) {}

  /// `subject`, or else the first parameter that is mentioned, or else nothing.
  [[nodiscard]] std::string parameter() const;
  /// The place, and then the parts. By default parameters are spelt as the program's flags.
  [[nodiscard]] std::string text(const Spelling& spelling = {}) const;

  std::vector<Part> parts;
  std::optional<Place> place;
  /// The parameter whose value is at fault. It stands for the source of a place that names none.
  std::string subject;
  /// A lasting name, such as "few_colors", on a message that a program may want to tell apart.
  std::string code;
};

/// Something that the user should hear of, though the question was answered.
struct Note {
  enum class Kind {
    kSkipped,   ///< a part of the input was passed over
    kAssumed,   ///< the input was read in one of two ways
    kUnused,    ///< a parameter had no effect
    kCutShort,  ///< the time limit ended a search
    kLongWork,  ///< the work ahead is estimated at over an hour
  };

  Kind kind = Kind::kSkipped;
  Message message;
};

}  // namespace xorboard
