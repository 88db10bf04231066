#include "xorboard/support/text_reader.hpp"

#include "io/text/decoder.hpp"

namespace xorboard {

struct TextReader::State {
  State(const Source& source, Options given) : options(std::move(given)), bytes(source, job) {}

  Options options;
  Job job{options};
  io::ByteReader bytes;
  io::Decoder decoder{bytes};
};

TextReader::TextReader(const Source& source, const Options& options)
    : state_(std::make_unique<State>(source, options)) {}
TextReader::TextReader(TextReader&& other) noexcept = default;
TextReader& TextReader::operator=(TextReader&& other) noexcept = default;
TextReader::~TextReader() = default;

std::string_view TextReader::block() { return state_->decoder.block(); }
std::optional<std::string_view> TextReader::line() { return state_->decoder.line(); }
std::uint64_t TextReader::line_number() const { return state_->decoder.lines_given(); }

std::string read_text(const Source& source, const Options& options) {
  Job job(options);
  io::GrowingText text(job);
  io::ByteReader bytes(source, job);
  io::Decoder(bytes).read_rest(text);
  return text.release();
}

}  // namespace xorboard
