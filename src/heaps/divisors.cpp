// The divisor game: go to a smaller divisor. That is Nim on the number of prime factors.
#include "heaps/games.hpp"
#include "impartial/arithmetic.hpp"

namespace xorboard::heaps {
namespace {

class Divisors : public Lawful {
 public:
  explicit Divisors(Job& job)
      : Lawful(job,
               [](std::uint64_t heap) -> Word { return impartial::prime_factors(heap).size(); }) {}

  std::uint64_t cover_within(double steps, std::uint64_t most) override {
    constexpr double kStepsToFactor = 2000;
    return std::min(most, static_cast<std::uint64_t>(steps / kStepsToFactor));
  }

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    Heaps divisors = {1};
    std::size_t added = 0;  // by each factor that equals `last`
    Word last = 0;
    for (const Word prime : impartial::prime_factors(heap)) {
      const std::size_t size = divisors.size();
      if (std::exchange(last, prime) != prime) added = size;
      for (std::size_t i = size - added; i < size; ++i) divisors.push_back(divisors[i] * prime);
    }
    std::ranges::sort(divisors);
    for (std::size_t i = divisors.size() - 1; i-- > 0;) {
      if (!visit(one_heap(divisors[i]), 1)) return;
    }
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    return leaves.size() == 1 && leaves[0] < heap && heap % leaves[0] == 0;
  }
};

}  // namespace

Rules divisors() {
  return {[](Job& job) { return std::make_unique<Divisors>(job); }};
}

}  // namespace xorboard::heaps
