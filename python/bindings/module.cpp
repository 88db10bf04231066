#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <new>
#include <stdexcept>
#include <xorboard/error.hpp>
#include <xorboard/info.hpp>
#include <xorboard/names.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

void set_error(const char* kind, std::string_view message) {
  const nb::module_ errors = nb::module_::import_("xorboard._errors");
  const nb::object text = errors.attr("with_keywords")(to_text(message));
  PyErr_SetObject(errors.attr(kind).ptr(), text.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  constexpr std::string_view kNoMemory =
      "out of memory: the system refused more; a lower --memory-limit refuses such work at once";
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    set_error("InputError", error.what());
  } catch (const LimitError& error) {
    set_error("LimitError", error.what());
  } catch (const Error& error) {
    set_error("Error", error.what());
  } catch (const std::bad_alloc&) {
    set_error("LimitError", kNoMemory);
  } catch (const std::length_error&) {
    set_error("LimitError", kNoMemory);
  }
}

void make_settings(Settings* place, unsigned threads, std::uint64_t memory_limit,
                   nb::object progress, std::string method, bool fewest, double time_limit) {
  new (place) Settings{{.threads = threads,
                        .memory_limit = memory_limit,
                        .method = std::move(method),
                        .fewest = fewest,
                        .time_limit = time_limit},
                       std::move(progress)};
}

void bind_calls(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Settings>(module, "Settings")
      .def("__init__", make_settings, "threads"_a, "memory_limit"_a, "progress"_a.none(),
           "method"_a, "fewest"_a, "time_limit"_a)
      .def("require_memory", [](const Settings& settings, double bytes, const std::string& what) {
        require_memory(bytes, what, settings);
      });
  module.attr("TIME_LIMIT") = Options().time_limit;
  module.def("info", [] {
    const Info now = info();
    return nb::make_tuple(now.version, now.isa, now.available, now.threads, now.memory_limit);
  });
  module.def("unknown_name", [](const std::string& kind, const std::string& name,
                                const std::vector<std::string>& known) {
    return to_text(unknown_name(kind, name, known));
  });
}

}  // namespace
}  // namespace xorboard::python

NB_MODULE(_core, module) {  // NOLINT: the macro makes Python's entry point
  using namespace xorboard::python;
  nb::set_leak_warnings(false);  // daemon threads and tracebacks may hold objects at exit
  nb::register_exception_translator(translate);
  module.attr("VERSION") = XORBOARD_VERSION;
  bind_calls(module);
  bind_boards(module);
  bind_lights(module);
  bind_coins(module);
  bind_algebra(module);
}
