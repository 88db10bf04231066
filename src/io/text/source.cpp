#include "xorboard/source.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/characters.hpp"
#include "io/text/typed.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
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
  struct stat status {};
  const bool exists = !io::holds(typed, '\0') && stat(typed.c_str(), &status) == 0;
  // "." and "../.." name folders, but whoever types them for a board means cells that are off.
  if (exists && typed.find_first_not_of("./") != io::kNowhere) return file(std::move(typed));
  if (io::looks_like_path(typed)) {
    Source missing = file(std::move(typed));
    if (errno == EACCES) return missing;  // reading it will tell the cause
    throw InputError(at(missing) + "there is no such file");
  }
  return text(std::move(typed), std::move(name));
}

std::string Source::place(std::uint64_t line, std::uint64_t column) const {
  return at(*this, line, column).text();
}

Message at(const Source& source, std::uint64_t line, std::uint64_t column) {
  Message message;
  message.place = {source.name(), line, column};
  return message;
}

void check_not_misspelt(std::string_view kind, const std::string& typed,
                        const std::vector<std::string>& names) {
  if (io::is_word(typed) && access(typed.c_str(), F_OK) != 0) {
    throw InputError(unknown_name(kind, typed, names));
  }
}

}  // namespace xorboard
