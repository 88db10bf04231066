#include "commands/coins_shared.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>
#include <xorboard/error.hpp>

#include "framework/long_numbers.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {

Flag game_flag() {
  Flag flag{"--game", "GAME",
            "A name or an expression, such as mock-turtles or 'run(1..3)*ruler'; `coins games` "
            "lists them. The default is connected."};
  for (const coins::CatalogueEntry& game : coins::games()) {
    if (game.name == game.example) flag.choices.push_back(game.name);
  }
  return flag;
}

coins::Game read_game(Call& call) {
  return coins::parse_game(call.has("--game") ? call.text("--game") : "connected", {},
                           call.options());
}

Positional position_argument() {
  return {
      "POSITION",
      "A board whose 1s are live: rows such as 011/101 or HTTH; a size such as 5x5 or 1x10, all "
      "live; a file; or - for standard input.",
      true};
}

std::vector<Flag> position_flags() {
  const std::vector<Flag> own = {
      game_flag(),
      {"--at", "COINS",
       "The live coins in place of POSITION, as in '3,4; 1..3,2..9', or a file with one a line."},
      {"--live", "H|T", "The live face. The default is T in connected, and else H.", {"H", "T"}}};
  return own + board_flags();
}

PositionReader::PositionReader(Call& call) : call_(call), game_(read_game(call)), boards_(call) {
  if (call.has("--at")) {
    for (const char* name : {"POSITION", "--each", "--live", "--lit", "--empty"}) {
      call.refuse(name, "with --at, which lists the live coins");
    }
  } else if (!call.has("POSITION")) {
    throw InputError("give a POSITION, such as 011/101 or 5x5, or list the live coins with --at");
  }
  how_.states = 2;
  const std::string lit = call.text("--lit");
  const int named = lit.size() == 1 ? std::toupper(static_cast<unsigned char>(lit[0])) : 0;
  const auto live = call.choice("--live");
  char face = live ? "HT"[*live] : game_.live_face();
  if (named == 'H' || named == 'T') {
    if (live && named != face) throw InputError("--live and --lit name different faces");
    face = static_cast<char>(named);
  }
  how_.face = face == 'H' ? Face::kHeads : Face::kTails;
}

void PositionReader::announce(const std::string& live) const {
  if (call_.has("--json")) return;
  const std::string faces = face() == 'H' ? "heads (H)" : "tails (T)";
  say(fmt::format("game: {}; live: {}", game_.name(), live.empty() ? faces + " or 1" : live));
}

coins::Position PositionReader::take(const ParsedBoard& parsed) {
  if (parsed.buttons) throw InputError("a game ID of Flip is a lights puzzle, not a coin position");
  used_face_ = used_face_ || parsed.used_face || parsed.used_lit;
  return parsed.board;
}

void PositionReader::note_unused_flags() const {
  boards_.note_unused_flags();
  if (call_.has("--live") && !used_face_)
    complain("note: --live had no effect: no board has H or T");
}

coins::Position PositionReader::read() {
  if (call_.has("--at")) {
    auto parsed = coins::read_coins(call_.source("--at"), game_.dimensions(), call_.options());
    for (const std::string& note : parsed.notes) complain("note: " + note);
    announce("the listed coins");
    return std::move(parsed.coins);
  }
  const ParsedBoard parsed = boards_.read("POSITION", how_);
  coins::Position position = take(parsed);
  note_unused_flags();
  announce(parsed.used_lit ? quote(call_.text("--lit")) : "");
  return position;
}

Status PositionReader::each(const std::function<void(const coins::Position&)>& answer) {
  announce("");
  const Status status = boards_.each("POSITION", how_, [&](const ParsedBoard& parsed) {
    answer(take(parsed));
    return kAnswered;
  });
  note_unused_flags();
  return status;
}

std::string digits(const Natural& number, const Options& options) {
  const auto words = number.words();
  if (words.size() < 64) return to_string(number);
  prepare_long_decimal(std::log10(2) * static_cast<double>(number.bit_width()), "the number",
                       "--json gives the rest of the answer without it", options);
  mpz_class value;
  mpz_import(value.get_mpz_t(), words.size(), -1, sizeof(words[0]), 0, 0, words.data());
  return value.get_str();
}

void write_natural(JsonWriter& json, const Natural& number, const Options& options) {
  // A digit holds fewer than 4 bits.
  const std::string text = number.bit_width() <= 4 * kMaxJsonDigits ? digits(number, options) : "";
  if (text.empty() || text.size() > kMaxJsonDigits) {
    json.null();
  } else {
    json.string(text);
  }
}

std::string describe(const coins::Move& move, const Options& options) {
  // A product of many rows by many columns is too long to spell out box by box.
  constexpr double kMostBoxes = 1e6;
  const auto is_long = [&](const coins::Move::Product& run) {
    double boxes = 1;
    double ranges = 0;
    for (const auto& side : run) {
      boxes *= static_cast<double>(side.size());
      ranges += static_cast<double>(side.size());
    }
    return boxes > std::max(kMostBoxes, ranges);
  };
  if (std::none_of(move.runs.begin(), move.runs.end(), is_long)) {
    return to_string(boxes_of(move, options));
  }
  std::string text;
  for (const coins::Move::Product& run : move.runs) {
    const char* joint = text.empty() ? "" : "; ";
    for (const auto& side : run) {
      text += fmt::format("{}{{{}}}", std::exchange(joint, " x "),
                          to_string(boxes_of(coins::Move{.runs = {{side}}}, options)));
    }
  }
  return text;
}

}  // namespace xorboard::cli
