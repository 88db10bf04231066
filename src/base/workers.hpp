#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace xorboard {

inline constexpr unsigned kMaxThreads = 1024;

/// XORBOARD_THREADS, or else the cores that this process may use.
unsigned default_threads();

/// Threads that share numbered tasks with their owner. They end with this object, so that a
/// process may fork between calls of the library.
class Workers {
 public:
  /// `worker` is 0 on the owner's thread.
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  /// Starts `threads` - 1 threads, or as many of them as the system allows.
  explicit Workers(unsigned threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Runs the tasks below `count`, and calls `waiting` now and then while others finish theirs.
  /// After an exception no further task starts, and the first one passes to the caller.
  void run(std::size_t count, const Task& task, const std::function<void()>& waiting);

  /// Whether a task of the current run has thrown.
  [[nodiscard]] bool failed() const { return failed_.load(std::memory_order_relaxed); }

 private:
  void serve(unsigned worker);
  void take_tasks(const Task& task, unsigned worker);
  void fail();

  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable finished_;
  std::atomic<std::uint64_t> round_ = 0;
  std::atomic<unsigned> busy_ = 0;  // threads inside the current round
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::size_t count_ = 0;
  const Task* task_ = nullptr;  // null once no thread may join the round
  bool closing_ = false;
  std::exception_ptr error_;
};

}  // namespace xorboard
