#include "play/match.hpp"

#include <fmt/format.h>

#include <cctype>
#include <xorboard/error.hpp>
#include <xorboard/text.hpp>

#include <xorboard/support/names.hpp>
#include <xorboard/support/text_reader.hpp>
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

class Match {
 public:
  Match(Opponent& opponent, const Options& options, Output& out)
      : opponent_(opponent), out_(out), input_(Source::file("-"), options) {}

  void run() {
    show_help();
    for (bool changed = true;;) {
      if (changed) {
        opponent_.draw();
        if (!opponent_.has_move()) return out_.line("You have no move, so you lose.");
      }
      const auto line = ask();
      if (!line || *line == "quit" || *line == "exit" || *line == "q") return;
      const std::size_t before = rounds_;
      if (!obey(*line)) return;
      changed = rounds_ != before;
    }
  }

 private:
  void show_help() { out_.line(opponent_.help() + " Or type hint, undo or quit."); }

  /// The next line that is not blank, in lower case.
  std::optional<std::string> ask() {
    const bool person = os::is_terminal(os::Stream::kInput);
    while (true) {
      if (person) out_.write("> ");
      out_.flush();
      const auto line = input_.line();
      if (!line) {
        if (person) out_.line("");
        return {};
      }
      const std::size_t first = line->find_first_not_of(" \t");
      if (first == std::string_view::npos) continue;
      std::string text(line->substr(first, line->find_last_not_of(" \t") + 1 - first));
      for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
      return text;
    }
  }

  /// False once the game is over.
  bool obey(const std::string& line) {
    if (line == "hint") {
      out_.line("Hint: " + opponent_.hint().value_or("no move wins against perfect play."));
    } else if (line == "undo") {
      undo();
    } else if (line == "help" || line == "?") {
      show_help();
    } else if (line[0] >= 'a' && line[0] <= 'z') {
      out_.line(unknown_name("command", line, {"hint", "undo", "quit", "help"}));
    } else if (try_move(line)) {
      return reply();
    }
    return true;
  }

  void undo() {
    if (rounds_ == 0) return out_.line("There is nothing to undo.");
    out_.line("Your move and my reply are taken back.");
    opponent_.undo();
    opponent_.undo();
    --rounds_;
  }

  bool try_move(const std::string& line) {
    try {
      opponent_.play(line);
      return true;
    } catch (const Cancelled&) {
      throw;
    } catch (const Error& error) {
      Message reason = error.message();
      reason.place.reset();  // the person has just typed the one line
      out_.line(fmt::format("That move is illegal: {}.", reason.text()));
      return false;
    }
  }

  bool reply() {
    opponent_.draw();
    const auto move = opponent_.reply();
    out_.line(move ? "I " + *move : "I have no move, so you win.");
    ++rounds_;
    return move.has_value();
  }

  Opponent& opponent_;
  Output& out_;
  TextReader input_;
  std::size_t rounds_ = 0;  // of a move and its reply
};

}  // namespace

void play_match(Opponent& opponent, const Options& options, Output& out) {
  Match(opponent, options, out).run();
}

}  // namespace xorboard::cli
