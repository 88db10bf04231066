#include "lights/survey/batch.hpp"

#include <algorithm>
#include <utility>

#include "lights/joining.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

/// In estimated nanoseconds: a task long enough to hide the cost of starting it, and one so long
/// that other threads, and the rows that wait to be saved, should not wait for more of it.
constexpr double kShortTask = 1e5;
constexpr double kLongTask = 5e7;

/// A sweep is kept once it is this many times as long as wide, since only the narrow strips of a
/// table are, and their sweeps are small.
constexpr std::uint64_t kKeptFrom = 64;

}  // namespace

SizeCounter::SizeCounter(const Problem& model, Job& job)
    : job_(job),
      modulus_(model.modulus()),
      powers_(prime_powers(model.modulus())),
      symmetric_(is_own_transpose(model.wiring)) {
  for (const PrimePower& power : powers_) parts_.push_back(modulo(model, power.value));
}

Problem SizeCounter::problem_of(std::size_t part, const Shape& shape) const {
  const Problem& model = parts_[part];
  const BitGrid none(shape.length, shape.width);
  return {shape.turned ? transposed(model.wiring) : model.wiring, none, none,
          ValueGrid(shape.length, shape.width, model.modulus(), model.target.get(0))};
}

void SizeCounter::plan(std::span<const Shape> group, std::vector<Task>& tasks) {
  const Shape& middle = group[group.size() / 2];
  double alone = 0;
  Sweep::Cost shared;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const Problem problem = problem_of(part, middle);
    alone += choose_method(problem, Need::kCount, job_.options().method)
                 .cost(problem, Need::kCount)
                 .value_or(0);
    if (const auto cost = Sweep::cost(problem)) {
      shared = {shared.step + cost->step, shared.close + cost->close};
    }
  }
  Sweeps state = std::move(kept_[{middle.turned, middle.width}]);
  if (!state.empty() && state[0]->length() > group.front().length) state.clear();
  const auto steps =
      static_cast<double>(group.back().length - (state.empty() ? 0 : state[0]->length()));
  double sizes = 1;
  for (std::size_t i = 1; i < group.size(); ++i) sizes += group[i].length != group[i - 1].length;
  const bool sweeps = job_.options().method.empty() && shared.close > 0 &&
                      steps * shared.step + sizes * shared.close < sizes * alone;

  // Each task's sweep starts anew, so it must close enough lengths to make up for that.
  const double budget =
      sweeps ? std::max(kLongTask, 4 * static_cast<double>(group.back().length) * shared.step)
             : kShortTask;
  const auto each = static_cast<std::size_t>(std::min(
      1 + budget / (sweeps ? shared.close : alone + 1), static_cast<double>(group.size())));
  const double cost_each = (sweeps ? steps * shared.step + sizes * shared.close : sizes * alone) /
                           static_cast<double>(group.size());
  while (!group.empty()) {
    std::size_t taken = std::min(each, group.size());
    if (taken < group.size() && group[taken].length == group[taken - 1].length) ++taken;
    Task& task = tasks.emplace_back(Task{group.first(taken), sweeps, group[0].row, cost_each});
    task.state = std::exchange(state, {});
    for (const Shape& shape : task.shapes) task.first_row = std::min(task.first_row, shape.row);
    group = group.subspan(taken);
  }
}

void SizeCounter::run(Task& task, const std::function<void()>& stepped) {
  Sweeps sweeps = std::move(task.state);
  const Shape* before = nullptr;
  for (const Shape& shape : task.shapes) {
    if (done_[shape.row]) continue;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      Tally& tally = tallies_[shape.row * parts_.size() + part];
      if (before != nullptr && before->length == shape.length) {
        tally = tallies_[before->row * parts_.size() + part];
      } else if (task.sweeps) {
        if (part == sweeps.size())
          sweeps.push_back(std::make_unique<Sweep>(problem_of(part, shape), job_));
        tally = sweeps[part]->tally(shape.length);
      } else {
        const Problem problem = problem_of(part, shape);
        tally = choose_method(problem, Need::kCount, job_.options().method).count(problem, job_);
      }
    }
    done_[shape.row] = true;
    cost_done_ += static_cast<std::uint64_t>(std::min(task.cost_each, 1e13));
    before = &shape;
    stepped();
  }
  if (task.shapes.back().length / kKeptFrom >= task.shapes.back().width) {
    task.state = std::move(sweeps);
  }
}

double SizeCounter::size_bytes() const {
  return static_cast<double>(sizeof(Size) + sizeof(Shape) + sizeof(Task) +
                             parts_.size() * sizeof(Tally));
}

double SizeCounter::cost_of(Size size) const {
  const Shape shape{size.cols > size.rows && !symmetric_, std::min(size.rows, size.cols),
                    std::max(size.rows, size.cols)};
  double total = 0;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const Problem problem = problem_of(part, shape);
    const double alone = choose(problem, Need::kCount, "", nullptr).cost;
    const auto shared = shape.width < shape.length ? Sweep::cost(problem) : std::nullopt;
    total += shared ? std::min(alone, shared->step + shared->close) : alone;
  }
  return total;
}

Count SizeCounter::count_of(std::size_t index) const {
  JoinedCount joined(modulus_);
  for (std::size_t part = 0; part < parts_.size(); ++part)
    joined.add(powers_[part], tallies_[index * parts_.size() + part]);
  return joined.count();
}

void SizeCounter::count(std::span<const Size> sizes, double batches,
                        const std::function<void(Reached)>& finished) {
  std::vector<Shape> shapes;
  shapes.reserve(sizes.size());
  for (const Size& size : sizes) {
    shapes.push_back({size.cols > size.rows && !symmetric_, std::min(size.rows, size.cols),
                      std::max(size.rows, size.cols), shapes.size()});
  }
  std::sort(shapes.begin(), shapes.end());
  std::vector<Task> tasks;
  for (auto first = shapes.begin(); first != shapes.end();) {
    const auto last = std::find_if(first, shapes.end(), [&](const Shape& shape) {
      return shape.turned != first->turned || shape.width != first->width;
    });
    plan({&*first, static_cast<std::size_t>(last - first)}, tasks);
    first = last;
  }
  kept_.clear();
  std::sort(tasks.begin(), tasks.end(),
            [](const Task& a, const Task& b) { return a.first_row < b.first_row; });

  double cost = 1;
  for (const Task& task : tasks) cost += task.cost_each * static_cast<double>(task.shapes.size());
  job_.expect(batches * cost);
  cost_done_ = 0;
  done_ = std::vector<std::atomic<bool>>(sizes.size());
  tallies_.assign(sizes.size() * parts_.size(), {});
  std::size_t ready = 0;
  bool caller_refused = false;
  const auto tell = [&] {
    while (ready < sizes.size() && done_[ready]) ++ready;
    try {
      finished({ready, cost_done_ / cost});
    } catch (const LimitError&) {  // not the Cancelled with which another task's failure stops it
      caller_refused = true;
      throw;
    }
  };
  const auto fits = [&](const auto& work) {
    try {
      work();
    } catch (const LimitError&) {
      if (caller_refused) throw;
      return false;
    }
    return true;
  };
  const auto share = [&](std::size_t i, unsigned worker) {
    run(tasks[i], [&] { worker == 0 ? tell() : job_.poll(); });
  };
  if (!fits([&] { job_.parallel_for(tasks.size(), share); })) {
    // Sizes that do not fit in memory side by side, or in a sweep, may still fit one at a time.
    for (Task& task : tasks) task.state.clear();
    for (Task& task : tasks) {
      tell();
      if (task.sweeps && fits([&] { run(task, tell); })) task.state.clear();
      task.sweeps = false;
      run(task, tell);
    }
  }
  tell();
  for (Task& task : tasks) {
    if (task.state.empty()) continue;
    kept_[{task.shapes[0].turned, task.shapes[0].width}] = std::move(task.state);
  }
}

}  // namespace xorboard::lights
