#include "lights/pack/press_table.hpp"

#include "lights/answers/effect.hpp"
#include "lights/joining.hpp"

namespace xorboard::lights {

std::vector<ValueGrid> button_effects(const Problem& problem, Job& job) {
  const BitGrid& no_button = problem.no_button;
  std::vector<ValueGrid> effects;
  for (std::uint64_t button = 0; button < no_button.rows() * no_button.cols(); ++button) {
    job.poll();
    ValueGrid press(no_button.rows(), no_button.cols(), problem.modulus());
    press.set(button, no_button.get(button) ? 0 : 1);
    effects.push_back(on_lights(problem, effect(problem, press, job)));
  }
  return effects;
}

bool PressTable::suits(const Problem& problem) {
  const ValueGrid& target = problem.target;
  const double bytes = ValueGrid::bytes_for(target.rows(), target.cols(), target.modulus());
  return problem.press_bytes() + bytes <= 256;
}

PressTable::PressTable(const Problem& problem, Job& job) {
  const std::vector<ValueGrid> effects = button_effects(problem, job);
  const std::uint64_t lights = problem.target.cells();
  for (const PrimePower power : prime_powers(problem.modulus())) {
    Echelon& echelon = echelons_.emplace_back(power);
    for (std::size_t button = 0; button < effects.size(); ++button) {
      if (problem.no_button.get(button)) continue;
      ValueGrid row(1, lights + effects.size(), power.value);
      effects[button].for_each_nonzero(
          [&](std::uint64_t light) { row.set(light, effects[button].get(light) % power.value); });
      row.set(lights + button, 1);
      echelon.insert(std::move(row));
    }
  }
}

double PressTable::bytes() const {
  // A row's cells, which `suits` keeps to 256 bytes, their padding, and its node in a map.
  constexpr double kRowBytes = 512;
  double rows = 0;
  for (const Echelon& echelon : echelons_) rows += static_cast<double>(echelon.rows().size());
  return rows * kRowBytes;
}

ValueGrid PressTable::solution(const Problem& problem) const {
  const BitGrid& no_button = problem.no_button;
  const ValueGrid target = on_lights(problem, problem.target);
  const std::uint64_t lights = target.cells();
  return joined(echelons_, problem.modulus(), [&](const Echelon& echelon) {
    // Bringing minus the target to 0 adds up the presses that make the target.
    const unsigned q = echelon.modulus().value;
    ValueGrid part(no_button.rows(), no_button.cols(), q);
    ValueGrid row(1, lights + part.cells(), q);
    target.for_each_nonzero([&](std::uint64_t i) { row.set(i, negated(target.get(i) % q, q)); });
    echelon.reduce(row);
    for (std::uint64_t i = 0; i < part.cells(); ++i) part.set(i, row.get(lights + i));
    return part;
  });
}

}  // namespace xorboard::lights
