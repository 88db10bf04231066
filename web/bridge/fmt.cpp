// The compiled part of fmt, which the host has for its own processor alone.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','  // leaves out the locales, which nothing here uses
#include <fmt/format-inl.h>

namespace fmt::detail {
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
}  // namespace fmt::detail
