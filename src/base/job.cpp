#include "base/job.hpp"

#include <algorithm>
#include <utility>

#include "base/invariant.hpp"
#include "base/memory.hpp"
#include "base/workers.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

constexpr double kSecondsBetweenCalls = 0.025;
constexpr double kNotedSeconds = 3600;
/// Shorter work is over before anyone looks, and is spared the clock.
constexpr double kLeastExpectedNanoseconds = 1e8;

}  // namespace

Job::Job(const Options& options) : options_(options) {}

Job::~Job() { XORBOARD_INVARIANT(reserved_ == 0); }

unsigned Job::threads() const {
  if (sharing_) return 1;
  return options_.threads == 0 ? default_threads() : std::min(options_.threads, kMaxThreads);
}

void Job::parallel_for(std::size_t count, const std::function<void(std::size_t, unsigned)>& task,
                       bool share) {
  const auto polled = [&](std::size_t index, unsigned worker) {
    if (index > 0) poll();
    task(index, worker);
  };
  if (!share || count < 2 || threads() == 1) {
    for (std::size_t index = 0; index < count; ++index) polled(index, 0);
    return;
  }
  if (!workers_) workers_ = std::make_unique<Workers>(threads());
  sharing_ = true;
  try {
    workers_->run(count, polled, [this] { poll(); });
  } catch (...) {
    sharing_ = false;
    throw;
  }
  sharing_ = false;
}

void Job::poll() {
  // The task that failed first has its exception passed on; this one only stops the others.
  if (sharing_ && workers_->failed()) throw Cancelled();
  if (alarm_ != nullptr && alarm_->passed()) throw OutOfTime();
  if (!options_.cancelled && !options_.progress && !options_.on_note) return;
  if (!on_calling_thread()) return;
  const double now = Deadline::now();
  if (now < next_poll_) return;
  const bool first = next_poll_ == 0;
  next_poll_ = now + kSecondsBetweenCalls;
  const std::optional<Progress> progress = forecast_.complete(progress_, now);
  note_long_work(now);
  if (first) return;
  if (options_.progress && progress) options_.progress(*progress);
  if (options_.cancelled && options_.cancelled()) throw Cancelled();
}

void Job::note_long_work(double now) {
  const double seconds = forecast_.sure_seconds(now);
  if (noted_ || seconds <= kNotedSeconds || !options_.on_note) return;
  noted_ = true;
  options_.on_note({Note::Kind::kLongWork, "this will take roughly " + describe_seconds(seconds)});
}

void Job::expect(double nanoseconds) {
  if (nanoseconds < kLeastExpectedNanoseconds || sharing_ || !on_calling_thread()) return;
  forecast_.expect(nanoseconds / 1e9 / threads(), Deadline::now());
}

void Job::expect_by(const Deadline& deadline) {
  if (deadline.comes()) forecast_.expect_at_most(deadline.seconds_left(), Deadline::now());
}

Job::Lap::Lap(Job& job, std::size_t laps_after)
    : job_(job), heard_(job.on_calling_thread() && !job.in_phase_) {
  if (heard_) job_.forecast_.start_lap(laps_after, Deadline::now());
}

Job::Lap::~Lap() {
  if (heard_) job_.forecast_.start_lap(0, 0);
}

Job::Alarm::Alarm(Job& job, const Deadline& deadline)
    : job_(job), deadline_(deadline), before_(job.alarm_) {
  XORBOARD_INVARIANT(!job.sharing_ || !deadline.comes());
  if (deadline_.comes()) job_.alarm_ = &deadline_;
}

Job::Alarm::~Alarm() {
  if (deadline_.comes()) job_.alarm_ = before_;
}

void Job::report(std::string_view phase, double fraction) { Phase(*this, phase).report(fraction); }

Job::Phase::Phase(Job& job, std::string_view name)
    : job_(job), name_(name), outermost_(job.on_calling_thread() && !job.in_phase_) {
  if (outermost_) job_.in_phase_ = true;
}

Job::Phase::~Phase() {
  if (outermost_) job_.in_phase_ = false;
}

void Job::Phase::report(double fraction) {
  if (outermost_ && job_.on_calling_thread()) {
    job_.progress_ = {name_, std::clamp(fraction, 0.0, 1.0)};
  }
  job_.poll();
}

Job::Reservation::Reservation(Reservation&& other) noexcept
    : job_(other.job_), bytes_(std::exchange(other.bytes_, 0)) {}

Job::Reservation& Job::Reservation::operator=(Reservation&& other) noexcept {
  std::swap(job_, other.job_);
  std::swap(bytes_, other.bytes_);
  return *this;
}

Job::Reservation::~Reservation() {
  if (bytes_ == 0) return;
  const std::uint64_t before = job_->reserved_.fetch_sub(bytes_);
  XORBOARD_INVARIANT(before >= bytes_);
}

void Job::Reservation::add(double bytes, std::string_view what, const Advice& advice) {
  // No machine has this much, and below it the sum cannot overflow.
  constexpr std::uint64_t kCeiling = std::uint64_t{1} << 60;
  const std::uint64_t limit = std::min(job_->options_.memory_limit, kCeiling);
  XORBOARD_INVARIANT(bytes >= 0);
  // The check holds only for the total that it saw, so it is made again if another thread adds.
  std::uint64_t before = job_->reserved_;
  do {
    require_memory(static_cast<double>(before + job_->options_.memory_in_use) + bytes, limit, what,
                   advice);
  } while (
      !job_->reserved_.compare_exchange_weak(before, before + static_cast<std::uint64_t>(bytes)));
  bytes_ += static_cast<std::uint64_t>(bytes);
  XORBOARD_INVARIANT(limit == 0 ||
                     static_cast<double>(job_->reserved_) <= static_cast<double>(limit));
}

Job::Reservation Job::reserve(double bytes, std::string_view what, const Advice& advice) {
  Reservation reservation(*this);
  reservation.add(bytes, what, advice);
  return reservation;
}

bool Job::has_room(double bytes) const { return bytes <= room(); }

double Job::room() const {
  const std::uint64_t limit = options_.memory_limit;
  return static_cast<double>(limit == 0 ? default_memory_limit() : limit) -
         static_cast<double>(reserved_ + options_.memory_in_use);
}

}  // namespace xorboard
