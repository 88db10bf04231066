// What must hold whatever the input. Only the sanitizer builds look; elsewhere a condition is
// compiled, so that it cannot go stale, but never run.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace xorboard {

#ifdef XORBOARD_SANITIZED
inline constexpr bool kChecksInvariants = true;
#else
inline constexpr bool kChecksInvariants = false;
#endif

/// It aborts, since an exception might be caught and taken for a refusal.
inline void require_invariant(bool holds, const char* condition, const char* file, int line) {
  if (holds) return;
  static_cast<void>(std::fprintf(stderr, "%s:%d: broken invariant: %s\n", file, line, condition));
  std::abort();
}

}  // namespace xorboard

#define XORBOARD_INVARIANT(condition)                                             \
  (::xorboard::kChecksInvariants                                                  \
       ? ::xorboard::require_invariant(condition, #condition, __FILE__, __LINE__) \
       : void())
