// The one table of commands and the one table of their parameters. The program's flags and help,
// Python's keywords and the keys of a JSON question all come from these.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace xorboard::question {

/// Each is a bit, so that a row can name several.
enum FrontEnd : unsigned {
  kProgram = 1U << 0,
  kPython = 1U << 1,
  kJson = 1U << 2,
  kJavaScript = 1U << 3,  ///< JSON questions, and a few more for the package and the page
  kEveryFrontEnd = kProgram | kPython | kJson | kJavaScript,
};

/// Each is a bit, so that a row can name several.
enum CommandId : unsigned {
  kCount = 1U << 0,
  kNullity = 1U << 1,
  kSolve = 1U << 2,
  kApply = 1U << 3,
  kQuiet = 1U << 4,
  kGenerate = 1U << 5,
  kSurvey = 1U << 6,
  kCoinsSolve = 1U << 7,
  kCoinsCount = 1U << 8,
  kCoinsGrundy = 1U << 9,
  kCoinsBestMove = 1U << 10,
  kCoinsMove = 1U << 11,
  kCoinsPlay = 1U << 12,
  kCoinsTable = 1U << 13,
  kNim = 1U << 14,
  kManual = 1U << 15,
  kRead = 1U << 16,
  kMatrix = 1U << 17,
  kPlain = 1U << 18,  ///< any that takes only what every command takes
  kHeapsSolve = 1U << 19,
  kHeapsCount = 1U << 20,
  kHeapsTable = 1U << 21,
  kHeapsPeriod = 1U << 22,
  kHeapsPlay = 1U << 23,
  kHeapsMoves = 1U << 24,
  kHint = 1U << 25,
  kJudge = 1U << 26,
  kSum = 1U << 27,
  kGuess = 1U << 28,
  kExplain = 1U << 31,
};

struct Command {
  std::string_view name;  ///< "solve", "coins solve"
  CommandId id = kPlain;
  unsigned front_ends = kEveryFrontEnd;
};

[[nodiscard]] std::vector<const Command*> commands_of(FrontEnd front_end);

/// Throws InputError, with the nearest name, if `front_end` has no such command.
[[nodiscard]] const Command& find_command(std::string_view name, FrontEnd front_end);

enum class Kind {
  kSwitch,
  kNumber,      ///< from `least` to `most`, or one of the choices
  kRange,       ///< such a number, or A..B, which is held as one list of the two
  kEach,        ///< such a number, or a board with one for each light
  kLongNumber,  ///< from `least` up, of any width
  kSeconds,
  kBytes,
  kChoice,
  kWords,    ///< text that its command reads
  kParts,    ///< the same, or one list of its numbers
  kCounts,   ///< one number from 0 up or two, as text or a list; held as one list
  kSides,    ///< a number, a size as text, or a list of numbers
  kSizes,    ///< as text, or a list of the first and the last for each side
  kPlace,    ///< a button, as text or as an array of its row and its column
  kBoard,    ///< or one of the choices
  kEntries,  ///< a matrix, which may be sparse, or have names for its rows
  kLists,    ///< of lights
  kEdges,
  kCoins,
  kGame,
  kHeaps,  ///< the program takes them as one argument or several
  kHeapGame,
  kIntegers,  ///< a list or a grid, of either sign and any width
  kTexts,     ///< one text or more, each set by itself
};

/// What the front ends need to know of a kind. Its table is in values.cpp.
struct KindTraits {
  /// What a front end makes of a value that is no text: "scalar", "switch", "words", "texts",
  /// "ranges", "numbers", "lists", "edges", "coins", "array", "entries", "game" or "heap game".
  std::string_view form;
  /// Whether text is for one of the readers, and so may name a file.
  bool is_read = false;
  /// Each front end's own module of types defines these names.
  std::string_view python_type;
  std::string_view typescript_type;
};

[[nodiscard]] const KindTraits& traits_of(Kind kind);

/// How a value names the vertices of a graph that has labels.
enum class Labels {
  kNone,
  kAll,       ///< it has a value for each
  kSome,      ///< those that it leaves out are 0
  kOne,       ///< it is a press
  kSequence,  ///< it is presses in order
};

/// The headings of the help, in its order: what is most often wanted comes first.
enum class Group {
  kArguments,
  kLevels,
  kPuzzle,
  kCoinGame,
  kHeapGame,
  kAnswer,
  kSurvey,
  kWiring,
  kReading,
  kRunning,
};

/// Another parameter: given at all, or with this value.
struct Other {
  std::string_view name;
  std::string_view value;
};

struct Parameter {
  std::string_view name;
  Kind kind = Kind::kSwitch;
  std::string_view placeholder;  ///< for its value, in the help
  unsigned commands = 0;
  unsigned front_ends = kEveryFrontEnd;
  /// The program takes an argument by its place, and shows its placeholder for its name.
  enum Use { kFlag, kArgument, kOptionalArgument } use = kFlag;
  std::vector<std::string> choices;
  std::uint64_t least = 0;
  std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
  std::string_view by_default;  ///< as it would be typed
  /// Whether a key of a level may give it.
  bool of_a_level = false;
  Labels labels = Labels::kNone;
  /// It has no meaning with any of these, and none without one of those, for the `reason`.
  std::vector<Other> conflicts;
  std::vector<Other> needs;
  std::string_view reason;
  std::string help;
  Group group = Group::kArguments;  ///< set from the section of the table that holds the row
};

/// The rows that `command` takes in `front_end`, in the order of the help.
[[nodiscard]] std::vector<const Parameter*> parameters(const Command& command, FrontEnd front_end);

/// Null if there is none among those.
[[nodiscard]] const Parameter* find_parameter(std::string_view name, const Command& command,
                                              FrontEnd front_end);

/// Whether there is a parameter of this name, but in no command of `front_end`.
[[nodiscard]] bool is_foreign(std::string_view name, FrontEnd front_end);

}  // namespace xorboard::question
