#include "framework/command.hpp"

#include <algorithm>

namespace xorboard::cli {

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
    default:
      return ".txt";
  }
}

std::string listed(const std::vector<std::string>& words, const std::string& last_joint) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : " " + last_joint + " ";
    text += words[i];
  }
  return text;
}

std::vector<Flag> all_flags(const Command& command) {
  std::vector<Flag> flags = command.flags;
  std::vector<std::string> extensions;
  for (const Format format : command.formats) {
    extensions.push_back(extension(format));
    if (format == Format::kJson) flags.push_back({"--json", "", "Print the answer as JSON."});
  }
  if (!extensions.empty()) {
    flags.push_back({"-o", "FILE",
                     "Write the result to FILE, whole or not at all: " + listed(extensions) + "."});
  }
  return flags +
         std::vector<Flag>{
             {"--threads", "N", "How many threads to use. Default: the cores available."},
             {"--memory-limit", "BYTES",
              "Refuse work that needs more, such as 500M or 4G. Default: most of the machine's."},
             {"--no-progress", "", "Show no progress bar."},
             {"--help", "", "Print this help."}};
}

}  // namespace xorboard::cli
