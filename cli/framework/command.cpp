#include "framework/command.hpp"

#include <array>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

using question::Parameter;

std::vector<const Parameter*> parameters_of(const Command& command) {
  return parameters(find_command(command.name, question::kProgram), question::kProgram);
}

}  // namespace

std::string extension(Format format) {
  switch (format) {
    case Format::kCsv:
      return ".csv";
    case Format::kJson:
      return ".json";
    case Format::kPbm:
      return ".pbm";
    case Format::kPng:
      return ".png";
    case Format::kSvg:
      return ".svg";
    case Format::kMarkdown:
      return ".md";
    case Format::kMatrixMarket:
      return ".mtx";
    default:
      return ".txt";
  }
}

std::vector<Format> board_formats() {
  return {Format::kText, Format::kCsv, Format::kJson, Format::kPbm, Format::kPng, Format::kSvg};
}

std::vector<const Parameter*> positionals(const Command& command) {
  std::vector<const Parameter*> rows = parameters_of(command);
  std::erase_if(rows, [](const Parameter* row) { return row->use == Parameter::kFlag; });
  return rows;
}

std::vector<Flag> all_flags(const Command& command) {
  std::vector<Flag> flags;
  for (const Parameter* row : parameters_of(command)) {
    if (row->use != Parameter::kFlag) continue;
    const std::string usual =
        row->by_default.empty() ? "" : " Default: " + std::string(row->by_default) + ".";
    flags.push_back({as_flag(row->name), std::string(row->placeholder), row->help + usual,
                     row->choices, row->kind == question::Kind::kTexts, row, row->group});
  }
  std::vector<std::string> extensions;
  for (const Format format : command.formats) {
    extensions.push_back(extension(format));
    if (format == Format::kJson) flags.push_back({"--json", "", "Print the answer as JSON."});
  }
  if (!extensions.empty()) {
    flags.push_back({.name = "-o",
                     .value = "FILE",
                     .help = "Write the result to FILE, whole or not at all.",
                     .forms = listed(extensions)});
  }
  flags.push_back({"--no-progress", "", "Show no progress bar."});
  flags.push_back({"--help", "", "Print this help."});
  return flags;
}

std::string spelt(const Message& message, const Command* command) {
  if (command == nullptr) return message.text();
  return message.text([&](std::string_view name, std::string_view value) {
    for (const Parameter* row : positionals(*command)) {
      if (row->name == name) return std::string(row->placeholder);
    }
    return as_flag(name, value);
  });
}

Status report(const Failure& failure, const Command* command) {
  const bool bug = failure.kind == Error::Kind::kInternal;
  complain((bug ? "internal error, please report it: " : "") + spelt(failure.message, command));
  constexpr std::array kStatuses = {kBadInput, kPastLimit, kInterrupted, kFailedCheck};
  return kStatuses[static_cast<std::size_t>(failure.kind)];
}

}  // namespace xorboard::cli
