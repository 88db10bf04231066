// The one way from a request to an answer:
//   Request request("solve", host);
//   request.set("board", "5x5"s);
//   const Solution solution = std::get<Solution>(Question(request).answer());
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "xorboard/coins.hpp"
#include "xorboard/explain.hpp"
#include "xorboard/heaps.hpp"
#include "xorboard/info.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/matrix.hpp"
#include "xorboard/read.hpp"
#include "xorboard/sink.hpp"
#include "xorboard/support/json_writer.hpp"
#include "xorboard/support/request.hpp"
#include "xorboard/support/sums.hpp"
#include "xorboard/survey.hpp"

namespace xorboard::question {

/// A coin game, and where the command takes one, a position in it.
struct CoinGame {
  coins::Game game;
  coins::Position position;
  char live_face = 'H';
  bool lit_by_mark = false;  ///< whether `lit` decided which coins are live
};

/// The same for a heap game.
struct HeapGame {
  heaps::Game game;
  heaps::Heaps position;
};

struct Levels {
  LevelRequest request;
  std::vector<Level> levels;
};

/// A survey's rows are many, so whoever shows them streams them, with `stream_survey`.
struct SurveyPlan {
  Survey survey;
  bool counts = false;       ///< whether the table has each size's number of solutions
  bool has_nullity = false;  ///< whether the number of states is prime
  bool guesses = false;
  std::optional<coins::Law> law;
};

struct Number {
  std::string_view key;  ///< in JSON
  Natural value;
};

struct ValueTable {
  coins::Table table;
  std::optional<coins::Law> law;
};

struct HeapTable {
  heaps::Table table;
  std::optional<heaps::Law> law;
};

struct Guessed {
  std::optional<coins::Law> law;
  /// In decimal, at the places that were asked for; nothing where the law gives none.
  std::vector<std::optional<std::string>> values;
};

/// For `read`: what each parameter that was given comes to.
struct Readings {
  using Reading = std::variant<bool, Natural, Board, Lists, coins::Game>;

  std::vector<std::pair<std::string_view, Reading>> values;
  std::optional<Puzzle> puzzle;  ///< of a level
};

using Answer =
    std::variant<Count, Solution, Hint, Applied, Explanation, std::vector<Board>, Levels,
                 SurveyPlan, coins::Solution, std::optional<coins::Move>, coins::Position,
                 ValueTable, std::vector<coins::CatalogueEntry>, Number, Info, Readings,
                 PressMatrix, sums::Solution, HeapTable, heaps::Period, Guessed>;

/// What an answer's JSON tells of its question, for whoever writes it after the question has gone.
struct Context {
  Puzzle puzzle;  ///< without its lists of buttons or edges, unless the answer tells of them
  std::string level_name;
  std::string marks;
  std::vector<Note> notes;
  std::optional<Natural> modulus;
  std::optional<PictureBoard> picture;
};

/// A request that has been checked, with its puzzle or its position read.
class Question {
 public:
  enum class Boards { kOne, kMany };

  /// `request` must outlive the question. Many boards come one at a time, through the calls below.
  explicit Question(const Request& request, Boards boards = Boards::kOne);
  Question(Question&& other) noexcept;
  Question& operator=(Question&& other) noexcept;
  ~Question();

  /// With the keys of the level in hand.
  [[nodiscard]] const Request& request() const;
  /// Each is for the commands of its kind alone.
  [[nodiscard]] const Puzzle& puzzle() const;
  [[nodiscard]] const CoinGame& coin_game() const;
  [[nodiscard]] const HeapGame& heap_game() const;
  /// Those of a solid, unless it was asked about as rows with `layers`.
  [[nodiscard]] std::optional<std::uint64_t> own_layers() const;
  /// The name that its file gives to the board in hand; empty if it has none.
  [[nodiscard]] const std::string& level_name() const;
  /// Its notes are on the board in hand, and on what came since the last that was answered.
  [[nodiscard]] Context context() const;

  [[nodiscard]] Answer answer() { return answer(request().command()); }
  /// The answer of another command to the same puzzle.
  [[nodiscard]] Answer answer(const Command& command);

  /// Takes the request's board as a list of boards, or without one, its graph as a list of graphs.
  /// `waiting` runs before any wait for input.
  void open_list(std::function<void()> waiting);
  /// Moves to the list's next board, and gives false after the last. After it throws for a bad
  /// board, the next call goes on.
  bool next_board();
  /// Moves to a board of the caller's.
  void set_board(Value board);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

/// The names in the text of the request's graph, for values by name that are yet to be set.
[[nodiscard]] std::vector<std::string> vertex_names(const Request& request);

/// How long the answer's JSON will be at the least, as far as the question shows that.
[[nodiscard]] double least_json_bytes(const Question& question);

/// Writes what `--json` prints, on one line. Without `presses`, a Solution's are left out.
void write_json(const Question& question, const Answer& answer, const Sink& sink,
                bool presses = true);
void write_json(const Context& context, const Answer& answer, const Sink& sink,
                const Options& options, bool presses = true);

/// The "puzzle" of `generate`: the keys that a JSON question needs, beside its board, to be about
/// this puzzle. Buttons that have names keep them, if they are to be `named`.
void write_flags(const Puzzle& puzzle, JsonWriter& json, bool named = true);

/// The key "law" and its value.
void write_law(const std::optional<coins::Law>& law, JsonWriter& json);

/// The key "notes" and its list, unless there are none.
void write_notes(const std::vector<Note>& notes, JsonWriter& json);

/// The members of the answer of `generate`.
void write_levels(const Puzzle& puzzle, const LevelRequest& request,
                  const std::vector<Level>& levels, JsonWriter& json);

/// One element of its "levels".
void write_level(const Puzzle& puzzle, const LevelRequest& request, const Level& level,
                 JsonWriter& json);

/// One element of a survey's "table".
void write_json(const SurveyRow& row, bool fewest, bool count, JsonWriter& json);

/// A move is given coin by coin up to this many, and past that as runs.
inline constexpr std::uint64_t kMostListedCoins = 1'000'000;

}  // namespace xorboard::question
