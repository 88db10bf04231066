// Tables as people, spreadsheets, pandas and R save them, written without the library's help.
#pragma once

#include <string>
#include <vector>

#include "support/random.hpp"

namespace xorboard::test {

using Cells = std::vector<std::vector<std::string>>;

class Dialect {
 public:
  /// pandas writes an empty field above the labels, and R none.
  enum Labels { kNone, kNamesAlone, kPandas, kPandasNumbered, kR, kRUnquoted };

  explicit Dialect(Random& random)
      : separator_(random.pick({",", ", ", ";", "\t", " "})),
        line_end_(random.pick({"\n", "\r\n"})),
        title_(random.pick({"", "", "My own puzzle", "Level 7", "Saved 2026-03-04"})),
        labels_(random.pick({kNone, kNone, kNamesAlone, kPandas, kPandasNumbered, kR, kRUnquoted})),
        all_quoted_(random.percent(20)),
        blank_rows_(random.percent(20)),
        lettered_(random.percent(30)) {
    if (separator_ == " " && labels_ >= kPandas) labels_ = kR;
  }

  /// `names` are those of the columns; without them they are V1, V2 and so on, or letters.
  [[nodiscard]] std::string save(const Cells& rows, std::vector<std::string> names = {}) const {
    std::size_t width = 0;
    for (const std::vector<std::string>& row : rows) width = std::max(width, row.size());
    for (std::size_t i = names.size(); i < width; ++i)
      names.push_back(lettered_ && width > 1 ? std::string(1, "uwvyzq"[i % 6])
                                             : "V" + std::to_string(i + 1));
    for (std::size_t i = 0; labels_ == kPandasNumbered && i < width; ++i)
      names[i] = std::to_string(i);
    std::string saved;
    const auto add = [&](const std::string& line) { saved += line + line_end_; };
    // One name above two columns is no different from a title.
    const bool as_r = labels_ == kR || (labels_ == kRUnquoted && width == 1);
    if (!title_.empty()) add(title_);
    if (blank_rows_) add("");
    if (labels_ != kNone)
      add((labels_ == kPandas || labels_ == kPandasNumbered ? separator_ : "") +
          joined(names, as_r));
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string number = std::to_string(labels_ >= kR ? i + 1 : i);
      const std::string label = as_r ? '"' + number + '"' : number;
      add((labels_ >= kPandas ? label + separator_ : "") + joined(rows[i], false));
    }
    if (blank_rows_) add("");
    return saved;
  }

 private:
  [[nodiscard]] std::string joined(const std::vector<std::string>& fields, bool quoted) const {
    std::string line;
    for (const std::string& field : fields) {
      if (&field != fields.data()) line += separator_;
      if (!quoted && !all_quoted_ &&
          field.find_first_of(separator_.substr(0, 1) + '"') == std::string::npos) {
        line += field;
        continue;
      }
      line += '"';
      for (const char c : field) line.append(c == '"' ? 2 : 1, c);
      line += '"';
    }
    return line;
  }

  std::string separator_;
  std::string line_end_;
  std::string title_;
  Labels labels_;
  bool all_quoted_;
  bool blank_rows_;
  bool lettered_;
};

/// "[[1,2],[3]]", and the like in Python's and C's brackets.
inline std::string in_brackets(Random& random, const Cells& rows, bool strings = false) {
  const std::string brackets = random.pick({"[]", "[]", "{}"});
  const std::string between = random.pick({",", ", ", ",\n "});
  std::string text(1, brackets[0]);
  for (const std::vector<std::string>& row : rows) {
    text += (&row == rows.data() ? "" : between) + brackets[0];
    for (const std::string& field : row) {
      text += std::string(&field == row.data() ? "" : ", ") + (strings ? "\"" : "");
      for (const char c : field) text += c == '"' ? "\\\"" : std::string(1, c);
      text += strings ? "\"" : "";
    }
    text += brackets[1];
  }
  return text + brackets[1];
}

}  // namespace xorboard::test
