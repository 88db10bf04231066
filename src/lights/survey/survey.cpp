#include "xorboard/survey.hpp"

#include <algorithm>

#include "lights/survey/batch.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using Take = std::function<void(std::span<const SurveyRow>)>;

/// Sizes share work within a batch. This many hold a table of 512×512, in some 20 MB.
constexpr std::uint64_t kBatchSizes = 1 << 18;
/// A row with its factors, and the most of them that are given at once.
constexpr double kRowBytes = sizeof(SurveyRow) + 4 * sizeof(Factor);
constexpr std::uint64_t kRowsAtOnce = 4096;

/// Finished rows wait this long at most for others to be given with.
constexpr std::chrono::milliseconds kGatherPeriod(20);

Puzzle puzzle_of(const Survey& request, const SurveyRow& row, const Options& options) {
  Puzzle puzzle{.rule = request.rule, .states = request.states, .wrap = request.wrap};
  puzzle.layers = row.layers;
  const auto rows = std::min(Exponent{row.rows} * row.layers.value_or(1), Exponent{kMaxSide} + 1);
  puzzle.board = request.wrap == Wrap::kCube ? cube_net(row.rows, options)
                                             : Board(static_cast<std::uint64_t>(rows), row.cols, 1);
  return puzzle;
}

bool has_triangles(const Survey& request) {
  const auto* stencil = std::get_if<Stencil>(&request.rule);
  return stencil != nullptr && stencil->alternates;
}

/// Whether the sizes are parts of one grid, and so can share their work.
bool is_flat(const Survey& request) {
  return !request.solid && request.wrap != Wrap::kCube && !has_triangles(request);
}

/// Refuses at once what the first size alone would not show.
void check_shapes(const Survey& request) {
  const auto& [rows, cols] = request.sizes;
  const Wrap wrap = request.wrap;
  if (cols && (request.solid || wrap == Wrap::kCube)) {
    throw InputError("with " + (request.solid ? mention("solid") : mention("wrap", "cube")) +
                     " the sizes are the sides of cubes, such as 1..60");
  }
  if (wrap == Wrap::kAll && !request.solid)
    throw InputError(mention("wrap", "all") + " has no meaning without " + mention("solid"));
  const auto varies_around = [&](const Sides& sides, Wrap way) {
    return sides.first != sides.last && (wrap == way || wrap == Wrap::kBoth);
  };
  if (has_triangles(request) && (varies_around(rows, Wrap::kVertical) ||
                                 varies_around(cols.value_or(rows), Wrap::kHorizontal))) {
    throw InputError(about("wrap") +
                     "triangles wrap only around an even side, so fix that side, as in 1..50x6");
  }
}

void find_fewest(const Puzzle& puzzle, SurveyRow& row, const Options& search) {
  Solution solution = solve(puzzle, search);
  if (solution.interrupted) throw Cancelled();
  row.count = std::move(solution.count);
  if (!row.count.solvable) return;
  if (solution.optimal) row.fewest = solution.total;
  row.lower_bound = solution.lower_bound;
  row.upper_bound = solution.total;
}

/// One size at a time, so that each has every thread, and each search the whole time limit.
void survey_singly(const Survey& request, const Take& take, const Options& options) {
  const std::uint64_t length = survey_length(request);
  std::uint64_t index = 0;
  const auto fraction = [&] { return static_cast<double>(index) / static_cast<double>(length); };
  Options own = options;
  own.fewest = request.fewest;
  if (options.progress) {
    own.progress = [&](const Progress&) { options.progress({"surveying", fraction()}); };
  }
  for (Job job(options); index < length; ++index) {
    const auto [rows, cols] = survey_size(request, index);
    SurveyRow row{rows, cols};
    if (request.solid) row.layers = rows;
    const Puzzle puzzle = puzzle_of(request, row, own);
    if (request.fewest) {
      find_fewest(puzzle, row, own);
    } else {
      row.count = count(puzzle, own);
    }
    row.count.method.clear();
    take({&row, 1});
    job.report("surveying", fraction());
  }
}

void run_survey(const Survey& request, const Take& take, Job& job) {
  const std::uint64_t length = survey_length(request);
  if (!std::holds_alternative<Stencil>(request.rule) &&
      !std::holds_alternative<Cross>(request.rule)) {
    throw InputError("a survey needs a rule for any size: a stencil or cross");
  }
  check_shapes(request);
  if (!is_flat(request)) return survey_singly(request, take, job.options());
  Job::Reservation memory(job);
  const lights::Problem model = lights::make_problem(puzzle_of(request, {1, 1}, {}), memory);
  if (request.fewest) return survey_singly(request, take, job.options());

  lights::SizeCounter counter(model, job);
  const auto bytes = [&](std::uint64_t sizes) {
    return counter.size_bytes() * static_cast<double>(sizes) +
           kRowBytes * static_cast<double>(std::min(sizes, kRowsAtOnce));
  };
  std::uint64_t batch = std::min(length, kBatchSizes);
  while (batch > 1 && !job.has_room(4 * bytes(batch))) batch /= 2;
  memory.add(bytes(batch), "the survey");
  Job::Phase phase(job, "surveying");
  std::vector<lights::SizeCounter::Size> sizes;
  std::vector<SurveyRow> rows;
  sizes.reserve(batch);
  for (std::uint64_t first = 0; first < length; first += batch) {
    sizes.clear();
    for (std::uint64_t i = first; i < std::min(length, first + batch); ++i) {
      const auto [down, across] = survey_size(request, i);
      sizes.push_back({down, across});
    }
    std::size_t given = 0;
    std::chrono::steady_clock::time_point due;
    const auto here = static_cast<double>(sizes.size());
    counter.count(sizes, static_cast<double>(length - first) / here, [&](auto reached) {
      const std::size_t ready = reached.ready;
      const auto now = std::chrono::steady_clock::now();
      if (ready > given && (now >= due || ready == sizes.size())) {
        while (given < ready) {
          for (rows.clear(); given < ready && rows.size() < kRowsAtOnce; ++given)
            rows.push_back({sizes[given].rows, sizes[given].cols, counter.count_of(given)});
          take(rows);
        }
        due = now + kGatherPeriod;
      }
      phase.report((static_cast<double>(first) + here * reached.share) /
                   static_cast<double>(length));
    });
  }
}

}  // namespace

void stream_survey(const Survey& request, const Take& take, const Options& options) {
  Job job(options);
  run_survey(request, take, job);
}

std::vector<SurveyRow> survey(const Survey& request, const Options& options) {
  Job job(options);
  const std::uint64_t length = survey_length(request);
  const auto memory = job.reserve(kRowBytes * static_cast<double>(length), "the survey's table",
                                  "take it in shards");
  std::vector<SurveyRow> table;
  table.reserve(length);
  run_survey(
      request,
      [&](std::span<const SurveyRow> rows) { table.insert(table.end(), rows.begin(), rows.end()); },
      job);
  return table;
}

}  // namespace xorboard
