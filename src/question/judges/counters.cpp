// Write each button's presses in binary, and add them up on every counter as on paper, from the
// lowest digit. The buttons that have a 1 in one digit must, with the carries, give each counter
// its own digit there. That is a lights puzzle. Each of its solutions leaves carries for the next
// digit, and nothing else, so only the cheapest way to each set of carries is kept. A carry is
// below the number of buttons, so the work grows with the counters' digits and not their size.
#include "question/judges/counters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <unordered_map>

#include "xorboard/error.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::question {
namespace {

/// A byte for each counter, eight to a word. Every byte stays below 128.
using Bytes = std::array<Word, kLargestMachine / 8>;
constexpr Word kLowBits = 0x0101010101010101;
constexpr Word kHighBits = kLowBits << 7;

void add_byte(Bytes& bytes, std::size_t index, Word value) {
  bytes[index / 8] += value << 8 * (index % 8);
}

/// Bit i is the lowest of byte i. The product moves those of a word into its top byte.
Word odd_bytes(std::span<const Word> bytes) {
  Word odd = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    odd |= ((bytes[i] & kLowBits) * 0x0102040810204080 >> 56) << 8 * i;
  }
  return odd;
}

/// The least cost of each list of bytes: a hash table whose entries stay in one block, in order.
class Cheapest {
 public:
  Cheapest(std::size_t words, Job& job) : words_(words), memory_(job) {}

  [[nodiscard]] std::size_t size() const { return costs_.size(); }
  [[nodiscard]] std::span<const Word> bytes(std::size_t i) const {
    return {&bytes_[i * words_], words_};
  }
  [[nodiscard]] Exponent cost(std::size_t i) const { return costs_[i]; }

  void offer(const Bytes& bytes, Exponent cost) {
    if (2 * size() >= slots_.size()) grow();
    std::size_t& slot = slot_of(bytes.data());
    if (slot != 0) {
      costs_[slot - 1] = std::min(costs_[slot - 1], cost);
      return;
    }
    for (std::size_t i = 0; i < words_; ++i) bytes_.push_back(bytes[i]);
    costs_.push_back(cost);
    slot = size();
  }

  void clear() {
    bytes_.clear();
    costs_.clear();
    std::ranges::fill(slots_, 0);
  }

 private:
  std::size_t& slot_of(const Word* wanted) {
    Word hash = 0;
    for (std::size_t i = 0; i < words_; ++i) {
      hash = (std::rotl(hash, 29) ^ wanted[i]) * 0x9E3779B97F4A7C15;
    }
    for (std::size_t at = hash >> (64 - std::countr_zero(slots_.size()));; ++at) {
      std::size_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0) return slot;
      Word differs = 0;
      for (std::size_t i = 0; i < words_; ++i) differs |= bytes(slot - 1)[i] ^ wanted[i];
      if (differs == 0) return slot;
    }
  }

  void grow() {
    const std::size_t room = std::max<std::size_t>(8, slots_.size());
    memory_.add(static_cast<double>(room) * static_cast<double>(8 * words_ + 32),
                "raising the counters");
    bytes_.reserve(room * words_);
    costs_.reserve(room);
    slots_.assign(2 * room, 0);
    for (std::size_t i = 0; i < size(); ++i) slot_of(bytes(i).data()) = i + 1;
  }

  std::size_t words_;
  Job::Reservation memory_;
  std::vector<Word> bytes_;
  std::vector<Exponent> costs_;
  std::vector<std::size_t> slots_;  // an entry's number from 1, or 0
};

Puzzle puzzle_of(const Machine& machine) {
  Buttons buttons;
  for (const Word button : machine.buttons) {
    std::vector<std::uint64_t>& lights = buttons.lights.emplace_back();
    for_each_bit(button, [&](unsigned light) { lights.push_back(light); });
  }
  return {.board = Board(1, machine.counters.size()), .rule = std::move(buttons)};
}

Word bits_of_row(const Board& row) {
  Word bits = 0;
  for (std::uint64_t i = 0; i < row.cols(); ++i) bits |= Word{row.get(0, i) == 1} << i;
  return bits;
}

/// A machine's lights puzzles are small steps, whose own progress would unsettle the judge's.
Options without_progress(Options options) {
  options.progress = nullptr;
  return options;
}

class Adder {
 public:
  Adder(const Machine& machine, const Puzzle& puzzle, Job& job, const Report& report)
      : counters_(machine.counters),
        words_(ceil_div(counters_.size(), 8)),
        job_(job),
        report_(report),
        step_options_(without_progress(job.options())),
        pack_(puzzle, step_options_) {
    constexpr std::size_t kMostQuiet = 20;
    for (const Board& pattern : quiet(puzzle, step_options_))
      quiet_.push_back(bits_of_row(pattern));
    if (quiet_.size() > kMostQuiet) {
      throw LimitError(fmt::format("these buttons have 2^{} quiet patterns, but the limit is 2^{}",
                                   quiet_.size(), kMostQuiet));
    }
    for (const Word button : machine.buttons) {
      Bytes& effect = effects_.emplace_back();
      for_each_bit(button, [&](unsigned light) { add_byte(effect, light, 1); });
    }
  }

  /// With so few quiet patterns, the presses are the fewest.
  Solution solve_lights(Word lit) {
    Board board(1, counters_.size());
    for_each_bit(lit, [&](unsigned light) { board.set(0, light, 1); });
    return pack_.solve(board);
  }

  std::optional<Exponent> raise_counters() {
    Cheapest carries(words_, job_);
    Cheapest next(words_, job_);
    carries.offer({}, 0);
    for (unsigned digit = 0; digit < digits_; ++digit) {
      add_digit(digit, carries, next);
      std::swap(carries, next);
      next.clear();
    }
    // The top digit leaves room for no carry, so one entry at most is left.
    return carries.size() == 0 ? std::nullopt : std::optional(carries.cost(0));
  }

 private:
  void add_digit(unsigned digit, const Cheapest& carries, Cheapest& next) {
    Word wanted = 0;
    Bytes room{};  // a carry cannot pass what is left of its counter
    for (std::size_t i = 0; i < counters_.size(); ++i) {
      wanted |= (counters_[i] >> digit & 1) << i;
      add_byte(room, i, std::min<Word>(counters_[i] >> digit >> 1, 127));
    }
    Bytes carry{};
    for (std::size_t from = 0; from < carries.size(); ++from, ++carried_) {
      // A digit's work is its carries, and each later digit is taken to have as many as the latest.
      const double later = (digits_ - 1.0 - digit) * std::max(carries.size(), next.size());
      done_ = std::max(done_, carried_ / (carried_ + (carries.size() - from) + later));
      const std::span<const Word> before = carries.bytes(from);
      const Cheapest& sums = sums_for(wanted ^ odd_bytes(before));
      for (std::size_t sum = 0; sum < sums.size(); ++sum) {
        Word fits = kHighBits;
        for (std::size_t i = 0; i < words_; ++i) {
          carry[i] = (before[i] + sums.bytes(sum)[i]) >> 1 & ~kHighBits;
          fits &= (room[i] | kHighBits) - carry[i];
        }
        if (fits == kHighBits) next.offer(carry, carries.cost(from) + (sums.cost(sum) << digit));
        tick();
      }
    }
  }

  /// What each solution of the lights `odd` adds to the counters, with its presses.
  const Cheapest& sums_for(Word odd) {
    const auto [entry, is_new] = sums_.try_emplace(odd, words_, job_);
    Cheapest& sums = entry->second;
    if (!is_new) return sums;
    memory_.add(2 * sizeof(Cheapest), "raising the counters");
    const std::optional<Word> solution = any_solution(odd);
    if (!solution) return sums;
    Word pressed = *solution;
    for (Word step = 1;; ++step) {
      Bytes sum{};
      for_each_bit(pressed, [&](unsigned button) {
        for (std::size_t i = 0; i < words_; ++i) sum[i] += effects_[button][i];
      });
      sums.offer(sum, std::popcount(pressed));
      if (step >> quiet_.size() != 0) return sums;
      pressed ^= quiet_[std::countr_zero(step)];  // a Gray code
      tick();
    }
  }

  /// Solutions add up, and one proof rules out many patterns. So however many patterns come, only
  /// one for each light is solved anew.
  std::optional<Word> any_solution(Word lit) {
    for (const Word proof : proofs_) {
      if (std::popcount(proof & lit) % 2 != 0) return std::nullopt;
    }
    Word pressed = 0;
    for (const auto& [pattern, presses] : solved_) {
      if ((lit & std::bit_floor(pattern)) == 0) continue;
      lit ^= pattern;
      pressed ^= presses;
    }
    if (lit == 0) return pressed;
    const Solution rest = solve_lights(lit);
    if (!rest.count.solvable) {
      proofs_.push_back(bits_of_row(rest.proof));
      return std::nullopt;
    }
    return pressed ^ solved_.emplace_back(lit, bits_of_row(rest.presses)).second;
  }

  void tick() {
    if (++ticks_ % (1 << 16) == 0) report_(done_);
  }

  const std::vector<std::uint64_t>& counters_;
  unsigned digits_ = std::bit_width(std::ranges::max(counters_));
  std::size_t words_;
  Job& job_;
  const Report& report_;
  double carried_ = 0;
  double done_ = 0;
  Job::Reservation memory_{job_};
  Options step_options_;
  LevelPack pack_;
  std::vector<Word> quiet_;
  std::vector<Word> proofs_;
  std::vector<std::pair<Word, Word>>
      solved_;  // no pattern holds the highest light of an earlier one
  std::vector<Bytes> effects_;
  std::unordered_map<Word, Cheapest> sums_;
  unsigned ticks_ = 0;
};

}  // namespace

MachinePresses fewest_presses(Machine machine, Job& job, const Report& report) {
  // A second button for the same lights would only double the solutions.
  std::vector<Word>& buttons = machine.buttons;
  std::ranges::sort(buttons);
  buttons.erase(std::unique(buttons.begin(), buttons.end()), buttons.end());
  if (buttons.empty()) buttons.push_back(0);  // a puzzle needs one

  Adder adder(machine, puzzle_of(machine), job, report);
  MachinePresses fewest{.counters = adder.raise_counters()};
  if (const Solution lit = adder.solve_lights(machine.lit); lit.count.solvable) {
    fewest.lights = lit.total;
  }
  return fewest;
}

}  // namespace xorboard::question
