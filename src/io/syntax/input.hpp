#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/syntax/json.hpp"
#include "io/text/decoder.hpp"

namespace xorboard::io {

/// A source on its way to a reader: the unread part of its text, as far as that has been decoded,
/// without what the caller wants skipped. Views into it are valid until it next takes more text.
class Input {
 public:
  /// With `comments`, the text is a list, in which those are no fields to skip.
  Input(Source source, Job& job, Skip skip = {}, bool comments = false)
      : bytes_(std::move(source), job), skip_(skip), comments_(comments), held_(job) {}

  /// These three are for a reader that takes the source before it is text here. What that reader
  /// puts in `held` is the start of the text.
  [[nodiscard]] ByteReader& bytes() { return bytes_; }
  [[nodiscard]] Decoder& decoder() { return decoder_; }
  [[nodiscard]] GrowingText& held() { return held_; }

  [[nodiscard]] const Source& source() const { return bytes_.source(); }
  [[nodiscard]] const Skip& skip() const { return skip_; }
  [[nodiscard]] std::string_view text() const { return held_.view().substr(passed_); }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  /// A page that starts where `text` does, and has at most so many bytes of it.
  [[nodiscard]] Page page(std::size_t bytes = std::string_view::npos) const {
    return {text().substr(0, bytes), source(), bytes_.job(), skip_, line_, column_};
  }

  /// Adds more text, and gives false if there is none.
  bool widen();
  /// Adds all the rest.
  void widen_to_end();
  void advance(std::size_t bytes);
  /// The line that begins `start` bytes into the text, or the first `most` bytes or more of it.
  std::string_view line_at(std::size_t start, std::size_t most = std::string_view::npos);
  /// Gives the next line, and moves past it. Nothing at the end.
  std::optional<std::string_view> take_line();
  /// Moves to the start of the next line that is not blank, and gives what `line_at` does. Empty at
  /// the end.
  std::string_view next_filled_line(std::size_t most = std::string_view::npos);

  /// Runs `work` with a parser of the text, and again with more text while that is cut short. With
  /// `take`, then moves past what it parsed. Gives false if that needs more than `most` bytes.
  bool parse(const std::function<void(JsonParser&)>& work, bool take = true,
             std::size_t most = std::string_view::npos);
  /// Enters the value in hand, unless it is a scalar.
  std::optional<JsonParser::Container> enter();
  /// Moves to the next value of `container`, and gives its key; or else past its end, and clears
  /// it.
  bool step(std::optional<JsonParser::Container>& container, std::string& key);

 private:
  bool decode_more();
  void apply_skip();
  void drop_fields();

  ByteReader bytes_;
  Decoder decoder_{bytes_};
  Skip skip_;
  bool comments_;
  GrowingText held_;
  std::size_t passed_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 1;
  bool started_ = false;
  bool ended_ = false;
};

}  // namespace xorboard::io
