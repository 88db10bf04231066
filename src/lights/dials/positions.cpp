#include "lights/dials/positions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// A row has at least so many positions, or in a small puzzle the root of their number. Shorter
/// rows waste more of their last word, and longer ones make the moves' tables slow to build.
constexpr double kRowLength = 1024;
/// Each is a few milliseconds of work.
constexpr std::size_t kSharedFromBlocks = 1 << 16;
constexpr std::size_t kBlocksBetweenPolls = 1 << 18;

}  // namespace

double Positions::count(const Dials& dials) {
  double positions = 1;
  for (const int states : dials.states) positions *= states;
  return positions;
}

Positions::Positions(const Dials& dials, Job::Reservation& memory)
    : dials_(dials), job_(memory.job()) {
  const double positions = count(dials);
  if (positions > kMost) {
    const std::string many =
        std::isinf(positions) ? "over 1e308" : fmt::format("{:.2g}", positions);
    throw LimitError(about("board") +
                     fmt::format("this needs a search of the lights' {} positions, and the limit "
                                 "is 4e9",
                                 many));
  }
  for (std::size_t light = 0; light < dials.cells(); ++light) {
    const std::size_t states = dials.states[light];
    if (states == 1) continue;
    const bool inner =
        static_cast<double>(row_length_) < std::min(kRowLength, std::sqrt(positions));
    std::size_t& place = inner ? row_length_ : rows_;
    (inner ? inner_ : outer_).push_back({light, states, std::exchange(place, place * states)});
  }
  row_words_ = ceil_div(row_length_, 64);
  memory.add(static_cast<double>(words()) * sizeof(Word), "going through the positions");
  gathered_ = Buffer<Word>(words());
  row_blocks_.resize(row_words_);
  touched_rows_.resize(ceil_div(rows_, 64));

  for (std::uint32_t button = 0; button < dials.buttons(); ++button) {
    if (dials.no_button.get(button)) continue;
    moves_.push_back({button, false});
    if (dials.both_ways) moves_.push_back({button, true});
  }
  for (const Move move : moves_) {
    job_.poll();
    Map& onward = maps_[kOnward].emplace_back();
    Map& back = maps_[kBack].emplace_back();
    map_inside_rows(move, onward, back);
    map_between_rows(move, onward, back);
    auto entries = static_cast<double>((onward.layers.size() + back.layers.size()) * row_words_);
    for (const DigitMap& map : onward.between_rows) entries += 4.0 + map.images.size();
    memory.add(entries * sizeof(Piece), "going through the positions");
  }
}

/// What a move makes of each value of a digit, or kBlocked.
Values Positions::images(Move move, const Digit& digit) const {
  int steps = 0;
  dials_.for_each_step(move.button, [&](std::size_t light, int step) {
    if (light == digit.light) steps = move.backward ? -step : step;
  });
  Values to(digit.states);
  for (std::size_t value = 0; value < digit.states; ++value)
    to[value] =
        static_cast<std::int16_t>(dials_.turned(digit.light, static_cast<int>(value), steps));
  if (dials_.only_lit && digit.light == move.button) to[0] = Dials::kBlocked;
  return to;
}

void Positions::map_inside_rows(Move move, Map& onward, Map& back) const {
  // Each place that the move allows, and where it goes.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs = {{0, 0}};
  for (const Digit& digit : inner_) {
    const auto lower = std::exchange(pairs, {});
    const Values to = images(move, digit);
    for (std::size_t value = 0; value < digit.states; ++value) {
      for (std::size_t i = 0; to[value] != Dials::kBlocked && i < lower.size(); ++i)
        pairs.emplace_back(lower[i].first + value * digit.place,
                           lower[i].second + to[value] * digit.place);
    }
  }
  // Empty pieces go to different words, so that none waits for another.
  std::vector<Piece> no_pieces(row_words_);
  for (std::uint32_t word = 0; word < row_words_; ++word) no_pieces[word].word = word;
  const auto link = [&](Map& map, std::uint32_t from, std::uint32_t to) {
    const Piece wanted{Word{1} << from % 64, to / 64, static_cast<int>((to - from) % 64)};
    for (std::size_t layer = 0;; ++layer) {
      if (layer == map.layers.size()) map.layers.push_back(no_pieces);
      Piece& piece = map.layers[layer][from / 64];
      if (piece.mask != 0 && (piece.word != wanted.word || piece.rotation != wanted.rotation))
        continue;
      piece = {piece.mask | wanted.mask, wanted.word, wanted.rotation};
      return;
    }
  };
  for (const auto& [from, to] : pairs) {
    link(onward, from, to);
    link(back, to, from);
  }
}

void Positions::map_between_rows(Move move, Map& onward, Map& back) const {
  for (const Digit& digit : outer_) {
    const Values to = images(move, digit);
    DigitMap there{static_cast<std::size_t>(&digit - outer_.data()),
                   std::vector<Image>(digit.states)};
    DigitMap hither = there;
    bool changes = false;
    for (std::size_t value = 0; value < digit.states; ++value) {
      changes = changes || std::cmp_not_equal(to[value], value);
      if (to[value] == Dials::kBlocked) continue;
      const std::uint32_t shift = (to[value] - value) * digit.place;
      there.images[value] = {shift, 1};
      if (hither.images[to[value]].count++ == 0) hither.images[to[value]].shift = -shift;
    }
    if (!changes) continue;
    onward.between_rows.push_back(std::move(there));
    back.between_rows.push_back(std::move(hither));
  }
}

Values Positions::values(Block one) const {
  Values all(dials_.cells());
  const std::size_t inside = one.word % row_words_ * 64 + std::countr_zero(one.bits);
  for (const Digit& digit : inner_) all[digit.light] = static_cast<std::int16_t>(digit.of(inside));
  for (const Digit& digit : outer_)
    all[digit.light] = static_cast<std::int16_t>(digit.of(one.word / row_words_));
  return all;
}

Word* Positions::touch(std::size_t row) {
  touched_rows_[row / 64] |= Word{1} << row % 64;
  return &gathered_[row * row_words_];
}

void Positions::gather(const Values& pattern) {
  const auto matching = [&](const std::vector<Digit>& digits) {
    std::vector<std::size_t> numbers = {0};
    for (const Digit& digit : digits) {
      const auto lower = std::exchange(numbers, {});
      for (std::size_t value = 0; value < digit.states; ++value) {
        if (pattern[digit.light] != kAny && std::cmp_not_equal(pattern[digit.light], value))
          continue;
        for (const std::size_t number : lower) numbers.push_back(number + value * digit.place);
      }
    }
    return numbers;
  };
  std::vector<Word> inside(row_words_);
  for (const std::size_t place : matching(inner_)) inside[place / 64] |= Word{1} << place % 64;
  for (const std::size_t row : matching(outer_)) {
    Word* words = touch(row);
    for (std::size_t i = 0; i < row_words_; ++i) words[i] |= inside[i];
  }
}

inline void Positions::find_rows(const Map& map, std::uint32_t row, const Values& values,
                                 std::vector<std::uint32_t>& rows) const {
  std::size_t count = 1;
  for (const auto& [digit, images] : map.between_rows) {
    row += images[values[digit]].shift;
    count *= images[values[digit]].count;
  }
  rows.clear();
  if (count > 0) rows.push_back(row);
  for (auto each = map.between_rows.begin(); rows.size() < count; ++each) {
    const std::size_t more = rows.size() * (each->images[values[each->digit]].count - 1);
    for (std::size_t i = 0; i < more; ++i) rows.push_back(rows[i] + outer_[each->digit].place);
  }
}

void Positions::gather(const Blocks& blocks, Way way, std::size_t first_move,
                       std::size_t end_move) {
  // Each thread finds all the rows, and fills those of its own share.
  const std::size_t shares = blocks.size() < kSharedFromBlocks ? 1 : job_.threads();
  const auto fill = [&](std::size_t share, unsigned /*worker*/) {
    Values values(outer_.size());
    std::vector<std::uint32_t> rows;
    std::size_t unpolled = 0;
    for (auto first = blocks.begin(), end = first; first != blocks.end(); first = end) {
      const std::size_t row = first->word / row_words_;
      while (end != blocks.end() && end->word < (row + 1) * row_words_) ++end;
      for (std::size_t i = 0; i < outer_.size(); ++i)
        values[i] = static_cast<std::int16_t>(outer_[i].of(row));
      for (std::size_t move = first_move; move < end_move; ++move) {
        find_rows(maps_[way][move], row, values, rows);
        for (const std::uint32_t to : rows) {
          if (shares == 1 || to / 64 % shares == share)
            move_row(maps_[way][move], {first, end}, row * row_words_, touch(to));
        }
        unpolled += (end - first) * rows.size();
        if (unpolled < kBlocksBetweenPolls) continue;
        unpolled = 0;
        job_.poll();
      }
    }
  };
  job_.parallel_for(shares, fill, shares > 1);
}

void Positions::move_row(const Map& map, std::span<const Block> blocks, std::size_t row_start,
                         Word* to) {
  const auto move = [&](const std::vector<Piece>& layer, Block block) {
    const Piece piece = layer[block.word - row_start];
    to[piece.word] |= std::rotl(block.bits & piece.mask, piece.rotation);
  };
  // Two at a time, since the end of each loop is a branch that cannot be foreseen.
  std::size_t next = 0;
  for (; next + 1 < map.layers.size(); next += 2) {
    for (const Block block : blocks) {
      move(map.layers[next], block);
      move(map.layers[next + 1], block);
    }
  }
  if (next == map.layers.size()) return;
  for (const Block block : blocks) move(map.layers[next], block);
}

std::span<const Block> Positions::take_row(std::size_t row, const Word* known) {
  Block* next = row_blocks_.data();
  for (std::size_t word = row * row_words_, end = word + row_words_; word < end; ++word) {
    *next = {word, std::exchange(gathered_[word], 0) & ~(known != nullptr ? known[word] : 0)};
    next += next->bits != 0 ? 1 : 0;  // with no branch, which would be a toss of a coin
  }
  return {row_blocks_.data(), next};
}

}  // namespace xorboard::lights
