#include "io/files/pack_stream.hpp"

#include "base/characters.hpp"
#include "xorboard/support/system.hpp"

namespace xorboard::io {
namespace {

using Container = std::optional<JsonParser::Container>;

/// The object in hand, with only the first element of each long list.
std::string outline_of(Input& input) {
  std::string outline = "{";
  std::string key;
  const auto copy = [&](JsonParser& parser) { outline += parser.value().text; };
  for (Container object = input.enter(); input.step(object, key); outline += ',') {
    outline += key + ':';
    if (input.parse(copy, true, input.text().starts_with('[') ? kLongPack : kNowhere)) continue;
    Container list = input.enter();
    outline += '[';
    if (input.step(list, key)) input.parse(copy);
    while (list && input.step(list, key)) input.parse([](JsonParser& parser) { parser.value(); });
    outline += ']';
  }
  return outline + '}';
}

}  // namespace

// A pack's "puzzle" and size may come after its levels, so the file is read twice.
std::optional<Pack> PackStream::survey_object() {
  const Source& source = input_.source();
  if (!first_ || (source.bytes() == nullptr &&
                  (source.path() == "-" || os::entry_at(source.path()) != os::Entry::kFile)))
    return std::nullopt;
  Input again(source, input_.bytes().job(), input_.skip());
  again.parse([](JsonParser& parser) { parser.next_outermost(); });
  const std::string outline = outline_of(again);
  Page page(outline, source, input_.bytes().job());
  std::optional<Pack> pack = open_pack(page, {Json::kObject, outline}, *nothing_, how_);
  const auto is_abridged = [](const LevelKey& key) {
    return key.json.starts_with('[') && key.distance == 0;
  };
  return pack && std::ranges::none_of(pack->inside->keys, is_abridged) ? pack : std::nullopt;
}

bool PackStream::enter() {
  bool levels = false;
  bool keyed = false;
  input_.parse(
      [&](JsonParser& parser) {
        Container container = parser.enter();
        keyed = container && container->keyed;
        std::string_view key;
        if (keyed || !container || !parser.next(*container, key)) return;
        const Json first = parser.value();
        Page page = input_.page();
        levels = starts_levels(page, first, {}, how_);
      },
      false);
  if (levels) list_ = input_.enter();
  if (!keyed || input_.parse([](JsonParser& parser) { parser.value(); }, false, kLongPack))
    return levels;
  std::optional<Pack> pack = survey_object();
  if (!pack) return false;
  pack_ = std::move(*pack);
  object_ = input_.enter();
  return true;
}

std::optional<LevelText> PackStream::next() {
  for (;;) {
    input_.advance(std::exchange(given_, 0));
    if (list_) {
      if (!input_.step(list_, key_)) continue;
    } else if (object_) {
      if (!input_.step(object_, key_)) continue;
      if (input_.text().starts_with('[')) list_ = input_.enter();
      if (list_) continue;
    } else {
      bool more = false;
      input_.parse([&](JsonParser& parser) { more = parser.next_outermost(); });
      if (!more) return std::nullopt;
      const bool entered = enter();
      first_ = false;
      if (entered) continue;
    }
    Json value;
    input_.parse(
        [&](JsonParser& parser) {
          value = parser.value();
          given_ = offset(input_.text(), parser.rest());
        },
        false);
    if (object_ && std::ranges::count(pack_.chosen, key_) == 0) continue;
    if (object_ && !list_) value.key = key_;
    return LevelText{value, object_ ? pack_.inside : nothing_};
  }
}

}  // namespace xorboard::io
