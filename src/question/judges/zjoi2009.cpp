// The judge's input: the number of cases, and for each its two sides and a letter for each coin.
// Letters go to bits 64 at a time, wherever the white space falls.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "coins/games/connected.hpp"
#include "io/text/decoder.hpp"
#include "kernels/bit_strings.hpp"
#include "kernels/coin_letters.hpp"
#include "xorboard/support/judges.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::coins {
namespace {

class Cases {
 public:
  Cases(const Source& source, Job& job) : job_(job), bytes_(source, job), decoder_(bytes_) {}

  std::vector<bool> judge() {
    const std::uint64_t cases = number("the number of cases");
    std::vector<bool> wins;
    for (case_ = 1; case_ <= cases; ++case_) {
      const std::uint64_t rows = side("rows");
      const std::uint64_t cols = side("columns");
      const auto memory = job_.reserve(static_cast<double>(rows) * static_cast<double>(cols) / 8,
                                       fmt::format("a board of {}x{} coins", rows, cols));
      if (live_.rows() != rows || live_.cols() != cols) live_ = BitGrid(rows, cols);
      read_letters();
      wins.push_back(connected_value(live_, job_) != 0);
    }
    if (skip_space()) {
      fail(fmt::format("there is more after the {} that the first line announces",
                       io::counted(cases, "case")));
    }
    return wins;
  }

 private:
  [[noreturn]] void fail(const std::string& message) const {
    throw InputError(at(bytes_.source(), line_) + message);
  }

  /// False at the end of the input.
  bool has_text() {
    if (text_.empty()) text_ = decoder_.block();
    return !text_.empty();
  }

  bool skip_space() {
    for (; has_text() && io::is_space(text_[0]); text_.remove_prefix(1)) {
      line_ += text_[0] == '\n' ? 1 : 0;
    }
    return has_text();
  }

  static bool is_face(char c) { return io::to_lower(c) == 'h' || io::to_lower(c) == 't'; }

  std::uint64_t number(const std::string& what) {
    constexpr std::size_t kLongest = 64;
    if (!skip_space()) fail("the input ends before " + what);
    if (is_face(text_[0]) && case_ > 1) {
      fail(fmt::format("expected {}, but found a letter; has case {} more than {}x{} letters?",
                       what, case_ - 1, live_.rows(), live_.cols()));
    }
    std::string word;
    for (; has_text() && !io::is_space(text_[0]); text_.remove_prefix(1)) {
      if (is_face(text_[0]) && io::all_digits(word)) break;
      word += text_[0];
      if (word.size() > kLongest) break;
    }
    const auto value = word.size() > kLongest ? std::nullopt : parse_number(word);
    if (!value) fail(fmt::format("expected {}, but found {}", what, quote(word)));
    return *value;
  }

  std::uint64_t side(std::string_view lines) {
    const std::uint64_t value = number(fmt::format("the number of {} of case {}", lines, case_));
    if (value == 0) fail(fmt::format("case {} has 0 {}; sides start at 1", case_, lines));
    return value;
  }

  void read_letters() {
    const std::uint64_t coins = live_.rows() * live_.cols();
    for (std::uint64_t have = 0; have < coins;) {
      if (!has_text()) {
        fail(fmt::format("the input ends after {} of the {} letters of case {}", have, coins,
                         case_));
      }
      const std::uint64_t taken = take_letters(coins - have);
      copy_bits(live_.draw(), have, packed_.data(), 0, taken);
      have += taken;
    }
  }

  /// Packs up to `wanted` letters from the start of the text, and says how many.
  std::uint64_t take_letters(std::uint64_t wanted) {
    auto size = static_cast<std::size_t>(
        std::min<std::uint64_t>({text_.size(), 64 * kWords, 2 * wanted + 64}));
    kernels::find_coin_letters(text_.substr(0, size),
                               {tails_.data(), letters_.data(), line_ends_.data(), others_.data()});
    auto words = static_cast<std::size_t>(words_for(size));
    std::uint64_t taken = kernels::count_ones(letters_.data(), words);
    if (taken >= wanted) {
      // Drop the letters past the last one wanted, and the text after it.
      while (taken - std::popcount(letters_[words - 1]) >= wanted) {
        taken -= std::popcount(letters_[--words]);
      }
      Word& last = letters_[words - 1];
      for (; taken > wanted; --taken) last ^= std::bit_floor(last);
      const unsigned kept = std::bit_width(last);
      line_ends_[words - 1] &= low_bits(kept);
      others_[words - 1] &= low_bits(kept);
      size = 64 * (words - 1) + kept;
    }
    if (kernels::count_ones(others_.data(), words) != 0) refuse_other();
    line_ += kernels::count_ones(line_ends_.data(), words);
    kernels::gather_columns({packed_.data(), 1, words}, {tails_.data(), 1, words}, letters_.data());
    text_.remove_prefix(size);
    return taken;
  }

  [[noreturn]] void refuse_other() {
    while (skip_space() && is_face(text_[0])) text_.remove_prefix(1);
    std::size_t bytes = 1;
    while (bytes < text_.size() && io::is_continuation(text_[bytes])) ++bytes;
    fail(fmt::format("case {} needs {}x{} letters H or T, but {} stands among them", case_,
                     live_.rows(), live_.cols(), quote(text_.substr(0, bytes))));
  }

  static constexpr std::size_t kWords = 256;  // 16 KiB of text at a time stay in the nearest cache

  Job& job_;
  io::ByteReader bytes_;
  io::Decoder decoder_;
  std::string_view text_;
  std::uint64_t line_ = 1;
  std::uint64_t case_ = 0;
  BitGrid live_;
  std::array<Word, kWords> tails_{};
  std::array<Word, kWords> letters_{};
  std::array<Word, kWords> line_ends_{};
  std::array<Word, kWords> others_{};
  std::array<Word, kWords> packed_{};
};

}  // namespace

std::vector<bool> judge_zjoi2009(const Source& source, const Options& options) {
  Job job(options);
  return Cases(source, job).judge();
}

}  // namespace xorboard::coins
