// A level is a question: its keys join the request, through the table of parameters.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/text/typed.hpp"
#include "question/json_values.hpp"
#include "question/state.hpp"
#include "question/values.hpp"

namespace xorboard::question {
namespace {

/// The text of a level names no file, since a pack may come from a stranger.
Value value_of(const Parameter& row, const LevelKey& key, const Request& request) {
  Job job(request.options());
  const Source source = Source::text("");
  io::Page page(key.json, source, job);
  const io::Json given = io::JsonParser(page, key.json).value();
  // A level's arrays may be written as Python or C write them.
  const bool as_text =
      io::is_among(traits_of(row.kind).form, {"array", "entries"}) && given.kind == io::Json::kList;
  Value value = as_text ? Source::text(key.json)
                        : checked_value(row, value_from_json(row, given, page, request));
  const auto* typed = std::get_if<std::string>(&value);
  if (typed == nullptr || !traits_of(row.kind).is_read ||
      std::ranges::count(row.choices, *typed) > 0 || (row.name == "goal" && io::is_word(*typed)))
    return value;
  if (row.name == "rule" && io::is_word(*typed))
    throw InputError(unknown_name("rule", *typed, row.choices));
  return Source::text(*typed);
}

bool same_value(const Value& a, const Value& b) {
  const auto same = [&]<class T>(const T* own) {
    return own != nullptr && std::holds_alternative<T>(b) && *own == std::get<T>(b);
  };
  return same(std::get_if<bool>(&a)) || same(std::get_if<Natural>(&a)) ||
         same(std::get_if<std::string>(&a)) || same(std::get_if<Lists>(&a));
}

/// The flag that `key` gives way to, with a note if they differ; or nothing.
bool gives_way(State& state, const Parameter& row, const LevelKey& key) {
  const Request& asked = state.asked;
  std::optional<Value> own;
  try {
    own = value_of(row, key, asked);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // It is refused later, unless a flag takes its place.
  }
  const Value* given = asked.given(row.name);
  const std::string_view flag = given != nullptr ? row.name : asked.in_conflict_with(row);
  if (flag.empty()) return false;
  const bool is_default = own && !row.by_default.empty() &&
                          same_value(*own, checked_value(row, std::string(row.by_default)));
  if (given != nullptr ? !own || !same_value(*own, *given) : !is_default) {
    state.reader.pass_on(
        "", {{Note::Kind::kSkipped,
              fmt::format("passed over the level's \"{}\" for ", row.name) + mention(flag)}});
  }
  return true;
}

void add_keys(State& state, std::span<const LevelKey> keys) {
  Request& request = state.request;
  unsigned nearest = 0;
  for (const LevelKey& key : keys) {
    const Parameter* row = find_parameter(key.parameter, request.command(), request.front_end());
    if (row == nullptr || gives_way(state, *row, key) || request.given(row->name) != nullptr)
      continue;
    // A level's own buttons take the place of its pack's rule.
    if (key.distance > nearest && !request.in_conflict_with(*row).empty()) continue;
    nearest = key.distance;
    try {
      request.set(*row, value_of(*row, key, request));
    } catch (const InputError& error) {
      throw_with(about(row->name), error);
    }
    state.from_level.emplace(row->name, key.in_puzzle);
  }
  request.check_conflicts();
  // A question's lists count from 0, and a file's cells from 1.
  const bool listed = io::is_among(request.text("from"), {"indices", "pairs"});
  if (listed && state.from_level.contains("from") && !request.has("base"))
    throw InputError("this level's cells could count from 0 or from 1; set " + mention("base"));
  for (const char* name : {"goal", "locked"}) {
    if (listed && state.from_level.contains(name) && !state.from_level.at(name) &&
        !request.choice(name))
      throw InputError(about(name) + "the numbers could be cells, or places as the board's are");
  }
}

}  // namespace

void State::start_over() {
  request = asked;
  request.listen([this](const Note& note) { notes.push_back(note); });
  from_level.clear();
}

void use_keys(State& state, std::span<const LevelKey> keys) {
  if (state.keys && std::ranges::equal(*state.keys, keys)) return;
  state.keys.reset();
  state.start_over();
  add_keys(state, keys);
  procedure_of(state.request.command()).subject->begin(state);
  state.how = state.reader.completed("board", state.how);
  state.how.hooks = &state.hooks;
  state.complete = false;
  state.keys.emplace(keys.begin(), keys.end());
}

LevelHooks hooks_for(State& state) {
  std::vector<std::pair<std::string, std::string_view>> names;
  for (const Parameter* row : parameters(state.asked.command(), state.asked.front_end())) {
    if (!row->of_a_level) continue;
    names.emplace_back(row->name, row->name);
    std::erase(names.back().first, '_');
  }
  const std::string field = state.asked.text("field");
  for (const auto& mapped : io::field_map(field)) {
    const std::string& name = mapped.first;
    const auto is_it = [&](const auto& each) { return each.first == name; };
    if (io::is_among(name, {"board", "size", "rows", "cols", "name", "puzzle"}) ||
        std::ranges::any_of(names, is_it))
      continue;
    throw InputError(mention("field") + " names " + quote(name) +
                     ", which no key of a level can give");
  }
  return {.parameter_named =
              [names](std::string_view plain) {
                const auto found =
                    std::ranges::find(names, plain, &decltype(names)::value_type::first);
                return found == names.end() ? "" : found->second;
              },
          .apply = [&state](std::span<const LevelKey> keys) -> const ReadSettings& {
            use_keys(state, keys);
            return state.how;
          }};
}

}  // namespace xorboard::question
