// The laws of anyone's numbers, and of a survey.
#include "coins/positions/region.hpp"
#include "io/lists/value_lists.hpp"
#include "laws/guess.hpp"
#include "lights/survey/reach.hpp"
#include "question/arrays.hpp"
#include "question/state.hpp"
#include "xorboard/support/long_numbers.hpp"

namespace xorboard::question {
namespace {

/// As indices from the first place. Text names places by their numbers, and so do a program's own
/// lists if it gives a base.
coins::CoinList read_places(State& state, const laws::Values& values) {
  const Value& value = state.request.value("at");
  const std::size_t dimensions = values.rows > 0 ? 2 : 1;
  const auto first = static_cast<std::uint64_t>(values.first);
  const auto* listed = std::get_if<coins::CoinList>(&value);
  if (listed == nullptr) {
    return state.reader.list("at", state.reader.source("at", value), [&](io::Page& page) {
      return io::parse_coins(page, dimensions,
                             {first, "place", "table", "a place, or a range such as 2..9"});
    });
  }
  if (listed->size() > 0 && listed->dimensions() != dimensions)
    throw InputError("each place in " + mention("at") +
                     (dimensions == 1 ? " is one number" : " is a row and a column"));
  const std::uint64_t shift = state.request.has("base") ? first : 0;
  coins::CoinList places;
  for (std::size_t i = 0; i < listed->size(); ++i) {
    std::vector<coins::Range> box;
    for (const coins::Range side : (*listed)[i]) {
      if (side.first < shift)
        throw InputError(mention("at") + " holds a 0, with " + mention("base", "1"));
      box.push_back({side.first - shift, side.last - shift});
    }
    places.add_box(box);
  }
  return places;
}

laws::Integer term_of(const SurveyRow& row, const SurveyPlan& plan, bool by_nullity) {
  constexpr Exponent kLargestExponent = 1 << 16;
  if (by_nullity) return laws::Integer(natural_of(row.count.nullity.value_or(0)));
  if (!row.count.solvable) return plan.counts || !plan.survey.fewest ? 0 : -1;
  if (plan.survey.fewest && !plan.counts) {
    if (row.fewest) return laws::Integer(Natural(*row.fewest));
    throw LimitError(mention("guess") + " needs every size's fewest presses; try a longer " +
                     mention("time_limit"));
  }
  Natural count = 1;
  for (const auto& [prime, exponent] : row.count.factors) {
    if (exponent > kLargestExponent)
      throw LimitError("these counts are too long for " + mention("guess"));
    count = count * power(prime, static_cast<std::uint64_t>(exponent));
  }
  return laws::Integer(count);
}

}  // namespace

Answer answer_guess(State& state) {
  const Request& request = state.request;
  const Skip skip = state.reader.skip_for("board");
  Job job(request.options());
  const Value& given = request.value("board");
  const io::ParsedValues parsed = blaming("board", [&] {
    if (const Array* array = array_in(&given)) {
      require_order(*array, "board");
      return io::values_of_rows(numbers_of(*array, "board"), size_of(*array, "board").rows,
                                skip.lines == 0U);
    }
    const Source source = state.reader.source("board", given);
    io::Document file(source, job, io::kPresses, skip);  // which lets an object through
    io::ParsedValues read = io::parse_values(file.page, skip.lines == 0U);
    state.reader.pass_on("board", file.page.take_notes());
    return read;
  });
  if (parsed.labels_from_zero && !parsed.first && !request.has("base")) {
    throw InputError(about("board") + "these labels count from 0, and places from 1; set " +
                     mention("base", "0") + " to follow the labels, or else " +
                     mention("base", "1"));
  }
  const std::uint64_t first = parsed.first.value_or(state.reader.base().value_or(1));
  if (first != state.reader.base().value_or(first))
    request.refuse("base", "with a b-file that starts at " + std::to_string(first));
  const std::uint64_t size = parsed.values.size();
  const laws::Values values{.rows = parsed.rows,
                            .cols = size / std::max<std::uint64_t>(parsed.rows, 1),
                            .at = [&](std::uint64_t index) { return parsed.values[index]; },
                            .asked = size,
                            .first = static_cast<laws::Small>(first)};
  const coins::CoinList places = request.has("at") ? read_places(state, values) : coins::CoinList();
  auto memory = job.reserve(sizeof(laws::Integer) * static_cast<double>(size), "the values");
  const std::optional<laws::Guess> guess = laws::guess(values, job);

  Guessed found{guess ? std::optional(guess->law) : std::nullopt};
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::vector<coins::Side> box = coins::block_of_box(places[i]);
    memory.add(128 * coins::coins_in(box), "the list of the law's values");
    coins::for_each_coin(box, [&](coins::Place index) {
      job.poll();
      const auto place = [&](std::uint64_t at) {
        return values.first + static_cast<laws::Small>(at);
      };
      const auto value =
          guess ? guess->value({index.size() > 1 ? place(index[0]) : 0, place(index.back())})
                : std::nullopt;
      const auto digits = value ? short_decimal(value->size()) : std::nullopt;
      memory.add(static_cast<double>(digits.value_or("").size()), "the list of the law's values");
      found.values.push_back(digits && value && value->small() < 0 ? "-" + *digits : digits);
      return true;
    });
  }
  return found;
}

std::optional<coins::Law> law_of_survey(const SurveyPlan& plan, const Request& request) {
  constexpr std::uint64_t kLongestChecked = 4096;  // bits of a count that was not asked for
  Survey longer = plan.survey;
  SurveySizes& sizes = longer.sizes;
  const bool across = sizes.cols && sizes.rows.first == sizes.rows.last;
  if (sizes.cols && !across && sizes.cols->first != sizes.cols->last)
    throw InputError(mention("guess") +
                     " takes squares, or sizes with one side fixed, as in 3x1..200");
  const bool by_nullity =
      plan.has_nullity && !plan.counts && (!longer.fewest || request.text("value") == "nullity");
  longer.fewest = longer.fewest && !by_nullity && !plan.counts;
  const std::uint64_t asked = survey_length(longer);
  Options options = request.options();
  options.method.clear();
  Job job(options);
  Sides& sides = across ? *sizes.cols : sizes.rows;
  sides.last = lights::survey_reach(longer, across, job);
  auto memory = job.reserve(2 * sizeof(laws::Integer) * static_cast<double>(survey_length(longer)),
                            "looking for a law");
  std::vector<laws::Integer> terms;
  stream_survey(
      longer,
      [&](std::span<const SurveyRow> rows) {
        for (const SurveyRow& row : rows) {
          if (terms.size() >= asked && terms.back().size().bit_width() > kLongestChecked) return;
          terms.push_back(term_of(row, plan, by_nullity));
          memory.add(static_cast<double>(terms.back().size().words().size_bytes()),
                     "looking for a law");
        }
      },
      options);
  const laws::Values values{0,     terms.size(), [&](std::uint64_t index) { return terms[index]; },
                            asked, "side",       static_cast<laws::Small>(sides.first)};
  const std::optional<laws::Guess> guess = laws::guess(values, job);
  return guess ? std::optional(guess->law) : std::nullopt;
}

}  // namespace xorboard::question
