#include "xorboard/source.hpp"

#include "base/characters.hpp"
#include "io/text/typed.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/system.hpp"

namespace xorboard {
namespace {

/// "." and "../.." name folders, and on Windows so does "1./..". Whoever types them for a board
/// means cells that are off.
bool ends_in_row_of_dots(std::string_view typed) {
  typed = typed.substr(0, typed.find_last_not_of('/') + 1);
  return typed.find_first_not_of('.', typed.rfind('/') + 1) == io::kNowhere;
}

}  // namespace

Source Source::text(std::string bytes, std::string name) {
  Source source;
  source.name_ = std::move(name);
  source.bytes_ = std::make_shared<const std::string>(std::move(bytes));
  return source;
}

Source Source::file(std::string path) {
  Source source;
  source.name_ = path == "-" ? "standard input" : path;
  source.path_ = std::move(path);
  return source;
}

Source Source::argument(std::string typed, std::string name) {
  if (typed == "-") return file(std::move(typed));
  const os::Entry entry = os::entry_at(typed);
  const bool is_folder = entry == os::Entry::kFolder && !ends_in_row_of_dots(typed);
  if (is_folder || entry == os::Entry::kFile || entry == os::Entry::kStream) {
    return file(std::move(typed));
  }
  if (io::looks_like_path(typed)) {
    Source named = file(std::move(typed));
    if (entry != os::Entry::kMissing) return named;  // reading it will tell the cause
    throw InputError(at(named) + "there is no such file");
  }
  return text(std::move(typed), std::move(name));
}

Message at(const Source& source, std::uint64_t line, std::uint64_t column) {
  Message message;
  message.place = {source.name(), line, column};
  return message;
}

void check_not_misspelt(std::string_view kind, const std::string& typed,
                        const std::vector<std::string>& names) {
  if (io::is_word(typed) && !os::exists(typed)) {
    throw InputError(unknown_name(kind, typed, names));
  }
}

}  // namespace xorboard
