#include "xorboard/support/text_reader.hpp"

#include "io/syntax/input.hpp"

namespace xorboard {

struct TextReader::State {
  State(const Source& source, Options given) : options(std::move(given)), input(source, job) {}

  Options options;
  Job job{options};
  io::Input input;
  std::uint64_t lines = 0;
};

TextReader::TextReader(const Source& source, const Options& options)
    : state_(std::make_unique<State>(source, options)) {}
TextReader::TextReader(TextReader&& other) noexcept = default;
TextReader& TextReader::operator=(TextReader&& other) noexcept = default;
TextReader::~TextReader() = default;

std::string_view TextReader::block() {
  io::Input& input = state_->input;
  if (input.text().empty()) input.widen();
  const std::string_view text = input.text();
  input.advance(text.size());
  return text;
}

std::optional<std::string_view> TextReader::line() {
  const std::optional<std::string_view> line = state_->input.take_line();
  state_->lines += line ? 1 : 0;
  return line;
}

std::uint64_t TextReader::line_number() const { return state_->lines; }

}  // namespace xorboard
