#pragma once

#include "calls.hpp"

namespace xorboard::python {

/// The plain values that the package's Python gives their public form.
[[nodiscard]] nb::object answer_to_python(const question::Answer& answer, const Call& call);

/// An answer that is kept for `to_json` and `screenshot`, which few callers want.
struct Report {
  question::Context context;
  question::Answer answer;

  /// With `labels` as the vertices' names, unless that is None; or of one generated level.
  [[nodiscard]] nb::str json(nb::handle labels, std::optional<std::size_t> level) const;
  /// The PNG of a solution's presses on the screenshot that was its board.
  [[nodiscard]] nb::bytes screenshot() const;
};

}  // namespace xorboard::python
