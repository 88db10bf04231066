#include "io/text/window.hpp"

#include "base/characters.hpp"

namespace xorboard::io {

bool Window::widen() {
  if (decoder_ == nullptr) return false;
  // A reader starts over after each call, so a long text must double. A short one must not wait
  // for more, since it may be one side of a conversation.
  constexpr std::size_t kDoubledFrom = std::size_t{64} << 10;
  const std::size_t before = text_.size();
  held_.drop_front(held_.view().size() - before);
  do {
    const std::string_view block = decoder_->block();
    if (block.empty()) break;
    held_.append(block);
  } while (before >= kDoubledFrom && held_.view().size() < 2 * before);
  text_ = held_.view();
  return text_.size() > before;
}

void Window::skip(std::size_t bytes) {
  const std::string_view passed = text_.substr(0, bytes);
  const std::size_t last_end = passed.rfind('\n');
  if (last_end != kNowhere) {
    line_ += std::ranges::count(passed, '\n');
    column_ = 1;
  }
  column_ += count_characters(passed.substr(last_end + 1));
  text_.remove_prefix(passed.size());
}

}  // namespace xorboard::io
