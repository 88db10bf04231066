#include "framework/boards.hpp"

#include <unistd.h>

#include <algorithm>
#include <xorboard/error.hpp>

#include "framework/terminal.hpp"

namespace xorboard::cli {

std::string board_help() {
  return "Rows such as 010/111/010; a size such as 5x5, all lit; a file of text, CSV, JSON or PBM; "
         "or - for standard input. A digit is a value, . is off, and _ is a hole.";
}

std::vector<Flag> board_flags() {
  return {{"--lit", "MARK", "The mark that stands for 1, on a board of marks such as O and X."},
          {"--empty", "off|hole", "What an empty cell in a table stands for.", {"off", "hole"}}};
}

Flag each_flag() {
  return {"--each", "", "Take a file of boards, one a line, and print a line for each."};
}

BoardReader::BoardReader(Call& call) : call_(call) {
  if (call.has("--lit") && call.text("--lit").empty()) throw InputError("--lit needs a mark");
}

ReadOptions BoardReader::with_flags(ReadOptions how) const {
  how.lit = call_.text("--lit", how.lit);
  how.memory_in_use = memory_in_use_;
  if (const auto empty = call_.choice("--empty")) {
    how.empty = *empty == 0 ? Empty::kAsOff : Empty::kAsHole;
  }
  return how;
}

void BoardReader::take_note(const ParsedBoard& parsed) {
  for (const std::string& note : parsed.notes) complain("note: " + note);
  used_lit_ |= parsed.used_lit;
  used_empty_ |= parsed.used_empty;
}

ParsedBoard BoardReader::read(std::string_view name, const ReadOptions& how) {
  ParsedBoard parsed = read_board(call_.source(name), with_flags(how), call_.options());
  take_note(parsed);
  memory_in_use_ += parsed.memory;
  return parsed;
}

Status BoardReader::each(std::string_view name, const ReadOptions& how,
                         const std::function<Status(const ParsedBoard&)>& answer) {
  if (call_.format() != Format::kText && call_.format() != Format::kJson) {
    throw InputError("--each writes lines, so -o takes .txt or .json");
  }
  if (call_.has("-o") && call_.format() != Format::kJson) {
    call_.refuse("--json", "with --each and a file of text; name the file .json");
  }
  const Source source = call_.source(name);
  Output& out = call_.out();
  // Whoever feeds boards through a pipe may be waiting for the answers so far.
  Options options = call_.options();
  options.cancelled = [&] {
    call_.standard_output().flush();
    return interrupted();
  };
  BoardList boards(source, with_flags(how), options);
  const bool watched = is_terminal(STDOUT_FILENO);
  Status highest = kAnswered;
  for (bool more = true; more;) {
    std::optional<ParsedBoard> parsed;
    const auto fail = [&](const Error& error, Status status) {
      // A failure of the output is no fault of this board's, and ends the run.
      if (out.failed()) throw InputError(error.what());
      const std::string message = (parsed ? source.place(boards.line_number()) : "") + error.what();
      call_.standard_output().flush();
      complain(message);
      if (call_.format() == Format::kJson) {
        JsonWriter(out.sink()).begin_object().key("error").string(message).end_object();
      } else {
        out.line("error");
      }
      highest = std::max(highest, status);
    };
    try {
      parsed = boards.next();
      more = parsed.has_value();
      if (more) take_note(*parsed);
      if (more) highest = std::max(highest, answer(*parsed));
    } catch (const InputError& error) {
      fail(error, kBadInput);
    } catch (const LimitError& error) {
      fail(error, kPastLimit);
    }
    if (watched) call_.standard_output().flush();
    if (highest == kInterrupted) break;
  }
  if (boards.line_number() == 0 && highest == kAnswered) {
    complain("note: " + source.place() + "there are no boards");
  }
  return highest;
}

void BoardReader::note_unused_flags() const {
  if (call_.has("--lit") && !used_lit_) complain("note: --lit had no effect: no board has marks");
  if (call_.has("--empty") && !used_empty_) {
    complain("note: --empty had no effect: no board has an empty cell");
  }
}

}  // namespace xorboard::cli
