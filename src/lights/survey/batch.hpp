#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "lights/problem.hpp"
#include "lights/strips/sweep.hpp"
#include "xorboard/count.hpp"

namespace xorboard::lights {

/// Counts many sizes of the all-lit board. Sizes of one width share a sweep where that is the
/// cheaper, and a rule that is its own transpose answers m×n and n×m at once.
class SizeCounter {
 public:
  /// `model` is the problem of the all-lit board at any size.
  SizeCounter(const Problem& model, Job& job);

  struct Size {
    std::uint64_t rows = 0;
    std::uint64_t cols = 0;
  };

  /// What a size takes while it is counted.
  [[nodiscard]] double size_bytes() const;
  /// In estimated nanoseconds, for one size among many of its width.
  [[nodiscard]] double cost_of(Size size) const;
  struct Reached {
    std::size_t ready = 0;  ///< how many of the first sizes are done
    double share = 0;       ///< of the estimated work
  };

  /// Now and then it tells `finished`, on the calling thread, how far it is. So many batches like
  /// this one are to be counted from here on.
  void count(std::span<const Size> sizes, double batches,
             const std::function<void(Reached)>& finished);
  /// Of a size that is done, until the next call of `count`.
  [[nodiscard]] Count count_of(std::size_t index) const;

 private:
  /// A size, laid so that it is no wider than it is long.
  struct Shape {
    bool turned = false;
    std::uint64_t width = 0;
    std::uint64_t length = 0;
    std::size_t row = 0;
    auto operator<=>(const Shape&) const = default;
  };
  using Sweeps = std::vector<std::unique_ptr<Sweep>>;  // one for each prime power

  /// Shapes of one width, by rising length.
  struct Task {
    std::span<const Shape> shapes;
    bool sweeps = false;
    std::size_t first_row = 0;
    double cost_each = 0;  ///< in nanoseconds
    Sweeps state;
  };

  [[nodiscard]] Problem problem_of(std::size_t part, const Shape& shape) const;
  void plan(std::span<const Shape> group, std::vector<Task>& tasks);
  void run(Task& task, const std::function<void()>& stepped);

  Job& job_;
  unsigned modulus_;
  std::vector<PrimePower> powers_;
  std::vector<Problem> parts_;  // the model modulo each of those
  bool symmetric_;
  std::vector<Tally> tallies_;  // for each size, of each part
  std::vector<std::atomic<bool>> done_;
  std::atomic<std::uint64_t> cost_done_ = 0;
  /// Sweeps of long strips, for the next call to go on with.
  std::map<std::pair<bool, std::uint64_t>, Sweeps> kept_;
};

}  // namespace xorboard::lights
