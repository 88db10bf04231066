#include "io/syntax/input.hpp"

#include "base/characters.hpp"
#include "io/syntax/fields.hpp"

namespace xorboard::io {
namespace {

/// The length of a label such as "row 1: ", which is a field whatever parts the others; or 0.
std::size_t label_length(std::string_view line) {
  const std::size_t colon = line.substr(0, line.find_first_of(",;\t\"")).find(": ");
  return colon == kNowhere ? 0 : colon + 2;
}

/// Whether a label such as "red 1" has taken the first value with it, as "Level 1" has not.
bool ends_in_value(const Field& label) {
  const std::size_t space = label.text.find_last_of(" \t");
  return !label.quoted && space != kNowhere && all_digits(label.text.substr(space + 1)) &&
         !is_among(label.text.substr(0, space),
                   {"level", "puzzle", "board", "case", "row", "button"});
}

}  // namespace

void Input::drop_fields() {
  decoder_.read_rest(held_);
  ended_ = true;
  Page all = page();
  const auto take_row = [&](std::string_view& rest) {
    all.tick();
    const std::string_view line = take_until(rest, '\n');
    return comments_ ? without_comment(line) : line;
  };
  SeparatorChoice choice;
  for (std::string_view rest = text(); !rest.empty();) {
    const std::string_view line = take_row(rest);
    choice.see(line.substr(label_length(line)));
  }
  GrowingText kept(all.job());
  for (std::string_view rest = text(); !rest.empty(); kept.append("\n")) {
    const std::string_view line = take_row(rest);
    const std::size_t label = label_length(line);
    const std::string_view data =
        after_fields(line.substr(label), choice.separator(), skip_.fields - (label > 0 ? 1 : 0));
    // A contest may close with a lone 0.
    const bool closing = trim(line) == "0" && trim(rest).empty();
    const bool emptied = core_of(data).empty() && !is_blank_row(line) && !closing;
    if (emptied || (label == 0 && ends_in_value(field_at(line, choice.separator()))))
      all.fail_row(line, mention("skip") +
                             " would drop data from this line; part all its fields, and those of "
                             "the other lines, alike");
    kept.append(data);
  }
  held_.clear();
  passed_ = 0;
  held_.append(kept.view());
}

void Input::apply_skip() {
  started_ = true;
  if (!skip_.lines) return;
  while (line_ <= *skip_.lines && take_line()) {
  }
  if (skip_.fields > 0) drop_fields();
  while (trim(text()).empty() && (*skip_.lines > 0 || skip_.fields > 0)) {
    if (!decode_more())
      throw InputError(at(source()) + mention("skip") + " leaves nothing to read");
  }
}

bool Input::decode_more() {
  if (ended_) return false;
  held_.drop_front(std::exchange(passed_, 0));
  const std::string_view block = decoder_.block();
  held_.append(block);
  ended_ = block.empty();
  return !ended_;
}

bool Input::widen() {
  if (started_) return decode_more();
  apply_skip();
  return !text().empty() || decode_more();
}

void Input::widen_to_end() {
  if (!started_) apply_skip();
  if (!std::exchange(ended_, true)) decoder_.read_rest(held_);
}

void Input::advance(std::size_t bytes) {
  const std::string_view passed = text().substr(0, bytes);
  const std::size_t last_end = passed.rfind('\n');
  if (last_end != kNowhere) {
    line_ += std::ranges::count(passed, '\n');
    column_ = 1;
  }
  column_ += count_characters(passed.substr(last_end + 1));
  passed_ += passed.size();
}

std::string_view Input::line_at(std::size_t start, std::size_t most) {
  const auto rest = [&] { return text().substr(std::min(start, text().size())); };
  for (std::size_t searched = 0;;) {
    const std::size_t end = rest().find('\n', searched);
    searched = rest().size();
    if (end != kNowhere || searched > most || !widen()) return rest().substr(0, end);
  }
}

std::optional<std::string_view> Input::take_line() {
  const std::string_view line = line_at(0);
  if (text().empty()) return std::nullopt;
  advance(line.size() + 1);
  return line;
}

std::string_view Input::next_filled_line(std::size_t most) {
  std::string_view line = line_at(0, most);
  for (std::uint64_t lines = 0; is_blank_row(line) && !text().empty(); line = line_at(0, most)) {
    bytes_.job().poll_at(lines++);
    advance(line.size() + 1);
  }
  return line;
}

bool Input::parse(const std::function<void(JsonParser&)>& work, bool take, std::size_t most) {
  // The work starts over after each widening, so a long text must double. A short one must not wait
  // for more, since it may be one side of a conversation.
  constexpr std::size_t kDoubledFrom = std::size_t{64} << 10;
  for (;;) {
    Page all = page();
    JsonParser parser(all, text(), JsonParser::kLoose, !ended_);
    try {
      work(parser);
    } catch (const JsonParser::CutShort&) {
      const std::size_t before = text().size();
      if (before > most) return false;
      while (widen() && before >= kDoubledFrom && text().size() < 2 * before) {
      }
      continue;
    }
    if (take) advance(offset(text(), parser.rest()));
    return true;
  }
}

std::optional<JsonParser::Container> Input::enter() {
  std::optional<JsonParser::Container> container;
  parse([&](JsonParser& parser) { container = parser.enter(); });
  return container;
}

bool Input::step(std::optional<JsonParser::Container>& container, std::string& key) {
  parse([&](JsonParser& parser) {
    JsonParser::Container moved = container.value_or(JsonParser::Container());
    std::string_view written;
    container = parser.next(moved, written) ? std::optional(moved) : std::nullopt;
    if (moved.keyed) key = written;
  });
  return container.has_value();
}

}  // namespace xorboard::io
