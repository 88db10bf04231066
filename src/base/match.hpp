#pragma once

#include <variant>

namespace xorboard {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls the case that takes the variant's alternative. Each case names its type, never `auto`, so
/// that a new alternative does not compile until every match has a case for it.
template <class Variant, class... Cases>
decltype(auto) match(const Variant& variant, Cases... cases) {
  return std::visit(Overloaded<Cases...>{cases...}, variant);
}

}  // namespace xorboard
