// The choice of a method, and what follows from its estimates.
#include <gtest/gtest.h>

#include <xorboard/xorboard.hpp>

#include "lights/method.hpp"

namespace xorboard {
namespace {

TEST(Choice, TakesNoGreatMemoryForAThinBoard) {
  const Options options;
  Job job(options);
  for (const unsigned states : {2, 3}) {
    for (const Board& board : {Board(1, 10'000'000, 1), Board(100'000'000, 1, 1)}) {
      Job::Reservation memory(job);
      const lights::Problem problem =
          lights::make_problem({.board = board, .states = states}, memory);
      const lights::Method& method = lights::choose_method(problem, lights::Need::kPatterns, "");
      // A chase along the board's length holds 64 bytes for each cell.
      EXPECT_LT(method.bytes(problem, lights::Need::kPatterns), 4.0 * problem.target.cells());
    }
  }
}

TEST(Choice, TakesASlowerWayThatFitsTheLimit) {
  for (const unsigned states : {2, 3}) {
    for (const Board& board : {Board(1, 199'999, 1), Board(199'999, 1, 1)}) {
      const Puzzle puzzle{.board = board, .states = states};
      EXPECT_EQ(solve(puzzle, {.memory_limit = 4 << 20}).presses, solve(puzzle).presses);
    }
  }
}

TEST(Choice, NotesLongWorkOnceAndGivesItsTimeLeft) {
  std::vector<Note> notes;
  std::optional<Progress> shown;
  const Options options{.threads = 1,
                        .progress = [&](const Progress& progress) { shown = progress; },
                        .cancelled = [&] { return shown.has_value(); },
                        .method = "chase",
                        .on_note =
                            [&](const Note& note) {
                              EXPECT_FALSE(shown);
                              notes.push_back(note);
                            }};
  static_cast<void>(count({Board(10, 10, 1)}, options));
  EXPECT_THROW(static_cast<void>(count({Board(1 << 30, 1 << 30, 1)}, options)), LimitError);
  EXPECT_TRUE(notes.empty());

  shown.reset();
  EXPECT_THROW(static_cast<void>(count({Board(100, 1'000'000'000'000, 1)}, options)), Cancelled);
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_EQ(notes[0].kind, Note::Kind::kLongWork);
  EXPECT_GT(shown.value_or(Progress{}).seconds_left.value_or(0), 3600);
}

}  // namespace
}  // namespace xorboard
