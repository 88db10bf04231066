// Aligned storage, and the machine's limits.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace xorboard {

/// Zeroed bytes on a 64-byte boundary. Large ones come straight from the system, so that pages
/// never touched cost nothing. Throws LimitError if there are none to be had.
void* allocate_zeroed(std::uint64_t count, std::size_t element_bytes);
void deallocate(void* memory, std::size_t bytes) noexcept;

/// A fixed array of numbers from `allocate_zeroed`.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::uint64_t size)
      : data_(static_cast<T*>(allocate_zeroed(size, sizeof(T)))), size_(size) {}
  Buffer(const Buffer& other) : Buffer(other.size_) { std::copy_n(other.data_, size_, data_); }
  Buffer(Buffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  Buffer& operator=(const Buffer& other) {
    if (this != &other) *this = Buffer(other);
    return *this;
  }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer taken(std::move(other));
    std::swap(data_, taken.data_);
    std::swap(size_, taken.size_);
    return *this;
  }
  ~Buffer() { deallocate(data_, size_ * sizeof(T)); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  [[nodiscard]] T* begin() { return data_; }
  [[nodiscard]] T* end() { return data_ + size_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

/// Most of what the machine, its container and the process's own limits allow.
std::uint64_t default_memory_limit();

/// "1.5 GiB". Needs are doubles so that no product of sides can overflow.
std::string describe_bytes(double bytes);

/// A way round a limit, which may mention a parameter. It costs nothing until it is needed.
struct Advice {
  Advice(const char* before = "", const char* mentioned = "", const char* after = "")
      : words(before), parameter(mentioned), more_words(after) {}
  const char* words;
  const char* parameter;
  const char* more_words;
};

/// Throws LimitError if `what` needs more than `limit` (0 for the default) bytes.
void require_memory(double bytes, std::uint64_t limit, std::string_view what,
                    const Advice& advice = {});

}  // namespace xorboard
