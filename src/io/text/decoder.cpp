#include "io/text/decoder.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <algorithm>
#include <iterator>

#include "base/characters.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/text_reader.hpp"

namespace xorboard::io {
namespace {

constexpr std::size_t kLongestCharacter = 4;
constexpr char32_t kEndOfDosFile = 0x1A;

struct PlainRun {
  std::size_t length = 0;
  std::uint64_t line_ends = 0;
};

/// Printable ASCII, tabs and line feeds need no decoding.
constexpr bool is_plain(unsigned char c) {
  return static_cast<unsigned char>(c - ' ') < 95 || static_cast<unsigned char>(c - '\t') < 2;
}

PlainRun plain_run(std::string_view raw) {
  // Counters of one byte, over pieces of a fixed length, let the compiler use vectors.
  constexpr std::size_t kPiece = 240;
  PlainRun run;
  for (; run.length + kPiece <= raw.size(); run.length += kPiece) {
    unsigned char plain = 0;
    unsigned char ends = 0;
    for (std::size_t i = 0; i < kPiece; ++i) {
      const auto c = static_cast<unsigned char>(raw.data()[run.length + i]);
      plain += static_cast<unsigned char>(static_cast<unsigned char>(c - ' ') < 95);
      plain += static_cast<unsigned char>(static_cast<unsigned char>(c - '\t') < 2);
      ends += static_cast<unsigned char>(c == '\n');
    }
    if (plain != kPiece) break;
    run.line_ends += ends;
  }
  for (; run.length < raw.size() && is_plain(raw[run.length]); ++run.length) {
    run.line_ends += raw[run.length] == '\n' ? 1 : 0;
  }
  return run;
}

/// The plain character that `c` stands for, or 0 for one that cannot be seen.
char32_t simplify(char32_t c) {
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFEE0;  // full-width forms
  if (c == 0xA0 || c == 0x202F || c == 0x205F || c == 0x3000 || (c >= 0x2000 && c <= 0x200A)) {
    return ' ';
  }
  if (c == 0x85 || c == 0x2028 || c == 0x2029 || c == '\r' || c == '\f' || c == '\v') return '\n';
  if (c == 0x2018 || c == 0x2019) return '\'';
  if (c == 0x201C || c == 0x201D) return '"';
  // Zero-width spaces, marks of direction, variation selectors and byte-order marks.
  const bool unseen = (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || c == 0x2060 ||
                      c == 0xFE0E || c == 0xFE0F || c == 0xFEFF || c == kEndOfDosFile;
  return unseen ? 0 : c;
}

}  // namespace

void Decoder::read_byte_order_mark() {
  encoding_ = Encoding::kUtf8;
  const std::string_view first = bytes_.peek();
  if (!first.starts_with('\xFF') && !first.starts_with('\xFE')) return;
  if (bytes_.peek(2).starts_with("\xFF\xFE")) encoding_ = Encoding::kUtf16Little;
  if (bytes_.peek(2).starts_with("\xFE\xFF")) encoding_ = Encoding::kUtf16Big;
}

void Decoder::follow_quotes(std::string_view plain) {
  if (has_keys_ || (!in_quotes_ && !holds(plain, '"'))) return;
  has_keys_ = holds(plain, ':') && plain.find("\":") != kNowhere;
  const std::size_t end = plain.rfind('\n');
  const bool odd = std::ranges::count(plain.substr(end + 1), '"') % 2 == 1;
  in_quotes_ = (in_quotes_ && end == kNowhere) != odd;
}

bool Decoder::append(char32_t character) {
  const bool second_half = after_return_ && character == '\n';
  after_return_ = character == '\r';
  if (second_half) return true;
  const char32_t simple = simplify(character);
  const bool stays = has_keys_ ? character > 0xA0 && simple != ' ' && character != 0xFEFF
                               : in_quotes_ && simple == '"';
  const char32_t c = stays ? character : simple;
  in_quotes_ = in_quotes_ && c != '\n';
  if (c == 0) return character != 0;
  if (c < 0xA0 && (c >= 0x80 || !is_plain(c))) return false;
  utf8::append(c, std::back_inserter(converted_));
  return true;
}

std::size_t Decoder::convert_utf8(std::string_view raw) {
  const auto valid = raw.substr(0, utf8::find_invalid(raw.begin(), raw.end()) - raw.begin());
  std::size_t used = 0;
  while (used < valid.size()) {
    const std::string_view rest = valid.substr(used);
    if (is_plain(rest[0]) && !after_return_) {
      const std::size_t length = plain_run(rest).length;
      converted_.append(rest.substr(0, length));
      follow_quotes(rest.substr(0, length));
      used += length;
      continue;
    }
    auto next = rest.begin();
    if (!append(utf8::next(next, rest.end()))) break;
    used += next - rest.begin();
  }
  return used;
}

std::size_t Decoder::convert_utf16(std::string_view raw) {
  const std::size_t high = encoding_ == Encoding::kUtf16Little ? 1 : 0;
  std::u16string units(raw.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    units[i] = static_cast<unsigned char>(raw[2 * i + high]) << 8 |
               static_cast<unsigned char>(raw[2 * i + 1 - high]);
  }
  std::string narrow;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(narrow));
  } catch (const utf8::exception&) {  // NOLINT(bugprone-empty-catch)
    // `narrow` has what came before. The caller waits for the rest of a pair, or refuses it.
  }
  units.clear();
  utf8::utf8to16(narrow.data(), narrow.data() + convert_utf8(narrow), std::back_inserter(units));
  return 2 * units.size();
}

void Decoder::refuse(std::string_view raw) const {
  const Message place = at(bytes_.source(), line_index_ + 1, column_index_ + 1);
  if (encoding_ != Encoding::kUtf8) throw InputError(place + "this is not valid UTF-16 text");
  const auto byte = static_cast<unsigned char>(raw[0]);
  throw InputError(place + fmt::format("byte 0x{:02X} is not {}", byte,
                                       byte < 0x80 || byte == 0xC2
                                           ? "text; save the file as text or CSV, in UTF-8"
                                           : "UTF-8 text; save the file as text or CSV, in UTF-8"));
}

std::string_view Decoder::block() {
  if (encoding_ == Encoding::kUnknown) read_byte_order_mark();
  converted_.clear();
  for (std::size_t least = 1; converted_.empty();) {
    const std::string_view raw = bytes_.peek(least);
    if (raw.empty()) break;
    const bool narrow = encoding_ == Encoding::kUtf8;
    if (const PlainRun run = narrow && !after_return_ ? plain_run(raw) : PlainRun{};
        run.length == raw.size()) {
      bytes_.skip(raw.size());
      follow_quotes(raw);
      line_index_ += run.line_ends;
      column_index_ =
          run.line_ends == 0 ? column_index_ + raw.size() : raw.size() - 1 - raw.rfind('\n');
      return raw;
    }
    const std::size_t used = narrow ? convert_utf8(raw) : convert_utf16(raw);
    if (used == 0 && (raw.size() < least || raw.size() >= kLongestCharacter)) refuse(raw);
    least = used == 0 ? raw.size() + 1 : 1;
    bytes_.skip(used);
  }
  const std::string_view text = converted_;
  line_index_ += std::count(text.begin(), text.end(), '\n');
  const std::size_t last_end = text.rfind('\n');
  column_index_ = (last_end == kNowhere ? column_index_ : 0) +
                  count_characters(text.substr(last_end == kNowhere ? 0 : last_end + 1));
  return text;
}

void Decoder::read_rest(GrowingText& text) {
  std::string_view more = block();
  text.reserve(text.view().size() + more.size() + bytes_.remaining().value_or(0));
  for (; !more.empty(); more = block()) text.append(more);
}

}  // namespace xorboard::io

std::string xorboard::read_text(const Source& source, const Options& options) {
  Job job(options);
  io::GrowingText text(job);
  io::ByteReader bytes(source, job);
  io::Decoder(bytes).read_rest(text);
  return text.release();
}
