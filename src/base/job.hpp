#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string_view>
#include <thread>

#include "base/deadline.hpp"
#include "base/forecast.hpp"
#include "base/memory.hpp"
#include "xorboard/options.hpp"

namespace xorboard {

class Workers;

/// What `Job::poll` throws for a `Job::Alarm`. Whoever sets the alarm catches it.
struct OutOfTime : std::exception {};

/// One call of the library: its threads, its memory budget, its progress and its cancellation.
/// It costs nothing to make; threads start when work is first shared.
class Job {
 public:
  /// `options` must outlive the job.
  explicit Job(const Options& options);
  explicit Job(Options&&) = delete;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  [[nodiscard]] const Options& options() const { return options_; }

  /// How many threads `parallel_for` would use from here: 1 inside one of its shared tasks.
  [[nodiscard]] unsigned threads() const;

  /// Runs `task(index, worker)` for each index below `count`, with `worker` below `threads()`.
  /// Tasks start in order. Where `share` is false, as for small work, they stay on this thread.
  void parallel_for(std::size_t count, const std::function<void(std::size_t, unsigned)>& task,
                    bool share = true);

  /// Throws Cancelled if the caller wants to stop. For any thread, every few milliseconds; it
  /// costs one look at the clock.
  void poll();

  /// Polls at one in so many steps of a loop over cells, each of some nanoseconds.
  void poll_at(std::uint64_t step) {
    if (step % kStepsBetweenPolls == kStepsBetweenPolls - 1) poll();
  }

  /// Says that the work ahead should take so long on one core. Progress then has the time left
  /// from the start. If that is over an hour, the next poll gives the caller a note; so work that
  /// is refused for its memory has none.
  void expect(double nanoseconds);
  /// Says that the work ahead ends by `deadline`, and perhaps sooner.
  void expect_by(const Deadline& deadline);

  /// While it lives, the work is one of several like it, and so many come after it.
  class Lap {
   public:
    Lap(Job& job, std::size_t laps_after);
    Lap(const Lap&) = delete;
    Lap& operator=(const Lap&) = delete;
    ~Lap();

   private:
    Job& job_;
    bool heard_;
  };

  /// While it lives, `poll` throws OutOfTime once `deadline` has passed. That stops even work which
  /// knows of no deadline. One that never comes leaves an earlier alarm in force.
  class Alarm {
   public:
    Alarm(Job& job, const Deadline& deadline);
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm();

   private:
    Job& job_;
    Deadline deadline_;
    const Deadline* before_;
  };

  /// Polls, and tells the caller how far the work is. `phase` must be a literal. Inside a Phase,
  /// only that one's `report` is heard.
  void report(std::string_view phase, double fraction);

  /// Keeps the steps of a larger piece of work from reporting their own progress.
  class Phase {
   public:
    Phase(Job& job, std::string_view name);
    Phase(const Phase&) = delete;
    Phase& operator=(const Phase&) = delete;
    ~Phase();
    void report(double fraction);

   private:
    Job& job_;
    std::string_view name_;
    bool outermost_;
  };

  /// Memory that counts against the job's limit for as long as this object lives.
  class Reservation {
   public:
    explicit Reservation(Job& job) : job_(&job) {}
    Reservation(Reservation&& other) noexcept;
    Reservation& operator=(Reservation&& other) noexcept;
    ~Reservation();
    /// Call before allocating. Throws LimitError, naming `what`, if the job would pass its limit.
    void add(double bytes, std::string_view what, const Advice& advice = {});
    [[nodiscard]] double bytes() const { return static_cast<double>(bytes_); }
    [[nodiscard]] Job& job() const { return *job_; }

   private:
    Job* job_;
    std::uint64_t bytes_ = 0;
  };

  [[nodiscard]] Reservation reserve(double bytes, std::string_view what, const Advice& advice = {});

  /// Whether `bytes` more could be reserved now.
  [[nodiscard]] bool has_room(double bytes) const;
  /// The most that could.
  [[nodiscard]] double room() const;

 private:
  static constexpr std::uint64_t kStepsBetweenPolls = 1 << 16;

  void note_long_work(double now);
  [[nodiscard]] bool on_calling_thread() const { return std::this_thread::get_id() == caller_; }

  const Options& options_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::unique_ptr<Workers> workers_;
  std::atomic<bool> sharing_ = false;
  std::atomic<std::uint64_t> reserved_ = 0;
  const Deadline* alarm_ = nullptr;  // changes only while no work is shared
  // The rest belongs to the calling thread.
  bool in_phase_ = false;
  bool noted_ = false;
  Progress progress_;
  Forecast forecast_;
  double next_poll_ = 0;
};

}  // namespace xorboard
