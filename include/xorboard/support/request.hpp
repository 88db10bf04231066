// What a front end fills in: a command, and values under the names of its parameters.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/coins.hpp"
#include "xorboard/heaps.hpp"
#include "xorboard/message.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"
#include "xorboard/picture.hpp"
#include "xorboard/source.hpp"
#include "xorboard/support/array.hpp"
#include "xorboard/support/parameters.hpp"

namespace xorboard::question {

/// Lists of indices, which count from 0.
using Lists = std::vector<std::vector<std::uint64_t>>;

/// A program's own graph, with what its other library knows of it.
struct Edges {
  enum Ways {
    kUntold,
    kBothWays,
    kOneWay,
    kDropped,  ///< they are a directed graph's, but came without it
  };

  Lists pairs;
  /// How many there are, if the front end numbered them from 0 by their labels.
  std::optional<std::uint64_t> vertices;
  Ways ways = kUntold;
};

/// A string is what a person typed, and serves for any parameter but a switch. In the program and
/// in Python it may name a file, and in the program "-" is standard input.
using Value = std::variant<bool, Natural, double, std::string, Source, Array, Lists, Edges,
                           coins::CoinList, coins::Game, heaps::Game>;

/// Who asks.
struct Host {
  FrontEnd front_end = kJson;
  /// The callbacks. A request may change `threads`, and lower a `memory_limit` that is set here.
  Options options;
  std::function<void(const Note&)> on_note;
  /// What `read` reads in place of a board, if it is not null.
  const Pixels* picture = nullptr;
};

class Timer;

class Request {
 public:
  /// Throws InputError for an unknown command.
  Request(std::string_view command, Host host);

  [[nodiscard]] const Command& command() const { return *command_; }
  [[nodiscard]] FrontEnd front_end() const { return host_.front_end; }
  [[nodiscard]] const Pixels* picture() const { return host_.picture; }
  /// The host's, with the parameters that have been set.
  [[nodiscard]] const Options& options() const { return host_.options; }
  /// Throws LimitError if `what`, such as an answer in a front end's form, is past the memory
  /// limit.
  void require_memory(double bytes, std::string_view what) const;
  /// Null unless `time_limit` was given. Copies of a request share it.
  [[nodiscard]] Timer* timer() const { return timer_.get(); }
  void note(Note::Kind kind, Message message) const;
  /// Has `listener` hear each note, as well as the host.
  void listen(std::function<void(const Note&)> listener);

  /// The command's row of this name. Throws InputError, with the nearest name, if it has none.
  [[nodiscard]] const Parameter& parameter(std::string_view name) const;
  /// Numbers and choices are checked here, and boards and lists when the question is read. Throws
  /// InputError for a value that does not suit the row, and for a second value.
  void set(const Parameter& row, Value value);
  void set(std::string_view name, Value value) { set(parameter(name), std::move(value)); }

  /// The row's own, unless the switches and choices that have been set make it a sequence.
  [[nodiscard]] Labels labels_of(const Parameter& row) const;

  /// These throw InputError if parameters have no meaning together, or none without another, which
  /// `whole` may have in place of this request.
  void check_conflicts() const;
  void check_needs(const Request& whole) const;
  /// A parameter that was given and that any value of `row` conflicts with; empty if there is none.
  [[nodiscard]] std::string_view in_conflict_with(const Parameter& row) const;
  /// Throws "`name` has no meaning `circumstance`" if `name` was given.
  void refuse(std::string_view name, const Message& circumstance) const;

  /// Whether it was given. A switch that is off was not, nor was a choice of its default.
  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] const Value* find(std::string_view name) const;
  /// Null unless it was set, if only to its default.
  [[nodiscard]] const Value* given(std::string_view name) const;
  /// Throws InputError if it was not given.
  [[nodiscard]] const Value& value(std::string_view name) const;
  /// These give the value, or else the row's default, or else nothing.
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name) const;
  [[nodiscard]] std::optional<Natural> long_number(std::string_view name) const;
  /// That by which a count is to be reduced.
  [[nodiscard]] std::optional<Natural> modulus() const { return long_number("mod"); }
  /// The value's index among the row's choices.
  [[nodiscard]] std::optional<std::size_t> choice(std::string_view name) const;
  /// The values of a parameter of Kind::kTexts.
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

 private:
  struct Entry {
    const Parameter* row;
    Value value;
  };

  [[nodiscard]] bool has(const Other& other) const;
  template <class Type>
  [[nodiscard]] std::optional<Type> value_or_default(std::string_view name) const;

  const Command* command_;
  Host host_;
  std::vector<Entry> entries_;
  std::shared_ptr<Timer> timer_;
};

}  // namespace xorboard::question
