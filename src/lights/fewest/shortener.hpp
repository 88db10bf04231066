#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lights/fewest/classes/classes.hpp"
#include "lights/fewest/coset.hpp"
#include "lights/fewest/symmetry.hpp"
#include "lights/solutions.hpp"

namespace xorboard::lights {

/// Parts up to this size, as a power of 2, are enumerated with no attempt at a quicker proof.
inline constexpr double kAlwaysEnumeratedBits = 24;

struct Shortened {
  std::uint64_t lower_bound = 0;  ///< the presses' total, if they are proved the fewest
  bool interrupted = false;
};

/// The quiet patterns of a problem, split into independent parts: sets of buttons between which no
/// generator reaches. It turns any solution into the shortest that differs from it by those.
class Shortener {
 public:
  /// Takes as many generators as the deadline and the memory allow, and counts them in `memory`.
  Shortener(const Problem& problem, const Solutions& solutions, const Deadline& deadline, Job& job,
            Job::Reservation& memory, PressCosts costs = {});

  /// Enumerates each part that it can by the deadline, and searches the others until then or until
  /// `presses` are no more than `enough`. A cancellation ends it early, with the best so far.
  Shortened shorten(ValueGrid& presses, const Deadline& deadline, Job& job,
                    std::uint64_t enough = 0) const;

  /// The buttons that some quiet pattern presses.
  [[nodiscard]] std::vector<std::uint64_t> buttons() const;

 private:
  struct Part {
    std::vector<std::uint64_t> buttons;
    std::vector<Generator> generators;  ///< on those buttons alone
    PressCosts costs;
    std::vector<Permutation> symmetries;  ///< of the buttons' places, where they may save time
    Classes classes;                      ///< likewise
    std::optional<ValueGrid> unrest;      ///< likewise
  };

  /// Searches a large part. It raises `bound` as it goes, so that being stopped loses nothing.
  static void search(const Part& part, Incumbent& best, std::uint64_t& bound, std::uint64_t enough,
                     double share_of_time, const Deadline& deadline, Job& job);
  std::vector<Generator> gather(const Problem& problem, const Solutions& solutions,
                                const Deadline& deadline, Job& job, Job::Reservation& memory);
  void study_layout(const Problem& problem, Job& job, Job::Reservation& memory);
  void split(std::vector<Generator> generators, std::uint64_t buttons, Job& job);

  PressCosts costs_;
  std::vector<Part> parts_;  // the smallest first
  bool complete_ = true;
};

}  // namespace xorboard::lights
