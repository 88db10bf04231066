#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <xorboard/support/names.hpp>

#include "errors.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    const Failure failure = failure_of(error);
    const bool ours = dynamic_cast<const Error*>(&error) != nullptr;
    if (!ours && failure.kind == Error::Kind::kInternal) throw;
    set_error(failure, nullptr);
  }
}

}  // namespace
}  // namespace xorboard::python

NB_MODULE(_core, module) {  // NOLINT: the macro makes Python's entry point
  using namespace xorboard::python;
  nb::set_leak_warnings(false);  // daemon threads and tracebacks may hold objects at exit
  nb::register_exception_translator(translate);
  module.attr("VERSION") = XORBOARD_VERSION;
  module.def("unknown_keyword", [](nb::handle name, const std::vector<std::string>& known) {
    return to_text(xorboard::unknown_name("keyword", to_bytes(name, "a keyword"), known));
  });
  bind_requests(module);
  bind_arrays(module);
  bind_boards(module);
  bind_games(module);
  bind_gf2(module);
  bind_nim(module);
}
