#include "io/sheets/sheet.hpp"

#include <fmt/format.h>

#include <array>

#include "base/characters.hpp"
#include "xorboard/support/names.hpp"

namespace xorboard::io {
namespace {

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (holds("\\`*_[]<>|#&~$@", c)) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text))
    escaped += holds("<>&", c) ? fmt::format("&#{};", int{c}) : std::string(1, c);
  for (const std::string_view barred : {"\uFFFE", "\uFFFF"}) {
    for (std::size_t at = 0; (at = escaped.find(barred, at)) != kNowhere;)
      escaped.replace(at, barred.size(), "\uFFFD");
  }
  return escaped;
}

/// In characters.
std::size_t widest_cell(const Figure& figure) {
  std::size_t widest = 1;
  for (const Figure::Cell& cell : figure.cells)
    widest = std::max<std::size_t>(widest, count_characters(cell.text));
  return widest;
}

/// Each row of its cells, after `indent`.
std::string cell_lines(const Figure& figure, std::string_view indent) {
  const std::size_t width = widest_cell(figure);
  std::string lines;
  for (std::size_t i = 0; i < figure.cells.size(); ++i) {
    const std::string& text = figure.cells[i].text;
    lines += i % figure.cols == 0 ? indent : " ";
    lines.append(width - std::max<std::size_t>(1, count_characters(text)), ' ');
    lines += text.empty() ? "_" : text;
    if ((i + 1) % figure.cols == 0) lines += '\n';
  }
  return lines;
}

std::string markdown_of(const Passage& passage) {
  std::string text;
  for (std::size_t i = 0; i < passage.figures.size(); ++i) {
    const Figure& figure = passage.figures[i];
    const std::string words = markdown_text(figure.words);
    switch (passage.kind) {
      case Passage::kHeading:
        return "## " + words + "\n";
      case Passage::kParagraph:
        return words + "\n";
      case Passage::kList:
        text += fmt::format("{}. {}\n", i + 1, words);
        break;
      case Passage::kFigures:
        text += fmt::format("{}{}:\n\n{}", i == 0 ? "" : "\n", words, cell_lines(figure, "    "));
        break;
      case Passage::kTable: {
        const std::string cells = markdown_text(trim(cell_lines(figure, "")));
        text += fmt::format("| {}{}{} {}{}", cells, cells.empty() || words.empty() ? "" : " ",
                            words, i % 2 == 1 ? "|\n" : "", i == 1 ? "|---|---|\n" : "");
      }
    }
  }
  return text;
}

/// Lays passages out from the top down, in pixels. The font is the reader's, so a character's width
/// is a generous guess.
class SvgPage {
 public:
  void add(const Passage& passage) {
    const std::vector<Figure>& figures = passage.figures;
    switch (passage.kind) {
      case Passage::kHeading:
        y_ = words(kMargin, y_ + kLine / 2, kWidth, figures[0].words,
                   R"( font-weight="bold" font-size="17")");
        break;
      case Passage::kParagraph:
        y_ = words(kMargin, y_, kWidth, figures[0].words);
        break;
      case Passage::kList:
        for (std::size_t i = 0; i < figures.size(); ++i)
          y_ = words(kMargin, y_, kWidth, fmt::format("{}. {}", i + 1, figures[i].words));
        break;
      case Passage::kFigures:
        abreast(figures);
        break;
      case Passage::kTable:
        table(figures);
    }
    y_ += kLine / 2;
  }

  [[nodiscard]] std::string svg() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="sans-serif" font-size="14" role="img"><title>How to solve it by hand</title>)"
        "\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{2}</svg>\n",
        right_ + kMargin, y_ + kMargin, body_);
  }

 private:
  static constexpr std::size_t kMargin = 16;
  static constexpr std::size_t kWidth = 640;
  static constexpr std::size_t kLine = 20;
  static constexpr std::size_t kCharacter = 8;
  static constexpr std::size_t kCell = 24;

  static std::size_t cell_width(const Figure& figure) {
    return std::max(kCell, (widest_cell(figure) + 1) * kCharacter + 4);
  }
  static std::size_t width_of_cells(const Figure& figure) {
    return figure.cells.empty() ? 0 : figure.cols * cell_width(figure);
  }

  /// These two give the bottom of what they have drawn.
  std::size_t words(std::size_t x, std::size_t y, std::size_t width, std::string_view text,
                    std::string_view style = {}) {
    while (!text.empty()) {
      const std::size_t room = width / kCharacter;
      std::size_t end = text.size() <= room ? text.size() : text.rfind(' ', room);
      if (end == kNowhere) end = std::min(text.find(' '), text.size());
      body_ += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)"
                           "\n",
                           x, y + kLine * 3 / 4, style, xml_text(text.substr(0, end)));
      right_ = std::max(right_, x + end * kCharacter);
      text = trim(text.substr(end));
      y += kLine;
    }
    return y;
  }

  std::size_t cells(std::size_t x, std::size_t y, const Figure& figure) {
    const std::size_t width = cell_width(figure);
    for (std::size_t i = 0; i < figure.cells.size(); ++i) {
      const auto& [text, lit] = figure.cells[i];
      const std::size_t left = x + i % figure.cols * width;
      const std::size_t top = y + i / figure.cols * kCell;
      if (text.empty()) continue;
      body_ +=
          fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="3" fill="{}"/>)"
                      R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)"
                      "\n",
                      left, top, width - 2, kCell - 2, lit ? "#f5b83d" : "#e8e8ec",
                      left + width / 2 - 1, top + kCell * 2 / 3, text == "." ? "" : xml_text(text));
    }
    right_ = std::max(right_, x + width_of_cells(figure));
    return y + figure.cells.size() / figure.cols * kCell;
  }

  void abreast(const std::vector<Figure>& figures) {
    constexpr std::size_t kLeastWidth = 24 * kCharacter;
    std::size_t x = kMargin;
    std::size_t top = y_;
    for (const Figure& figure : figures) {
      const std::size_t width = std::max(kLeastWidth, width_of_cells(figure));
      if (x > kMargin && x + width > kMargin + kWidth) {
        x = kMargin;
        top = y_ + kLine / 2;
      }
      y_ = std::max(y_, words(x, cells(x, top, figure), width, figure.words));
      x += width + kCell;
    }
  }

  void table(const std::vector<Figure>& figures) {
    const std::size_t first_width = std::max(width_of_cells(figures.at(2)), 8 * kCharacter);
    for (std::size_t i = 0; i < figures.size(); i += 2) {
      const std::size_t top = y_;
      for (const std::size_t column : {0, 1}) {
        const Figure& figure = figures[i + column];
        const std::size_t x = kMargin + column * (first_width + kCell);
        const std::size_t after =
            x + width_of_cells(figure) + (figure.cells.empty() ? 0 : kCharacter);
        y_ = std::max({y_, cells(x, top, figure) + 4,
                       words(after, top, column == 0 ? first_width : kWidth * 2 / 3, figure.words,
                             i == 0 ? R"( font-weight="bold")" : "") +
                           4});
      }
    }
  }

  std::string body_;
  std::size_t y_ = kMargin / 2;
  std::size_t right_ = kWidth;
};

}  // namespace

void write_json(const Sheet& sheet, JsonWriter& json) {
  constexpr std::array kKinds = {"heading", "paragraph", "list", "figures", "table"};
  json.begin_array();
  for (const Passage& passage : sheet) {
    json.begin_object().key("kind").string(kKinds.at(passage.kind)).key("figures").begin_array();
    for (const Figure& figure : passage.figures) {
      json.begin_object().key("words").string(figure.words).key("cols").integer(figure.cols);
      json.key("cells").begin_array();
      for (const Figure::Cell& cell : figure.cells)
        json.begin_array().string(cell.text).boolean(cell.lit).end_array();
      json.end_array().end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
}

void write_markdown(const Sheet& sheet, const Sink& sink) {
  for (const Passage& passage : sheet)
    sink((&passage == sheet.data() ? "" : "\n") + markdown_of(passage));
}

void write_svg(const Sheet& sheet, const Sink& sink) {
  SvgPage page;
  for (const Passage& passage : sheet) page.add(passage);
  sink(page.svg());
}

}  // namespace xorboard::io
