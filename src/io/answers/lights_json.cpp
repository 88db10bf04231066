#include <cmath>

#include "xorboard/answers.hpp"
#include "xorboard/json.hpp"

namespace xorboard {
namespace {

/// A number in base 10^9, lowest digit first. Those that JSON holds are small enough for the
/// schoolbook product, which keeps a big-number library out of the engine.
using Decimal = std::vector<std::uint32_t>;
constexpr std::uint64_t kBase = 1'000'000'000;

Decimal product(const Decimal& a, const Decimal& b) {
  Decimal result(a.size() + b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < b.size(); ++j) {
      carry += result[i + j] + std::uint64_t{a[i]} * b[j];
      result[i + j] = carry % kBase;
      carry /= kBase;
    }
    result[i + b.size()] = carry;
  }
  while (result.size() > 1 && result.back() == 0) result.pop_back();
  return result;
}

void write_count(JsonWriter& json, const Count& count, const JsonOptions& options) {
  json.key("solvable").boolean(count.solvable).key("count");
  const auto digits =
      options.modulus ? std::to_string(residue(count, *options.modulus)) : decimal(count);
  digits ? json.string(*digits) : json.null();
  json.key("factors");
  if (count.solvable) {
    json.begin_array();
    for (const Factor& factor : count.factors) {
      json.begin_array().integer(factor.prime).integer(factor.exponent).end_array();
    }
    json.end_array();
  } else {
    json.null();
  }
  json.key("nullity");
  count.nullity ? json.integer(*count.nullity) : json.null();
  json.key("method").string(count.method);
}

void write_presses(JsonWriter& json, const Puzzle& puzzle, const Board& presses) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const bool flat =
      buttons != nullptr ? !buttons->on_cells : std::holds_alternative<Graph>(puzzle.rule);
  flat ? json.cells(presses, "0") : json.rows(presses, "0");
}

}  // namespace

std::optional<std::string> decimal(const Count& count) {
  if (!count.solvable) return "0";
  double digits = 0;
  for (const Factor& factor : count.factors) {
    digits += static_cast<double>(factor.exponent) * std::log10(factor.prime);
  }
  if (digits < 19) return std::to_string(residue(count, ~std::uint64_t{0}));
  if (digits > kMaxJsonDigits + 1) return std::nullopt;
  Decimal number = {1};
  for (int bit = 20; bit >= 0; --bit) {
    number = product(number, number);
    for (const Factor& factor : count.factors) {
      if ((factor.exponent >> bit & 1) != 0) number = product({factor.prime}, number);
    }
  }
  std::string text = std::to_string(number.back());
  for (std::size_t i = number.size() - 1; i-- > 0;) {
    text += std::to_string(kBase + number[i]).substr(1);
  }
  if (text.size() > kMaxJsonDigits) return std::nullopt;
  return text;
}

void write_json(const Count& count, const Sink& sink, const JsonOptions& options) {
  JsonWriter json(sink);
  write_count(json.begin_object(), count, options);
  json.end_object();
}

void write_json(const Puzzle& puzzle, const Solution& solution, const Sink& sink,
                const JsonOptions& options) {
  JsonWriter json(sink);
  write_count(json.begin_object(), solution.count, options);
  if (solution.count.solvable) {
    if (options.presses) write_presses(json.key("presses"), puzzle, solution.presses);
    json.key("total").integer(solution.total).key("optimal").boolean(solution.optimal);
    json.key("lower_bound").integer(solution.lower_bound).key("proof").null();
  } else {
    if (options.presses) json.key("presses").null();
    json.key("total").null().key("optimal").boolean(false).key("lower_bound").null();
    json.key("proof").rows(solution.proof, "0");
  }
  json.end_object();
}

void write_json(const Applied& applied, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_object().key("board").rows(applied.board).key("solved").boolean(applied.solved);
  json.end_object();
}

void write_json(const Puzzle& puzzle, const std::vector<Board>& patterns, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_object().key("patterns").begin_array();
  for (const Board& pattern : patterns) write_presses(json, puzzle, pattern);
  json.end_array().end_object();
}

void write_json(const Puzzle& puzzle, const LevelRequest& request, const std::vector<Level>& levels,
                const Sink& sink) {
  JsonWriter json(sink);
  json.begin_object().key("levels").begin_array();
  bool optimal = true;
  for (const Level& level : levels) {
    write_presses(json.begin_object().key("board").rows(level.board).key("presses"), puzzle,
                  level.presses);
    json.key("total").integer(level.total);
    if (request.hardest) json.key("optimal").boolean(level.optimal);
    json.end_object();
    optimal = optimal && level.optimal;
  }
  json.end_array();
  if (request.hardest) json.key("optimal").boolean(optimal);
  json.end_object();
}

}  // namespace xorboard
