#include "question/timer.hpp"

#include <fmt/format.h>

#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

/// It is no LimitError, which work takes for a lack of memory, and may go on from in another way.
class TimeIsUp : public Error {
 public:
  using Error::Error;
  [[nodiscard]] Kind kind() const override { return Kind::kLimit; }
};

}  // namespace

void Timer::refuse() const {
  throw TimeIsUp(coded("out_of_time") + "this takes longer than " +
                 mention("time_limit", fmt::format("{}", seconds_)) + " allows");
}

bool Timer::cancels() const {
  if (!deadline_.passed()) return false;
  if (!searches_ || !answering_) refuse();
  return true;
}

// A search keeps the limit by itself. The work before it gets as long again, and a second, so that
// a limit of 0 still gives a first answer.
void Timer::start() { deadline_ = Deadline(searches_ ? 2 * seconds_ + 1 : seconds_); }

void Timer::begin(const Request& request, bool many) {
  const CommandId command = request.command().id;
  searches_ = request.has("fewest") || request.has("only_lit") || request.has("ends") ||
              request.text("value") == "fewest" || command == kHeapsPeriod ||
              (command == kGenerate && request.has("presses"));
  // A search does not pay for the wait for its board. That of a survey starts anew at each size.
  restarts_ = (many || searches_) && command != kSurvey;
  start();
  if (many || searches_) deadline_ = {};
}

Answer Timer::time(const std::function<Answer()>& work) {
  if (restarts_) start();
  // Gives whether the time was up. What a search has found is written out whatever the time.
  const auto stop = [&] {
    const bool late = deadline_.passed();
    answering_ = false;
    if (restarts_) deadline_ = {};
    return late;
  };
  answering_ = true;
  try {
    Answer answer = work();
    auto* solution = std::get_if<Solution>(&answer);
    if (stop() && solution != nullptr) solution->interrupted = false;
    return answer;
  } catch (const Error& error) {
    if (stop() && error.kind() == Error::Kind::kCancelled) refuse();
    throw;
  }
}

}  // namespace xorboard::question
