#include "lights/chase/chase.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {
namespace {

class DenseSystem final : public Space {
 public:
  DenseSystem(const Problem& problem, Need need, Job& job)
      : problem_(problem), job_(job), memory_(job) {
    const SparseRows& by_light = sparse_of(problem.wiring);
    const PrimePower modulus = prime_powers(problem.modulus()).front();
    memory_.add(Forms::bytes_for(by_light.rows(), by_light.cols() + 1.0, modulus.value) +
                    24.0 * by_light.cols(),
                "the elimination");
    lane_.resize(by_light.cols());
    for (std::size_t button = 0; button < lane_.size(); ++button)
      lane_[button] = problem.no_button.get(button) ? kNoLane : unknowns_++;
    if (problem.same) ++unknowns_;

    Forms checks(by_light.rows(), unknowns_, modulus);
    for (std::size_t light = 0; light < by_light.rows(); ++light) {
      job.poll();
      if (problem.no_light.get(light)) continue;
      for (const Link link : by_light.row(light)) {
        if (lane_[link.index] != kNoLane) checks.set(light, lane_[link.index], link.weight);
      }
      if (problem.same) checks.set(light, unknowns_ - 1, modulus.value - 1);
      checks.set(light, unknowns_, negated(problem.target.get(light), modulus.value));
    }
    Forms front(0, unknowns_, modulus);
    spent_ = spend_checks(std::move(checks), front, need == Need::kPatterns, job);
    tally_ = {spent_.consistent, Exponent{unknowns_} * modulus.power - spent_.exponent};
    generators_ = front.unknowns();
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const LaneLayout lanes(problem_.modulus());
    const std::size_t bits = mixes.size() * lanes.bits();
    const auto memory = job_.reserve(3 * gf2::matrix_bytes(unknowns_, bits), "substituting back");
    const gf2::Matrix values = spent_.substitution->old_values(
        free_values(mixes, gf2::Matrix(0, bits), 0, generators_, lanes), job_);
    std::vector presses(mixes.size(), ValueGrid(problem_.no_button.rows(),
                                                problem_.no_button.cols(), problem_.modulus()));
    for (std::size_t button = 0; button < lane_.size(); ++button) {
      job_.poll_at(button);
      for (std::size_t i = 0; i < mixes.size() && lane_[button] != kNoLane; ++i)
        presses[i].set(button, lanes.get(view(values).row(lane_[button]), i));
    }
    return presses;
  }

 private:
  static constexpr std::uint32_t kNoLane = ~std::uint32_t{0};

  const Problem& problem_;
  Job& job_;
  Job::Reservation memory_;
  std::vector<std::uint32_t> lane_;  // by button
  std::uint32_t unknowns_ = 0;
  Spent spent_;
  Tally tally_;
  std::uint64_t generators_ = 0;
};

}  // namespace

std::unique_ptr<Space> eliminate_densely(const Problem& problem, Need need, Job& job) {
  return std::make_unique<DenseSystem>(problem, need, job);
}

}  // namespace xorboard::lights
