#include "xorboard/support/request.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/natural_math.hpp"
#include "base/memory.hpp"
#include "io/text/numeral.hpp"
#include "question/arrays.hpp"
#include "question/timer.hpp"
#include "question/values.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

/// Whether giving this value is the same as giving none.
bool changes_nothing(const Parameter& row, const Value& value) {
  if (row.kind == Kind::kSwitch) return !std::get<bool>(value);
  return row.kind == Kind::kChoice && std::get<std::string>(value) == row.by_default;
}

/// What a short text such as "2^1000000000" will take as a number, which a question holds twice.
double bytes_of_power(const Parameter& row, const Value& value) {
  constexpr double kMostBytes = 1 << 27;  // `parse_natural` refuses more, and says why
  const auto* text = row.kind == Kind::kLongNumber ? std::get_if<std::string>(&value) : nullptr;
  const auto power = text != nullptr ? io::scan_typed_number(*text) : std::nullopt;
  if (!power || power->mark != '^') return 0;
  const double bits = std::log2(std::max(1.0, io::parse_real(power->whole).value_or(1)));
  return 2 * std::min(kMostBytes, bits * static_cast<double>(power->exponent) / 8);
}

}  // namespace

Request::Request(std::string_view command, Host host)
    : command_(&find_command(command, host.front_end)), host_(std::move(host)) {
  if (host_.on_note) host_.options.on_note = host_.on_note;
}

void Request::require_memory(double bytes, std::string_view what) const {
  xorboard::require_memory(bytes + static_cast<double>(options().memory_in_use),
                           options().memory_limit, what);
}

void Request::note(Note::Kind kind, Message message) const {
  if (host_.on_note) host_.on_note({kind, std::move(message)});
}

void Request::listen(std::function<void(const Note&)> listener) {
  host_.options.on_note =
      host_.on_note = [listener = std::move(listener), host = host_.on_note](const Note& note) {
        listener(note);
        if (host) host(note);
      };
}

const Parameter& Request::parameter(std::string_view name) const {
  if (const Parameter* row = find_parameter(name, command(), front_end())) return *row;
  std::vector<std::string> known;
  for (const Parameter* row : parameters(command(), front_end())) known.emplace_back(row->name);
  throw InputError(about(name) + std::string(command().name) + " has no parameter " +
                   with_advice(name, known));
}

void Request::set(const Parameter& row, Value value) {
  const auto same_row = [&](const Entry& entry) { return entry.row == &row; };
  if (row.kind != Kind::kTexts && row.kind != Kind::kSwitch &&
      std::ranges::any_of(entries_, same_row)) {
    throw InputError(mention(row.name) + " is given twice");
  }
  Options& options = host_.options;
  const double number_bytes = bytes_of_power(row, value);
  if (number_bytes > 0) require_memory(number_bytes, "the number");
  options.memory_in_use += static_cast<std::uint64_t>(number_bytes);
  entries_.push_back({&row, checked_value(row, std::move(value))});
  if (row.name == "threads") options.threads = number("threads").value_or(0);
  if (row.name == "method") options.method = text("method");
  if (row.name == "fewest") options.fewest = has("fewest");
  if (const Source* text = source_in(&entries_.back().value);
      text != nullptr && text->bytes() != nullptr)
    options.memory_in_use += text->bytes()->size();
  if (row.name == "time_limit") {
    options.time_limit = std::get<double>(entries_.back().value);
    timer_ = std::make_shared<Timer>(options.time_limit);
    options.cancelled = [timer = timer_, by_host = options.cancelled] {
      return (by_host && by_host()) || timer->cancels();
    };
  }
  if (row.name == "memory_limit") {
    const std::uint64_t asked = number("memory_limit").value_or(0);
    // A JSON question may come from a stranger, and so cannot pass the default either.
    if (options.memory_limit == 0 && front_end() == kJson)
      options.memory_limit = default_memory_limit();
    if (options.memory_limit == 0 || asked < options.memory_limit) options.memory_limit = asked;
  }
}

Labels Request::labels_of(const Parameter& row) const {
  return row.name == "presses" && row.labels == Labels::kSome && (has("only_lit") || has("ends"))
             ? Labels::kSequence
             : row.labels;
}

bool Request::has(const Other& other) const {
  return has(other.name) && (other.value.empty() || text(other.name) == other.value);
}

void Request::check_conflicts() const {
  for (const Entry& entry : entries_) {
    const Parameter& row = *entry.row;
    for (const Other& other : row.conflicts) {
      if (!has(other)) continue;
      refuse(row.name, "with " + mention(other.name, other.value) + std::string(row.reason));
    }
  }
}

std::string_view Request::in_conflict_with(const Parameter& row) const {
  for (const Other& other : row.conflicts) {
    if (has(other)) return other.name;
  }
  const auto is_row = [&](const Other& other) {
    return other.name == row.name && other.value.empty();
  };
  for (const Entry& entry : entries_) {
    if (has(entry.row->name) && std::ranges::any_of(entry.row->conflicts, is_row))
      return entry.row->name;
  }
  return {};
}

void Request::check_needs(const Request& whole) const {
  for (const Entry& entry : entries_) {
    const Parameter& row = *entry.row;
    if (std::ranges::any_of(row.needs, [&](const Other& other) { return whole.has(other); }))
      continue;
    Message wanted;
    for (const Other& other : row.needs) {
      if (find_parameter(other.name, command(), front_end()) == nullptr) continue;
      wanted =
          wanted + (wanted.parts.empty() ? "without " : " or ") + mention(other.name, other.value);
    }
    if (!wanted.parts.empty()) refuse(row.name, wanted + std::string(row.reason));
  }
}

void Request::refuse(std::string_view name, const Message& circumstance) const {
  if (has(name)) throw InputError(mention(name) + " has no meaning " + circumstance);
}

const Value* Request::find(std::string_view name) const {
  for (const Entry& entry : entries_) {
    if (entry.row->name == name && !changes_nothing(*entry.row, entry.value)) return &entry.value;
  }
  return nullptr;
}

const Value* Request::given(std::string_view name) const {
  const auto found =
      std::ranges::find(entries_, name, [](const Entry& entry) { return entry.row->name; });
  return found == entries_.end() ? nullptr : &found->value;
}

const Value& Request::value(std::string_view name) const {
  if (const Value* given = find(name)) return *given;
  throw InputError(std::string(command().name) + " needs " + mention(name));
}

/// Nothing for a value of another type.
template <class Type>
std::optional<Type> Request::value_or_default(std::string_view name) const {
  const auto of_type = [](const Value& value) {
    const auto* held = std::get_if<Type>(&value);
    return held != nullptr ? std::optional(*held) : std::nullopt;
  };
  if (const Value* given = find(name)) return of_type(*given);
  const Parameter* row = find_parameter(name, command(), front_end());
  if (row == nullptr || row->by_default.empty()) return std::nullopt;
  return of_type(checked_value(*row, std::string(row->by_default)));
}

std::string Request::text(std::string_view name) const {
  return value_or_default<std::string>(name).value_or("");
}

std::optional<Natural> Request::long_number(std::string_view name) const {
  return value_or_default<Natural>(name);
}

std::optional<std::uint64_t> Request::number(std::string_view name) const {
  const std::optional<Natural> whole = long_number(name);
  return whole ? std::optional(low_word(*whole)) : std::nullopt;
}

std::optional<std::size_t> Request::choice(std::string_view name) const {
  const std::string chosen = text(name);
  if (chosen.empty()) return std::nullopt;
  const std::vector<std::string>& choices = parameter(name).choices;
  const auto found = std::ranges::find(choices, chosen);
  if (found == choices.end()) return std::nullopt;
  return found - choices.begin();
}

std::vector<std::string> Request::texts(std::string_view name) const {
  std::vector<std::string> all;
  for (const Entry& entry : entries_) {
    if (entry.row->name == name) all.push_back(std::get<std::string>(entry.value));
  }
  return all;
}

}  // namespace xorboard::question
