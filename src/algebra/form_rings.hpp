// The functions of forms.hpp modulo 2, and modulo the other prime powers.
#pragma once

#include "algebra/forms.hpp"

namespace xorboard {

Spent spend_binary_checks(Forms checks, Forms& front, bool keep, Job& job);
Spent spend_residue_checks(Forms checks, Forms& front, bool keep, Job& job);

std::unique_ptr<Substitution> drop_idle_binary_unknowns(Forms& front, bool keep, Job& job);
std::unique_ptr<Substitution> drop_idle_residue_unknowns(Forms& front, bool keep, Job& job);

}  // namespace xorboard
