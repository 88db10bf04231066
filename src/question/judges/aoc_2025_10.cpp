// The judge's input: a machine on each line, such as "[#.#] (0,1) (1,2) (2) {4,7,5}".
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/syntax/input.hpp"
#include "question/judges/counters.hpp"
#include "xorboard/support/judges.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/text.hpp"

namespace xorboard {
namespace {

using question::kLargestMachine;

/// Reads one line. Its errors have no place, which the caller adds.
class MachineLine {
 public:
  explicit MachineLine(std::string_view line) : rest_(line) {}

  question::Machine read() && {
    read_lights(take_group("[]", "the lights, as in [#.#]"));
    while (rest_.starts_with('(')) read_button(take_group("()", "a button"));
    read_counters(take_group("{}", "a button, as in (0,2), or the counters, as in {4,7,5}"));
    if (!rest_.empty()) {
      throw InputError(quote(rest_) + " follows the counters; give each machine a line of its own");
    }
    return std::move(machine_);
  }

 private:
  /// What stands between the next two brackets.
  std::string_view take_group(std::string_view brackets, std::string_view wanted) {
    if (!rest_.starts_with(brackets[0])) {
      throw InputError(fmt::format("expected {}, but {}", wanted,
                                   rest_.empty() ? "the line ends" : "found " + quote(rest_)));
    }
    const std::size_t end = rest_.find_first_of("[](){}", 1);
    if (end == io::kNowhere || rest_[end] != brackets[1]) {
      throw InputError(
          fmt::format("{} lacks its '{}'", quote(io::trim(rest_.substr(0, end))), brackets[1]));
    }
    const std::string_view inside = rest_.substr(1, end - 1);
    rest_ = io::trim(rest_.substr(end + 1));
    return io::trim(inside);
  }

  template <class Take>
  static void for_each_number(std::string_view list, const Take& take) {
    for (bool more = !list.empty(); more;) {
      more = io::holds(list, ',');
      const std::string_view word = io::trim(io::take_until(list, ','));
      if (word.empty()) throw InputError("a comma needs a number on each side");
      const std::optional<std::uint64_t> number = parse_number(word);
      if (!number) throw InputError(quote(word) + " is not a whole number from 0 up");
      take(*number);
    }
  }

  static void check_limit(std::size_t number, std::string_view things) {
    if (number <= kLargestMachine) return;
    throw LimitError(
        fmt::format("this machine is past the limit of {} {}", kLargestMachine, things));
  }

  void read_lights(std::string_view marks) {
    if (marks.empty() || marks.find_first_not_of(".#") != io::kNowhere) {
      throw InputError("the lights are a row of '.' and '#', not " + quote(marks));
    }
    lights_ = marks.size();
    check_limit(lights_, "lights");
    for (std::size_t i = 0; i < lights_; ++i) machine_.lit |= Word{marks[i] == '#'} << i;
  }

  void read_button(std::string_view list) {
    Word& button = machine_.buttons.emplace_back();
    check_limit(machine_.buttons.size(), "buttons");
    for_each_number(list, [&](std::uint64_t light) {
      if (light >= lights_) {
        throw InputError(fmt::format("button {} lists light {}, but the lights are 0 to {}",
                                     machine_.buttons.size(), light, lights_ - 1));
      }
      if ((button >> light & 1) != 0) {
        throw InputError(
            fmt::format("button {} lists light {} twice", machine_.buttons.size(), light));
      }
      button |= Word{1} << light;
    });
  }

  void read_counters(std::string_view list) {
    std::uint64_t given = 0;
    for_each_number(list, [&](std::uint64_t value) {
      if (++given <= lights_) machine_.counters.push_back(value);
    });
    if (given == lights_) return;
    throw InputError(fmt::format("this machine has {}, but {}", io::counted(lights_, "light"),
                                 io::counted(given, "counter")));
  }

  std::string_view rest_;
  std::size_t lights_ = 0;
  question::Machine machine_;
};

}  // namespace

FactoryPresses judge_aoc_2025_10(const Source& source, const Options& options) {
  Job job(options);
  io::Input input(source, job);
  FactoryPresses total;
  Job::Phase phase(job, "raising the counters");
  double finished = 0;  // in bytes, since the machines are not counted before they are read
  for (std::uint64_t number = 1; const auto line = input.take_line(); ++number) {
    if (io::trim(*line).empty()) continue;
    const auto own = static_cast<double>(line->size());
    const std::uint64_t left = input.text().size() + input.bytes().remaining().value_or(0);
    const double all = finished + own + static_cast<double>(left);
    const auto report = [&](double done) { phase.report((finished + done * own) / all); };
    report(0);
    try {
      const auto [lights, counters] =
          fewest_presses(MachineLine(io::trim(*line)).read(), job, report);
      if (!lights) throw InputError("no presses make this machine's pattern of lights");
      if (!counters) throw InputError("no presses bring this machine's counters to their values");
      total.lights += *lights;
      total.counters += *counters;
    } catch (const Error& error) {
      throw_with(at(source, number), error);
    }
    finished += own + 1;
  }
  if (finished == 0)
    throw InputError(at(source) + "there are no machines, such as [#.] (0) (0,1) {3,1}");
  return total;
}

}  // namespace xorboard
