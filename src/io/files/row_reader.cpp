#include "xorboard/support/row_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

#include "base/characters.hpp"
#include "io/files/formats.hpp"

namespace xorboard {

std::vector<std::string> split_fields(std::string_view line) {
  std::vector<std::string> all;
  io::Fields fields(line, io::separator_of(line));
  for (io::Field field; fields.next(field);) all.push_back(field.characters());
  return all;
}

struct RowReader::State {
  State(const Source& source, Options given, Skip skip)
      : options(std::move(given)), input(source, job, skip, true) {}

  /// The length of the next row, with the titles above it if it is the first.
  std::size_t find_row() {
    if (!started) io::format_of_bytes(input, io::kList);
    std::size_t length = input.next_filled_line().size() + 1;
    for (std::size_t start = 0, lines = 0; !started && lines < io::kMostTitleLines; ++lines) {
      const std::string_view text = input.line_at(start);
      start = length = start + text.size() + 1;
      const char separator = io::separator_of(text);
      const std::string_view first = io::field_at(text, separator).text;
      // "0,1" is judged with the row below it, if that has come.
      if (separator != io::kSpaces && io::numbers_columns(text, separator, io::numbers()) &&
          input.text().size() > length)
        continue;
      if (!first.empty() && (io::is_digit(first[0]) || io::is_opener(first[0]))) break;
    }
    if (io::is_closed(input.text().substr(0, length))) return length;
    input.widen_to_end();
    return input.text().size();
  }

  /// Splits that row, or all that are in its brackets. False at the end.
  bool split_rows() {
    const std::size_t length = find_row();
    if (input.text().empty()) return false;
    io::Page page = input.page(length);
    input.advance(length);
    if (std::exchange(started, true)) page.take_as_bare();
    io::Vocabulary data = io::numbers(2);
    data.one_a_line = true;
    // Digits and spaces alone need no search for other forms.
    const bool plain = page.bare() && std::ranges::all_of(page.text(), [](char c) {
                         return io::is_digit(c) || c == ' ' || c == '\n';
                       });
    const io::List list =
        plain ? io::List{{{page.text()}, io::kSpaces}} : io::read_list(page, page.text(), data);
    for (const std::string_view row : list.rows) {
      std::vector<std::string> numbers;
      numbers.reserve(2);
      const std::string_view own = io::after_fields(row, list.separator, labelled ? 1 : 0);
      io::for_each_entry(page, list.separator, own, [&](const io::Field& field) {
        io::refuse_rounded(page, field.text);
        numbers.emplace_back(io::numeral_of(field));
      });
      page.hold(static_cast<double>(row.size() + sizeof(std::string) * (numbers.size() + 1)));
      if (!numbers.empty()) rows.emplace_back(page.line_of(row), std::move(numbers));
    }
    labelled = labelled || list.labelled;
    std::ranges::move(page.take_notes(), std::back_inserter(notes));
    return true;
  }

  Options options;
  Job job{options};
  io::Input input;
  std::vector<Note> notes;
  std::deque<std::pair<std::uint64_t, std::vector<std::string>>> rows;  // each with its line
  std::uint64_t line = 0;
  bool started = false;
  bool labelled = false;
  std::optional<io::JsonParser::Container> object;
  std::optional<io::JsonParser::Container> records;
};

RowReader::RowReader(const Source& source, const Options& options, Skip skip)
    : state_(std::make_unique<State>(source, options, skip)) {}
RowReader::RowReader(RowReader&& other) noexcept = default;
RowReader& RowReader::operator=(RowReader&& other) noexcept = default;
RowReader::~RowReader() = default;

Message RowReader::place() const { return at(state_->input.source(), state_->line); }
std::vector<Note> RowReader::take_notes() { return std::exchange(state_->notes, {}); }

std::optional<std::vector<std::string>> RowReader::next_numbers() {
  State& state = *state_;
  while (state.rows.empty()) {
    if (!state.split_rows()) return std::nullopt;
  }
  auto [line, numbers] = std::move(state.rows.front());
  state.rows.pop_front();
  state.line = line;
  return std::move(numbers);
}

std::optional<RowReader::Record> RowReader::next_record(std::string_view list) {
  State& state = *state_;
  io::Input& input = state.input;
  std::string key;
  if (!std::exchange(state.started, true)) state.object = input.enter();
  while (!state.records || !input.step(state.records, key)) {
    if (!state.object || !input.step(state.object, key)) {
      if (!input.next_filled_line().empty())
        input.page().fail_row(input.text(), "there is more after the table");
      return std::nullopt;
    }
    if (key == fmt::format("\"{}\"", list)) state.records = input.enter();
    if (!state.records) input.parse([](io::JsonParser& parser) { parser.value(); });
  }
  state.line = input.line();
  Record record;
  input.parse([&](io::JsonParser& parser) {
    const io::Json value = parser.value();
    io::Page page = input.page();
    for (const io::Json& member : io::items_of(page, value))
      record.emplace_back(io::characters_of(page, member.key),
                          member.is_null() ? "" : io::characters_of(page, member.text));
  });
  return record;
}

std::optional<Size> RowReader::next_size() {
  std::optional<std::vector<std::string>> sides = next_numbers();
  if (!sides) return std::nullopt;
  std::erase(*sides, "x");
  try {
    if (const auto size = parse_size(fmt::format("{}", fmt::join(*sides, "x")))) return size;
  } catch (const Error& error) {
    throw_with(place(), error);
  }
  throw InputError(place() + "a line holds two numbers, the rows and the columns, not " +
                   quote(fmt::format("{}", fmt::join(*sides, " "))));
}

}  // namespace xorboard
