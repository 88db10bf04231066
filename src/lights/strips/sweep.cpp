#include "lights/strips/sweep.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "kernels/bit_strings.hpp"
#include "kernels/residue_rows.hpp"

namespace xorboard::lights {
namespace {

/// Unspent checks are eliminated again at each closing, and spending them costs about two closings.
/// With this many, neither shows in a profile of the knight's table up to 150×150.
constexpr std::size_t kRoom = 32;
/// So many lights hide the cost of a call, and their targets stay in the first-level cache.
constexpr std::size_t kLightsAtOnce = 32;

Strip strip_of(const Problem& problem) {
  return {grid_of(problem.wiring), problem.target.cols(), problem.modulus()};
}

double bytes_of(const Strip& strip) {
  const auto width = static_cast<double>(strip.width);
  const double forms = strip.front_size() * (strip.wiring.wrap_rows ? 2 : 1) + 2 * (width + kRoom) +
                       std::min<double>(width, kLightsAtOnce);
  return 3 * Forms::bytes_for(forms, forms + width, strip.modulus.value) +
         32 * width * static_cast<double>(1 + strip.wiring.taps.size());
}

}  // namespace

std::optional<Sweep::Cost> Sweep::cost(const Problem& problem) {
  if (grid_if_any(problem.wiring) == nullptr) return std::nullopt;
  const Strip strip = strip_of(problem);
  const auto width = static_cast<double>(strip.width);
  const double unknowns = strip.wiring.wrap_rows ? strip.front_size() : width * strip.below;
  const double close = strip.spending_cost(unknowns, unknowns, 0);
  const double blocks = 1 + unknowns / LaneLayout(problem.modulus()).per_block();
  const auto taps = static_cast<double>(strip.wiring.taps.size());
  return Cost{width * taps * (3 + 2 * blocks) + close / 8, close};
}

Sweep::Sweep(const Problem& problem, Job& job)
    : strip_(strip_of(problem)),
      target_(problem.target.get(0)),
      job_(job),
      memory_(job.reserve(bytes_of(strip_), "the chase")),
      tables_(problem.modulus()),
      band_{Forms(0, 0, strip_.modulus), {true, 0}},
      checks_(0, 0, strip_.modulus),
      targets_(0, 0, strip_.modulus) {
  plan_row();
  room_ = std::max(unforced_.size(), unforced_.empty() ? 0 : kRoom);
  const bool wraps = strip_.wiring.wrap_rows;
  const std::size_t window = strip_.front() + strip_.width;
  const std::size_t first = wraps ? 0 : strip_.above * strip_.width;
  const std::size_t unknowns = strip_.front() - first;
  needed_ = unknowns;
  band_.forms = Forms(window + (wraps ? unknowns : 0), unknowns, strip_.modulus);
  band_.tally.exponent = Exponent{unknowns} * strip_.modulus.power;
  for (std::size_t i = 0; i < unknowns; ++i) {
    band_.forms.set(first + i, i, 1);
    if (wraps) band_.forms.set(window + i, i, 1);
  }
  make_room();
}

void Sweep::plan_row() {
  const std::size_t width = strip_.width;
  const unsigned states = strip_.modulus.value;
  std::vector<bool> decided(width);
  for (std::size_t col = 0; col < width; ++col) {
    std::map<std::size_t, unsigned> open;  // the weights of its undecided buttons
    for (const Tap& tap : strip_.wiring.taps) {
      if (tap.row != static_cast<int>(strip_.below)) continue;
      const std::size_t button = moved(col, tap.col, width, strip_.wiring.wrap_cols);
      if (button < width && !decided[button]) open[button] += tap.weight;
    }
    Duty duty{width};
    for (const auto& [button, weight] : open) {
      if (weight % strip_.modulus.prime != 0) duty = {button, quotient(states - 1, weight, states)};
    }
    for (const auto& [button, weight] : open) {
      decided[button] = true;
      if (button != duty.forces) unforced_.push_back(button);
    }
    for (const Tap& tap : strip_.wiring.taps) {
      const std::size_t button = moved(col, tap.col, width, strip_.wiring.wrap_cols);
      const auto row = static_cast<std::uint32_t>(strip_.above + tap.row);
      if (button < width && (row != strip_.span() || button != duty.forces))
        seen_.push_back({row, tap.weight * duty.scale % states, button});
    }
    duty.end = seen_.size();
    if (continues_last(duty)) {
      seen_.resize(duties_.back().end);
      ++duties_.back().lights;
    } else {
      duties_.push_back(duty);
    }
  }
  for (std::size_t col = 0; col < width; ++col) {
    if (!decided[col]) unforced_.push_back(col);
  }
}

bool Sweep::continues_last(const Duty& duty) const {
  if (strip_.modulus.value != 2 || duties_.empty() || duty.forces == strip_.width) return false;
  const Duty& last = duties_.back();
  const std::size_t first = duties_.size() > 1 ? duties_[duties_.size() - 2].end : 0;
  const auto is_moved = [&](const Seen& before, const Seen& now) {
    return now.row == before.row && now.col == before.col + last.lights;
  };
  return last.lights < kLightsAtOnce && duty.forces == last.forces + last.lights &&
         std::ranges::equal(std::span(seen_).subspan(first, last.end - first),
                            std::span(seen_).subspan(last.end), is_moved);
}

/// Adds the lanes of `room_` new unknowns, and one that stays unused.
void Sweep::make_room() {
  Forms wider(band_.forms.rows(), band_.forms.unknowns() + room_ + 1, strip_.modulus);
  copy_forms(wider, 0, band_.forms, 0, wider.rows());
  band_.forms = std::move(wider);
  checks_ = Forms(room_, band_.forms.unknowns(), strip_.modulus);
  targets_ =
      Forms(std::min<std::size_t>(strip_.width, kLightsAtOnce), checks_.unknowns(), strip_.modulus);
  for (std::size_t i = 0; i < targets_.rows(); ++i) targets_.set(i, targets_.unknowns(), target_);
  used_ = 0;
}

void Sweep::step() {
  const std::size_t width = strip_.width;
  const std::size_t newest = window_row(strip_.span());
  gf2::clear(band_.forms.view().row_range(newest, width));
  if (used_ + unforced_.size() > room_) {
    band_.spend(std::move(checks_), job_);
    // Most checks take an unknown each, which leaves nothing to drop.
    if (band_.forms.unknowns() > needed_ + room_) {
      drop_idle_unknowns(band_.forms, false, job_);
      needed_ = band_.forms.unknowns();
    }
    make_room();
  }
  const LaneLayout lanes = band_.forms.lanes();
  const unsigned states = strip_.modulus.value;
  const std::size_t spare = band_.forms.unknowns() - 1;
  const gf2::BitView forms = band_.forms.view();
  for (std::size_t i = 0; i < unforced_.size(); ++i) {
    lanes.set(forms.row(newest + unforced_[i]), spare - room_ + used_ + i, 1);
  }
  band_.tally.exponent += Exponent{unforced_.size()} * strip_.modulus.power;

  std::array<const Word*, 63> rows{};
  for (std::size_t row = 0; row <= strip_.span(); ++row) rows[row] = forms.row(window_row(row));
  const auto form_of = [&](const Seen& seen) { return rows[seen.row] + seen.col * forms.stride; };
  std::vector<const Word*> addends(1 + strip_.wiring.taps.size(), targets_.view().row(0));
  std::size_t first = 0;
  for (const Duty& duty : duties_) {
    const auto buttons = std::span(seen_).subspan(first, duty.end - first);
    first = duty.end;
    const gf2::BitView sum = duty.forces < width ? forms.row_range(newest + duty.forces, 1)
                                                 : checks_.view().row_range(used_++, 1);
    Word* out = sum.row(0);
    if (states == 2) {
      std::ranges::transform(buttons, addends.begin() + 1, form_of);
      kernels::xor_rows(out, std::span(addends).first(1 + buttons.size()),
                        (duty.lights - 1) * forms.stride + forms.words);
      continue;
    }
    lanes.set(out, spare + 1, negated(target_ * duty.scale % states, states));
    for (const Seen& seen : buttons) {
      // The kernel takes its factor from a lane of the row itself.
      lanes.set(out, spare, seen.factor);
      const kernels::RowOperation add{reinterpret_cast<const std::uint8_t*>(form_of(seen)), spare};
      kernels::operate_on_rows(sum, {&add, 1}, tables_);
    }
    lanes.set(out, spare, 0);
  }
  ++length_;
}

Tally Sweep::tally(std::uint64_t length) {
  while (length_ < length) {
    step();
    if (length_ % 64 == 0 || strip_.width > 256) job_.poll();
  }
  // On a ring the front is the first one again; otherwise its rows past the end are never pressed.
  const bool wraps = strip_.wiring.wrap_rows;
  const std::size_t width = strip_.width;
  const std::size_t first = wraps ? 0 : strip_.above;
  const std::size_t closing = (strip_.span() - first) * width;
  Forms checks(closing + used_, checks_.unknowns(), strip_.modulus);
  for (std::size_t row = first; row < strip_.span(); ++row) {
    gf2::copy_rows(checks.view().row_range((row - first) * width, width),
                   band_.forms.view().row_range(window_row(row), width));
  }
  if (wraps) subtract_forms(checks, 0, band_.forms, strip_.front() + width, closing);
  gf2::copy_rows(checks.view().rows_from(closing), checks_.view().row_range(0, used_));
  Band closed{Forms(0, checks.unknowns(), strip_.modulus), band_.tally};
  closed.spend(std::move(checks), job_);
  return closed.tally;
}

}  // namespace xorboard::lights
