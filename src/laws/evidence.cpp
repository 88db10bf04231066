#include "laws/evidence.hpp"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace xorboard::laws {
namespace {

/// A value is spelt out the first time, and after that is named among those that occur.
std::vector<float> bits_by_frequency(std::span<const Word> values, Job& job) {
  Job::Reservation memory(job);
  std::unordered_map<Word, std::uint64_t> counts;
  std::vector<float> bits(values.size());
  for (std::size_t i = 0; i < values.size(); job.poll_at(i++)) {
    if (counts[values[i]]++ > 0) continue;
    memory.add(48, "looking for a law");
    bits[i] = static_cast<float>(1 + std::bit_width(std::min(values[i], -values[i])));
  }
  for (std::size_t i = 0; i < values.size(); job.poll_at(i++)) {
    if (bits[i] == 0) bits[i] = std::log2(static_cast<float>(values.size()) / counts[values[i]]);
  }
  return bits;
}

}  // namespace

std::vector<float> surprises(std::span<const Word> values, Job& job) {
  std::vector<Word> steps(values.size());
  std::adjacent_difference(values.begin(), values.end(), steps.begin());
  const std::vector<float> plain = bits_by_frequency(values, job);
  const std::vector<float> stepped = bits_by_frequency(steps, job);
  const auto total = [](const std::vector<float>& bits) {
    return std::accumulate(bits.begin(), bits.end(), 0.0);
  };
  return total(plain) < total(stepped) ? plain : stepped;
}

Word fingerprint(const Integer& value) {
  return value.is_wide() ? value.residue(0x3FFF'FFFF'FFFF'FFC7) : value.small();
}

Evidence::Evidence(const Values& whole, Job& its_job) : values(whole), job(its_job) {
  constexpr std::uint64_t kSide = 32;
  const std::uint64_t rows = std::clamp<std::uint64_t>(values.rows, 1, kSide);
  const std::uint64_t cols = std::min(values.cols, kSide * kSide / rows);
  std::vector<Word> words;
  for (std::uint64_t i = 0; i < rows * cols; ++i) {
    const std::uint64_t index = i / cols * values.cols + i % cols;
    points.push_back({values.place_of(index), values.at(index)});
    words.push_back(fingerprint(points.back().value));
  }
  bits = surprises(words, job);
}

std::uint64_t Evidence::check(const std::function<bool(Place, const Integer&)>& fits,
                              std::uint64_t steps) const {
  constexpr std::uint64_t kMostCheckingSteps = 1 << 24;
  for (const Point& point : points) {
    if (!fits(point.place, point.value)) return 0;
  }
  std::uint64_t index = 0;
  for (std::uint64_t spent = 0; index < values.size(); ++index) {
    if (spent >= kMostCheckingSteps && index >= std::max(values.asked, refuted_by)) break;
    const Integer value = values.at(index);
    if (index % 256 == 0 || value.is_wide()) job.poll();
    if (!fits(values.place_of(index), value)) {
      refuted_by = std::max(refuted_by, index + 1);
      return 0;
    }
    spent += steps + (value.is_wide() ? value.size().words().size() / 4 : 0);
  }
  return index;
}

std::optional<Guess> Evidence::checked(std::string kind, std::string text, Prediction value) const {
  const std::uint64_t count =
      check([&](Place place, const Integer& found) { return value(place) == found; });
  if (count == 0) return {};
  return Guess{{std::move(kind), std::move(text), false, count}, std::move(value)};
}

}  // namespace xorboard::laws
