#include "base/workers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdlib>
#include <string_view>
#include <system_error>
#include <utility>

#include "system/machine.hpp"
#include "xorboard/error.hpp"

namespace xorboard {
namespace {

using namespace std::chrono_literals;

/// Waking a sleeping thread takes as long as a small task, so each wait starts awake.
template <class Ready>
void spin_until(Ready ready) {
  const auto end = std::chrono::steady_clock::now() + 300us;
  while (!ready() && std::chrono::steady_clock::now() < end) {
  }
}

}  // namespace

unsigned default_threads() {
  const char* setting = std::getenv("XORBOARD_THREADS");
  if (setting == nullptr || *setting == '\0') {
    static const unsigned cores = std::clamp<std::uint64_t>(os::cores_available(), 1, kMaxThreads);
    return cores;
  }
  const std::string_view text = setting;
  unsigned threads = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), threads);
  if (error != std::errc{} || end != text.data() + text.size() || threads == 0 ||
      threads > kMaxThreads) {
    throw InputError(fmt::format("XORBOARD_THREADS is '{}', but must be a number from 1 to {}",
                                 text, kMaxThreads));
  }
  return threads;
}

Workers::Workers(unsigned threads) {
  threads_.reserve(threads);
  try {
    for (unsigned worker = 1; worker < threads; ++worker) {
      threads_.emplace_back([this, worker] { serve(worker); });
    }
  } catch (const std::system_error&) {
    return;  // fewer threads give the same answer
  }
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    ++round_;
  }
  started_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::run(std::size_t count, const Task& task, const std::function<void()>& waiting) {
  std::unique_lock lock(mutex_);
  task_ = &task;
  count_ = count;
  next_ = 0;
  ++round_;
  lock.unlock();
  started_.notify_all();
  take_tasks(task, 0);

  const auto idle = [this] { return busy_ == 0; };
  spin_until(idle);
  lock.lock();
  task_ = nullptr;
  while (!finished_.wait_for(lock, 20ms, idle)) {
    lock.unlock();
    try {
      waiting();
    } catch (...) {
      fail();
    }
    lock.lock();
  }
  failed_ = false;
  if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

void Workers::serve(unsigned worker) {
  for (std::uint64_t seen = 0;;) {
    const auto is_new = [&] { return round_ != seen; };
    spin_until(is_new);
    std::unique_lock lock(mutex_);
    started_.wait(lock, is_new);
    seen = round_;
    if (closing_) return;
    if (task_ == nullptr) continue;
    const Task& task = *task_;
    ++busy_;
    lock.unlock();
    take_tasks(task, worker);
    lock.lock();
    --busy_;
    finished_.notify_one();
  }
}

void Workers::take_tasks(const Task& task, unsigned worker) {
  try {
    for (std::size_t index = next_++; index < count_ && !failed(); index = next_++) {
      task(index, worker);
    }
  } catch (...) {
    fail();
  }
}

void Workers::fail() {
  const std::lock_guard lock(mutex_);
  if (!error_) error_ = std::current_exception();
  failed_ = true;
}

}  // namespace xorboard
