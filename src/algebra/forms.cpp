#include "algebra/forms.hpp"

#include "algebra/form_rings.hpp"

namespace xorboard {

Spent spend_checks(Forms checks, Forms& front, bool keep, Job& job) {
  const auto memory = job.reserve(front.bytes(), "the elimination");
  const auto spend = front.modulus().value == 2 ? spend_binary_checks : spend_residue_checks;
  return spend(std::move(checks), front, keep, job);
}

std::unique_ptr<Substitution> drop_idle_unknowns(Forms& front, bool keep, Job& job) {
  const auto memory = job.reserve(3 * front.bytes(), "the elimination");
  const bool binary = front.modulus().value == 2;
  return (binary ? drop_idle_binary_unknowns : drop_idle_residue_unknowns)(front, keep, job);
}

}  // namespace xorboard
