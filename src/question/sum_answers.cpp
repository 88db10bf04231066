// From a request to the parts of a sum, each GAME:POSITION.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "heaps/games.hpp"
#include "io/games/game_graph.hpp"
#include "question/state.hpp"
#include "sums/part.hpp"

namespace xorboard::question {
namespace {

/// The readers' messages may end with a clause about a flag that `sum` does not take.
void drop_foreign_advice(Message& words) {
  const auto flag = std::ranges::find_if(words.parts, [](const Message::Part& part) {
    return part.parameter == "matrix" || part.parameter == "each";
  });
  if (flag == words.parts.begin() || flag == words.parts.end()) return;
  words.parts.erase(flag, words.parts.end());
  std::string& last = words.parts.back().text;
  last = last.substr(0, last.rfind(';'));
}

class PartReader {
 public:
  PartReader(State& state, Job& job) : state_(state), job_(job) {}

  std::unique_ptr<sums::Part> read(std::string_view typed) {
    // What stands in brackets may be a path or a graph, with colons of its own.
    const std::size_t open = typed.find_first_of("(:");
    std::size_t colon = open;
    while (colon != io::kNowhere && (typed[colon] != ':' || !io::is_closed(typed.substr(0, colon))))
      colon = typed.find(':', colon + 1);
    if (colon == io::kNowhere) throw InputError("a part is GAME:POSITION, as in kayles:9,4");
    const std::string_view game = io::trim(typed.substr(0, colon));
    const std::string position(io::trim(typed.substr(colon + 1)));
    std::string name(io::trim(game.substr(0, open)));
    std::ranges::transform(name, name.begin(), io::to_lower);

    if (name == "coins") return read_coins(argument_of(game, "coins(ruler)"), position);
    if (name == "dag") return dag_part(read_graph(game, position, true), job_);
    if (name == "hackenbush") return hackenbush_part(read_graph(game, position, false), job_);
    if (name != "wythoff" && name != "staircase") {
      std::vector<std::string> known = heaps::game_names();
      known.insert(known.end(), {"wythoff", "staircase", "coins", "dag", "hackenbush"});
      if (!io::is_among(name, known)) throw InputError(unknown_name("game", name, known));
      return sums::heap_part(heaps::parse_game(game), read_sizes(position), job_);
    }
    if (open != colon) throw InputError(name + " takes nothing in brackets");
    heaps::Heaps sizes = read_sizes(position);
    if (name == "staircase") return sums::staircase_part(std::move(sizes), job_);
    if (sizes.size() != 2) throw InputError("Wythoff's game has two heaps, as in wythoff:4,7");
    return sums::wythoff_part(sizes[0], sizes[1], job_);
  }

  [[nodiscard]] bool met_graph() const { return met_graph_; }

 private:
  static std::string argument_of(std::string_view game, std::string_view usage) {
    const std::size_t open = game.find('(');
    if (open != io::kNowhere && game.ends_with(')')) {
      const std::string_view inside = io::trim(game.substr(open + 1, game.size() - open - 2));
      if (!inside.empty()) return std::string(inside);
    }
    throw InputError(fmt::format("this game is written as in {}", usage));
  }

  Source source_of(const std::string& typed) { return state_.reader.source("board", typed); }

  heaps::Heaps read_sizes(const std::string& position) {
    io::Document file(source_of(position), job_, io::kList, {.adjustable = false});
    heaps::Heaps sizes = io::parse_heaps(file.page);
    state_.reader.pass_on("board", file.page.take_notes());
    return sizes;
  }

  std::unique_ptr<sums::Part> read_coins(const std::string& expression,
                                         const std::string& position) {
    const coins::Game game = parse_coin_game(state_, expression);
    ReadSettings how = settings_for_coins(game, game.live_face());
    how.skip.adjustable = false;
    ParsedBoard parsed = io::read_board_with(source_of(position), how, job_.options());
    refuse_flip(parsed);
    state_.reader.pass_on("board", parsed.note_details);
    const char* faces = game.live_face() == 'H' ? "TH" : "HT";
    return sums::coin_part(game, std::move(parsed.board), parsed.used_face ? faces : "01", job_);
  }

  sums::MarkedGraph read_graph(std::string_view game, const std::string& marked, bool directed) {
    met_graph_ = true;
    const Source source = source_of(argument_of(game, directed ? "dag(FILE)" : "hackenbush(FILE)"));
    const ListOptions how{.base = state_.reader.base(),
                          .directed = directed,
                          .skip = state_.reader.skip_for("board"),
                          .multigraph = !directed};
    io::Document file(source, job_, io::kGraph, how.skip);
    sums::MarkedGraph graph = io::parse_game_graph(file, how, marked);
    state_.reader.pass_on("board", file.page.take_notes());
    return graph;
  }

  State& state_;
  Job& job_;
  bool met_graph_ = false;
};

}  // namespace

Answer answer_sum(State& state) {
  const Request& request = state.request;
  static_cast<void>(request.value("board"));  // which has no default
  Job job(request.options());
  PartReader reader(state, job);
  sums::Parts parts;
  for (const std::string& typed : request.texts("board")) {
    try {
      parts.push_back(reader.read(typed));
    } catch (const InputError& error) {
      Message words = error.message();
      drop_foreign_advice(words);
      // A column in text that was typed would count from the position, and not from the part.
      if (words.place && !words.place->source.empty()) throw InputError(about("board") + words);
      words.place.reset();
      throw InputError(about("board") + fmt::format("in the part {}: ", quote(typed)) + words);
    }
  }
  for (const char* name : {"skip", "base"}) {
    if (!reader.met_graph()) request.refuse(name, "where no part has a graph");
  }
  return sums::solve(parts, play_of(request), false, job);
}

}  // namespace xorboard::question
