// A pattern of presses is a number with a digit for each button, and a set of patterns has a bit
// for each. The lowest digits give the place in a word, so one step moves up to 64 patterns at
// once.
#include "lights/only_lit/breadth_first.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace xorboard::lights {
namespace {

/// With two states, that is 28 buttons.
constexpr double kMostWords = 1 << 22;
/// The sets that are held at once, for sequences of up to 63 presses.
constexpr double kSets = 9;

unsigned digits_in_a_word(const LitProblem& problem) {
  unsigned digits = 0;
  for (unsigned size = problem.states; size <= 64 && digits < problem.buttons.size();
       size *= problem.states) {
    ++digits;
  }
  return digits;
}

double words_in_a_set(const LitProblem& problem) {
  return std::pow(problem.states, problem.buttons.size() - digits_in_a_word(problem));
}

/// The buttons' own lights, and then any others that they reach and that have a goal.
Presses watched_lights(const LitProblem& problem) {
  Presses lights = problem.buttons;
  for (const Button button : problem.buttons) {
    for (const Link link : problem.reach.row(button)) {
      if (problem.goal[link.index] != kAny && std::ranges::find(lights, link.index) == lights.end())
        lights.push_back(link.index);
    }
  }
  return lights;
}

/// What each pattern of some neighbouring digits adds to the watched lights.
struct Digits {
  Digits(const LitProblem& problem, const Presses& watched, std::size_t from, std::size_t to)
      : first(from), end(to), width(watched.size()), sums(width) {
    for (std::size_t digit = first; digit < end; ++digit) {
      std::vector<std::uint8_t> weights(width);
      for (const Link link : problem.reach.row(problem.buttons[digit])) {
        const auto light = std::ranges::find(watched, link.index);
        if (light != watched.end()) weights[light - watched.begin()] = link.weight;
      }
      for (std::size_t i = 0; i < (problem.states - 1) * patterns * width; ++i)
        sums.push_back((sums[i] + weights[i % width]) % problem.states);
      patterns *= problem.states;
    }
  }

  [[nodiscard]] const std::uint8_t* of(std::size_t pattern) const {
    return sums.data() + pattern * width;
  }

  std::size_t first;
  std::size_t end;
  std::size_t width;
  std::size_t patterns = 1;
  std::vector<std::uint8_t> sums;
};

class BreadthFirst {
 public:
  BreadthFirst(const LitProblem& problem, Job& job)
      : problem_(problem),
        states_(problem.states),
        memory_(job),
        watched_(watched_lights(problem)),
        inner_(problem, watched_, 0, digits_in_a_word(problem)),
        lower_(problem, watched_, inner_.end, (inner_.end + problem.buttons.size()) / 2),
        upper_(problem, watched_, lower_.end, problem.buttons.size()),
        seen_(new_set()),
        latest_(new_set()),
        next_(new_set()) {
    for (std::size_t light = 0; light < watched_.size(); ++light) {
      for (unsigned added = 0; added < 3 * states_; ++added) {
        Word& dark = dark_.emplace_back();
        for (std::size_t bit = 0; bit < inner_.patterns; ++bit) {
          const unsigned sum = problem.start[watched_[light]] + inner_.of(bit)[light] + added;
          dark |= Word{sum % states_ == 0} << bit;
        }
      }
    }
    for (std::size_t digit = 0, place = 1; digit < problem.buttons.size(); ++digit) {
      places_.push_back(std::exchange(place, place * states_));
      Word& top = tops_.emplace_back();
      for (std::size_t bit = 0; digit < inner_.end && bit < inner_.patterns; ++bit)
        top |= Word{bit / places_[digit] % states_ == states_ - 1} << bit;
    }
    lower_moves_ = moves_of(lower_);
    upper_moves_ = moves_of(upper_);
  }

  std::optional<Presses> run(std::uint64_t limit, std::uint64_t& bound) {
    next_[0] = 1;
    for (std::uint64_t length = 0; length < limit; ++length) {
      if (!take_next(length)) {
        bound = kNoSequence;
        break;
      }
      if (const auto solved = find_goal()) return way_to(*solved, length);
      bound = std::max(bound, length + 1);
      if (length + 1 < limit) spread();
    }
    return std::nullopt;
  }

 private:
  Buffer<Word> new_set() {
    const std::size_t words = lower_.patterns * upper_.patterns;
    memory_.add(static_cast<double>(words) * sizeof(Word), "going through the sequences");
    return Buffer<Word>(words);
  }

  /// For each pattern of these digits, by how many words a press of each of their buttons moves it.
  [[nodiscard]] std::vector<std::ptrdiff_t> moves_of(const Digits& digits) const {
    std::vector<std::ptrdiff_t> moves;
    for (std::size_t pattern = 0; pattern < digits.patterns; ++pattern) {
      for (std::size_t digit = digits.first, rest = pattern; digit < digits.end;
           ++digit, rest /= states_) {
        const auto words = static_cast<std::ptrdiff_t>(places_[digit] / inner_.patterns);
        const auto top = static_cast<std::ptrdiff_t>(states_ - 1);
        moves.push_back(rest % states_ == states_ - 1 ? -top * words : words);
      }
    }
    return moves;
  }

  /// The patterns of a word for which a light is 0, once the outer digits have added this to it.
  [[nodiscard]] Word dark(std::size_t light, unsigned added) const {
    return dark_[light * 3 * states_ + added];
  }

  /// Keeps the patterns that are new, and notes their length. Returns false if there are none.
  bool take_next(std::uint64_t length) {
    if (std::has_single_bit(length + 1)) lengths_.push_back(new_set());
    bool any = false;
    for (std::size_t i = 0; i < next_.size(); ++i) {
      latest_[i] = std::exchange(next_[i], 0) & ~seen_[i];
      seen_[i] |= latest_[i];
      any = any || latest_[i] != 0;
    }
    for_each_bit(length + 1, [&](unsigned bit) {
      for (std::size_t i = 0; i < next_.size(); ++i) lengths_[bit][i] |= latest_[i];
    });
    return any;
  }

  /// Calls `visit(word, low, high)` for each word of the latest patterns, with its outer digits.
  template <class Visit>
  void for_each_latest(Visit visit) {
    for (std::size_t high = 0, word = 0; high < upper_.patterns; ++high) {
      memory_.job().poll();
      for (std::size_t low = 0; low < lower_.patterns; ++low, ++word) {
        if (latest_[word] != 0) visit(word, low, high);
      }
    }
  }

  std::optional<std::size_t> find_goal() {
    std::optional<std::size_t> found;
    for_each_latest([&](std::size_t word, std::size_t low, std::size_t high) {
      Word solved = latest_[word];
      for (std::size_t light = 0; light < watched_.size() && solved != 0; ++light) {
        const Cell goal = problem_.goal[watched_[light]];
        if (goal != kAny)
          solved &= dark(light, lower_.of(low)[light] + upper_.of(high)[light] + states_ - goal);
      }
      if (solved != 0 && !found) found = word * inner_.patterns + std::countr_zero(solved);
    });
    return found;
  }

  void spread() {
    for_each_latest([&](std::size_t word, std::size_t low, std::size_t high) {
      const auto lit = [&, patterns = latest_[word], below = lower_.of(low),
                        above = upper_.of(high)](std::size_t digit) {
        return patterns & ~dark(digit, below[digit] + above[digit]);
      };
      Word* here = next_.data() + word;
      Word within = 0;
      for (std::size_t digit = 0; digit < inner_.end; ++digit) {
        const Word moved = lit(digit);
        within |= (moved & ~tops_[digit]) << places_[digit] |
                  (moved & tops_[digit]) >> (states_ - 1) * places_[digit];
      }
      *here |= within;
      const auto move_words = [&](const Digits& digits, const std::ptrdiff_t* moves) {
        for (std::size_t digit = digits.first, end = digits.end; digit < end; ++digit)
          here[*moves++] |= lit(digit);
      };
      move_words(lower_, lower_moves_.data() + low * (lower_.end - lower_.first));
      move_words(upper_, upper_moves_.data() + high * (upper_.end - upper_.first));
    });
  }

  /// Whether `pattern` was first met at this length, and lets this digit's button be pressed.
  [[nodiscard]] bool leads_on(std::size_t pattern, std::uint64_t length, std::size_t digit) const {
    const std::size_t word = pattern / inner_.patterns;
    const std::size_t bit = pattern % inner_.patterns;
    std::uint64_t noted = 0;
    for (std::size_t i = 0; i < lengths_.size(); ++i) noted |= (lengths_[i][word] >> bit & 1) << i;
    const unsigned added =
        lower_.of(word % lower_.patterns)[digit] + upper_.of(word / lower_.patterns)[digit];
    return noted == length + 1 && (dark(digit, added) >> bit & 1) == 0;
  }

  [[nodiscard]] Presses way_to(std::size_t pattern, std::uint64_t length) const {
    Presses presses(length);
    while (length-- > 0) {
      for (std::size_t digit = 0; digit < places_.size(); ++digit) {
        const std::size_t place = places_[digit];
        const std::size_t before =
            pattern / place % states_ == 0 ? pattern + (states_ - 1) * place : pattern - place;
        if (!leads_on(before, length, digit)) continue;
        presses[length] = problem_.buttons[digit];
        pattern = before;
        break;
      }
    }
    return presses;
  }

  const LitProblem& problem_;
  unsigned states_;
  Job::Reservation memory_;
  Presses watched_;
  Digits inner_;
  Digits lower_;
  Digits upper_;
  std::vector<std::ptrdiff_t> lower_moves_;
  std::vector<std::ptrdiff_t> upper_moves_;
  std::vector<Word> dark_;
  std::vector<std::size_t> places_;  // each digit's value
  std::vector<Word> tops_;           // the patterns of a word in which an inner digit is highest
  Buffer<Word> seen_;
  Buffer<Word> latest_;
  Buffer<Word> next_;
  std::vector<Buffer<Word>> lengths_;  // the bits of each pattern's least length plus 1
};

}  // namespace

bool suits_breadth_first(const LitProblem& problem, const Job& job) {
  // The tables of the watched lights then stay small beside the sets.
  constexpr std::size_t kMostLinks = 1024;
  const double words = words_in_a_set(problem);
  if (words > kMostWords) return false;
  std::size_t links = 0;
  for (const Button button : problem.buttons) links += problem.reach.row(button).size();
  return links <= kMostLinks && job.has_room(kSets * sizeof(Word) * words);
}

std::optional<Presses> search_breadth_first(const LitProblem& problem, std::uint64_t limit,
                                            std::uint64_t& bound, Job& job) {
  return BreadthFirst(problem, job).run(limit, bound);
}

}  // namespace xorboard::lights
