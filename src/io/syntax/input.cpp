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

}  // namespace

void Input::drop_fields() {
  decoder_.read_rest(held_);
  ended_ = true;
  Page all = page();
  SeparatorChoice choice;
  for (std::string_view rest = text(); !rest.empty(); all.tick()) {
    const std::string_view line = take_until(rest, '\n');
    if (!line.starts_with('#')) choice.see(line.substr(label_length(line)));
  }
  GrowingText kept(all.job());
  for (std::string_view rest = text(); !rest.empty(); all.tick()) {
    std::string_view line = take_until(rest, '\n');
    if (!line.starts_with("# ")) {
      const std::size_t label = label_length(line);
      line = after_fields(line.substr(label), choice.separator(), skip_.fields - (label > 0));
    }
    kept.append(line);
    kept.append("\n");
  }
  held_.clear();
  passed_ = 0;
  held_.append(kept.view());
}

void Input::apply_skip() {
  started_ = true;
  if (!skip_.lines) return;
  while (line_ <= *skip_.lines && decoder_.line()) ++line_;
  if (skip_.fields > 0) drop_fields();
  while (trim(text()).empty() && (*skip_.lines > 0 || skip_.fields > 0)) {
    if (!decode_more())
      throw InputError(at(source()) + mention("skip") + " leaves nothing to read");
  }
}

bool Input::decode_more() {
  if (ended_) return false;
  // A reader starts over after each call, so a long text must double. A short one must not wait
  // for more, since it may be one side of a conversation.
  constexpr std::size_t kDoubledFrom = std::size_t{64} << 10;
  held_.drop_front(std::exchange(passed_, 0));
  const std::size_t before = text().size();
  do {
    const std::string_view block = decoder_.block();
    ended_ = block.empty();
    held_.append(block);
  } while (!ended_ && before >= kDoubledFrom && text().size() < 2 * before);
  return text().size() > before;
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
  std::size_t end = rest().find('\n');
  while (end == kNowhere && rest().size() <= most && widen()) end = rest().find('\n');
  return rest().substr(0, end);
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
  for (;; widen()) {
    Page all = page();
    JsonParser parser(all, text(), JsonParser::kLoose, !ended_);
    try {
      work(parser);
    } catch (const JsonParser::CutShort&) {
      if (text().size() > most) return false;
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
