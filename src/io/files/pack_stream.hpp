#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/boards/levels.hpp"
#include "io/syntax/input.hpp"

namespace xorboard::io {

/// A pack of more than this is not held whole.
inline constexpr std::size_t kLongPack = std::size_t{1} << 20;

/// Takes the values of a file of JSON one at a time, and of a long pack, its levels.
class PackStream {
 public:
  PackStream(Input& input, const ReadSettings& how) : input_(input), how_(how) {}

  /// Moves the input to the next value that is held whole, and gives that with what is around it.
  /// Nothing after the last.
  std::optional<LevelText> next();

 private:
  /// Enters the outermost value in hand, if it is a list of levels or a long pack.
  bool enter();
  /// The pack that the long object in hand is, if any.
  std::optional<Pack> survey_object();

  Input& input_;
  const ReadSettings& how_;
  const std::shared_ptr<const Surroundings> nothing_ = std::make_shared<Surroundings>();
  std::optional<JsonParser::Container> object_;
  std::optional<JsonParser::Container> list_;
  Pack pack_;
  std::string key_;
  std::size_t given_ = 0;  // the length of the last value, which is still in the input
  bool first_ = true;
};

}  // namespace xorboard::io
