// No text crashes a reader or keeps it for ever, and each reader's loops can be cancelled.
#include <chrono>
#include <xorboard/support/row_reader.hpp>

#include "io/boards.hpp"
#include "io/boards/board_text.hpp"
#include "io/boards/cases.hpp"
#include "io/files/formats.hpp"
#include "io/lists/value_lists.hpp"

namespace xorboard::test {
namespace {

using PageReader = std::function<void(io::Page&)>;

std::vector<PageReader> page_readers() {
  const auto board = [](const ReadOptions& chosen, Integers integers = Integers::kBelowStates) {
    ReadSettings how{chosen};
    how.integers = integers;
    return [how](io::Page& page) { io::read_board_text(page, page.text(), how); };
  };
  return {board({.states = 2}),
          board({.lit = "X", .empty = Empty::kAsHole, .states = 2}),
          board({.states = 2, .size = Size{2, 2}}),
          board({.states = 6}, Integers::kAll),
          board({.size = Size{2, 2}, .from = From::kPairs, .base = 0}),
          [](io::Page& page) { io::parse_buttons(page, 2, {}); },
          [](io::Page& page) { io::parse_edge_list(page, {}, {.alone = true}); },
          [](io::Page& page) { io::parse_coins(page, 2); },
          [](io::Page& page) { io::parse_sequence(page, {}); },
          [](io::Page& page) { io::parse_values(page, false); },
          io::parse_moves,
          io::parse_shapes,
          io::parse_heaps,
          io::find_positions};
}

/// Takes all of a list, with any number of refusals, each of which must use some of the text up.
void read_all(std::size_t most, const std::function<bool()>& next, bool alone = false) {
  for (std::size_t calls = 0; calls <= most; ++calls) {
    try {
      if (!next()) return;
    } catch (const InputError&) {
      continue;
    }
  }
  EXPECT_TRUE(alone) << "the list does not end";
}

TEST(Tokens, EveryShortTextIsReadOrRefused) {
  // As many under the sanitizers as without.
  const int texts = std::max(20'000, rounds(20'000));
  const std::vector<PageReader> readers = page_readers();
  const std::vector<ReadOptions> lists = {{.states = 2},
                                          {.empty = Empty::kAsOff, .states = 2, .size = Size{1, 2}},
                                          {.size = Size{2, 2}, .from = From::kRowBits},
                                          {.states = 2, .skip = {1, 1}}};
  Random random(1);
  for (int round = 0; round < texts && !HasFailure(); ++round) {
    std::string text;
    for (std::uint64_t length = random.between(1, 9); length > 0; --length) {
      text += random.pick({"0",  "1", "0", "1", "2",  "/",  "|",  ",",         ";",
                           "\"", "[", "]", " ", "\n", "\n", "\t", "end",       "Level",
                           "{",  "}", "(", ")", ":",  "#",  "X",  "\"board\":"});
    }
    SCOPED_TRACE(text);
    // A loop that does not even poll meets the time limit of the test runner instead.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    const Options options{.cancelled = [&] { return std::chrono::steady_clock::now() > deadline; }};
    const Source source = Source::text(text);
    Job job(options);
    // Each text goes to the readers of boards, and in turn to some of the others.
    for (const std::size_t index :
         {std::size_t{0}, 1 + round % (readers.size() - 1), 1 + random.below(readers.size() - 1)}) {
      io::Page page(text, source, job);
      try {
        readers[index](page);
      } catch (const InputError&) {
        continue;
      } catch (const LimitError&) {
        continue;
      }
    }
    for (const ReadOptions& how : {lists[0], lists[1 + round % 3]}) {
      BoardList list(source, how, options);
      read_all(text.size() + 1, [&] { return list.next().has_value(); });
    }
    // The formats that name themselves, and the fast path of boards.
    const Source headed = Source::text(random.pick({"", "01010101\n", "p edge 2 1\ne ",
                                                    "%%MatrixMarket matrix array real general\n"}) +
                                       text);
    read_all(
        0,
        [&] {
          round % 2 == 0 ? static_cast<void>(read_board(headed, {}, options))
                         : static_cast<void>(read_graph(headed, 2, {}, options));
          return false;
        },
        true);
    RowReader sizes(source, options);
    if (round % 4 == 0) read_all(text.size() + 1, [&] { return sizes.next_size().has_value(); });
  }
}

TEST(Cancelling, ReachesEveryReader) {
  std::vector<PageReader> readers = page_readers();
  readers.emplace_back([](io::Page& page) {
    const ReadSettings how;
    io::Cutter cutter{page, how};
    std::string_view text = page.text();
    io::find_cut(cutter, text);
  });
  const Options options;
  const Source source = Source::text("");
  for (const auto& [start, entry, end] :
       {std::tuple("", "1 1\n", ""), {"[", "[1,1],\n", "]"}, {"1 1", "\n", "1 1"}}) {
    std::string text = start;
    for (int i = 0; i < 100'000; ++i) text += entry;
    text += end;
    for (std::size_t index = 0; index < readers.size(); ++index) {
      Job job(options);
      const Job::Alarm alarm(job, Deadline(0));  // every poll throws, however soon it comes
      io::Page page(text, source, job);
      EXPECT_THROW(readers[index](page), OutOfTime) << entry << " in reader " << index;
    }
  }
}

}  // namespace
}  // namespace xorboard::test
