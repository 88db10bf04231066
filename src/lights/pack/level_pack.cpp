#include <algorithm>
#include <list>

#include "lights/answers/checked.hpp"
#include "lights/answers/proof.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/pack/press_table.hpp"
#include "xorboard/error.hpp"
#include "xorboard/lights.hpp"

namespace xorboard {
namespace {

using namespace lights;

constexpr std::size_t kMostShapes = 16;
/// Past this, what is shared would be large, and saves little.
constexpr double kMostSharedCells = 1e6;

}  // namespace

class LevelPack::Shapes {
  /// What the boards of one size with the same holes have in common.
  struct Shape {
    BitGrid holes;
    bool studied = false;
    Problem problem;
    Count count;          // of a board that can be solved
    bool shared = false;  // whether its invariants are few enough to list
    std::vector<ValueGrid> invariants;
    bool studied_solutions = false;
    std::optional<Shortener> shortener;
    std::optional<PressTable> table;
  };

 public:
  Shapes(Puzzle puzzle, Options options)
      : puzzle_(std::move(puzzle)), options_(std::move(options)) {}

  Count count(const Board& board) {
    Job job(options_);
    const Shape* shape = shared_shape(board, job);
    if (shape == nullptr) return xorboard::count(puzzle_, options_);
    return count_of(*shape, simplest_proof(shape->invariants, shape->problem.target) == nullptr);
  }

  Solution solve(const Board& board) {
    Job job(options_);
    Shape* shape = shared_shape(board, job);
    if (shape == nullptr) return xorboard::solve(puzzle_, options_);
    const Problem& problem = shape->problem;
    const auto memory = job.reserve(check_bytes(problem), "solving this board");
    if (const ValueGrid* proof = simplest_proof(shape->invariants, problem.target)) {
      return checked_proof(puzzle_, problem, count_of(*shape, false), *proof, job);
    }
    if (!shape->studied_solutions) study_solutions(*shape, job);
    if (!shape->shortener) return xorboard::solve(puzzle_, options_);
    ValueGrid presses = shape->table ? shape->table->solution(problem)
                                     : Solutions(problem, Need::kPatterns, job).solution();
    const Shortened shortened = shape->shortener->shorten(presses, Deadline(), job);
    if (shortened.interrupted && !options_.fewest) throw Cancelled();
    return checked_solution(puzzle_, problem, shape->count, std::move(presses), shortened, job);
  }

 private:
  static Count count_of(const Shape& shape, bool solvable) {
    if (solvable) return shape.count;
    return {.nullity = shape.count.nullity, .method = shape.count.method};
  }

  /// Sets the puzzle's board, and gives its shape with the board's target, or null if nothing is
  /// shared. A shape is studied at its second board, so that a pack of all different ones costs no
  /// more than single calls.
  Shape* shared_shape(const Board& board, Job& job) {
    puzzle_.board = board;
    const double cells = static_cast<double>(board.rows()) * static_cast<double>(board.cols());
    if (!options_.method.empty() || cells > kMostSharedCells) return nullptr;
    const auto planes = BoardPlanes::of(board);
    const auto known = std::ranges::find(shapes_, planes->holes, &Shape::holes);
    if (known == shapes_.end()) {
      if (shapes_.size() == kMostShapes) shapes_.pop_back();
      shapes_.emplace_front().holes = planes->holes;
      return nullptr;
    }
    shapes_.splice(shapes_.begin(), shapes_, known);
    Shape& shape = shapes_.front();
    if (!shape.studied) study(shape, job);
    if (!shape.shared) return nullptr;
    shape.problem.target = target_values(puzzle_, shape.problem.no_light);
    return &shape;
  }

  void study(Shape& shape, Job& job) const {
    Job::Reservation memory(job);
    shape.problem = make_problem(puzzle_, memory);
    const Solutions solutions(shape.problem, Need::kCount, job);
    shape.count = solutions.count();
    shape.count.solvable = true;
    shape.count.factors = solutions.quiet_factors();
    if (auto invariants = list_invariants(shape.problem, job)) {
      shape.invariants = std::move(*invariants);
      shape.shared = true;
    }
    shape.studied = true;
  }

  /// Only the fewest presses are the same whichever way they are found.
  static void study_solutions(Shape& shape, Job& job) {
    const Solutions solutions(shape.problem, Need::kPatterns, job);
    if (always_shortened(shape.problem, solutions)) {
      Job::Reservation memory(job);
      shape.shortener.emplace(shape.problem, solutions, Deadline(), job, memory);
      if (PressTable::suits(shape.problem)) shape.table.emplace(shape.problem, job);
    }
    shape.studied_solutions = true;
  }

  Puzzle puzzle_;
  Options options_;
  std::list<Shape> shapes_;  // the latest used first
};

LevelPack::LevelPack(Puzzle puzzle, Options options)
    : shapes_(std::make_unique<Shapes>(std::move(puzzle), std::move(options))) {}
LevelPack::LevelPack(LevelPack&& other) noexcept = default;
LevelPack& LevelPack::operator=(LevelPack&& other) noexcept = default;
LevelPack::~LevelPack() = default;

Count LevelPack::count(const Board& board) { return shapes_->count(board); }
Solution LevelPack::solve(const Board& board) { return shapes_->solve(board); }

}  // namespace xorboard
