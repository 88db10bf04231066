#include "framework/call.hpp"

#include <fmt/format.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <xorboard/error.hpp>
#include <xorboard/names.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

bool same_word(const std::string& a, const std::string& b) {
  return strcasecmp(a.c_str(), b.c_str()) == 0;
}

/// "4G", "1.5 GiB", "500mb" or a number of bytes.
std::uint64_t parse_bytes(const std::string& text) {
  const std::size_t unit = std::min(text.find_first_of("KMGTBkmgtb"), text.size());
  const std::string amount = text.substr(0, unit);
  char* end = nullptr;
  double bytes = std::strtod(amount.c_str(), &end);
  if (amount.find_first_not_of(' ', end - amount.c_str()) != std::string::npos) {
    bytes = static_cast<double>(parse_number(amount).value_or(0));
  }
  std::string rest = text.substr(unit);
  const std::size_t power = std::string_view("KMGT").find(static_cast<char>(std::toupper(rest[0])));
  if (power != std::string_view::npos) {
    bytes = std::ldexp(bytes, 10 * static_cast<int>(power + 1));
    rest.erase(0, 1);
  }
  if (!(bytes >= 1) || !(rest.empty() || same_word(rest, "B") || same_word(rest, "iB"))) {
    throw InputError(
        fmt::format("--memory-limit takes an amount such as 500M or 4G, not {}", quote(text)));
  }
  return static_cast<std::uint64_t>(std::min(bytes, 0x1p62));
}

/// Nothing for a name without an extension.
std::optional<Format> format_of(const Command& command, const std::string& path) {
  const std::string name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  if (dot == std::string::npos || dot == 0) return std::nullopt;
  const std::string given = same_word(name.substr(dot), ".jsonl") ? ".json" : name.substr(dot);
  std::vector<std::string> known;
  for (const Format format : command.formats) {
    known.push_back(extension(format));
    if (same_word(known.back(), given)) return format;
  }
  struct stat status {};
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) return std::nullopt;
  throw InputError(
      fmt::format("-o: {} writes {}, not {}", command.name, listed(known), quote(given)));
}

}  // namespace

Call::Call(const Command& command, Arguments arguments)
    : command_(command), arguments_(std::move(arguments)) {
  options_.threads = number("--threads", 1, kMostThreads).value_or(0);
  if (has("--memory-limit")) options_.memory_limit = parse_bytes(text("--memory-limit"));
  if (!has("--no-progress") && use_colour(STDERR_FILENO)) options_.progress = show_progress;
  options_.cancelled = interrupted;
  if (!command.formats.empty()) format_ = command.formats.front();
  if (has("-o")) {
    if (text("-o").empty()) throw InputError("-o needs the name of a file");
    format_ = format_of(command, text("-o")).value_or(format_);
    file_.emplace(text("-o"));
  } else if (has("--json")) {
    format_ = Format::kJson;
  }
}

std::string Call::text(std::string_view name, std::string_view fallback) const {
  const auto found = arguments_.find(name);
  return found == arguments_.end() || found->second.empty() ? std::string(fallback)
                                                            : found->second.front();
}

std::vector<std::string> Call::texts(std::string_view name) const {
  return has(name) ? arguments_.find(name)->second : std::vector<std::string>{};
}

std::optional<std::uint64_t> Call::number(std::string_view name, std::uint64_t least,
                                          std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  std::optional<std::uint64_t> value;
  try {
    value = parse_number(text(name));
  } catch (const LimitError&) {
    value.reset();  // the message below gives this flag's own range
  }
  if (value && *value >= least && *value <= most) return value;
  const bool open = most == std::numeric_limits<std::uint64_t>::max();
  throw InputError(fmt::format("{} takes a whole number from {} to {}, not {}", name, least,
                               open ? "2^64 - 1" : std::to_string(most), quote(text(name))));
}

std::optional<std::size_t> Call::choice(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  const auto flag = std::find_if(command_.flags.begin(), command_.flags.end(),
                                 [&](const Flag& each) { return each.name == name; });
  for (std::size_t i = 0; i < flag->choices.size(); ++i) {
    if (same_word(flag->choices[i], text(name))) return i;
  }
  throw InputError(fmt::format("{} It takes {}.", unknown_name(name, text(name), flag->choices),
                               listed(flag->choices)));
}

Source Call::source(std::string_view name) {
  if (text(name) == "-") {
    if (!reader_of_input_.empty() && reader_of_input_ != name) {
      throw InputError(
          fmt::format("{} and {} cannot both be standard input", reader_of_input_, name));
    }
    reader_of_input_ = name;
  }
  return Source::argument(text(name), std::string(name));
}

void Call::refuse(std::string_view name, std::string_view circumstance) const {
  if (has(name)) throw InputError(fmt::format("{} has no meaning {}", name, circumstance));
}

Output& Call::out() {
  file_used_ = file_.has_value();
  return file_ ? *file_ : standard_output_;
}

void Call::emit(const std::function<void(Format, Output&)>& write) {
  write(format_, out());
  if (file_ && has("--json")) write(Format::kJson, standard_output_);
}

Status Call::run() {
  Status status = kAnswered;
  try {
    status = command_.run(*this);
  } catch (...) {
    standard_output_.flush();  // the answers before the failure still count
    throw;
  }
  clear_progress();
  Output* file = file_ && file_used_ && status != kInterrupted ? &*file_ : nullptr;
  // Standard output goes before the file is replaced, so that its failure leaves the file alone.
  if (file != nullptr) file->flush();
  standard_output_.flush();
  if (file != nullptr) file->commit();
  return status;
}

}  // namespace xorboard::cli
