#include "io/lists/heap_lists.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "xorboard/support/heap_solver.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

std::uint64_t heap_size(std::string_view word) {
  if (word.size() > 1 && word[0] == '0' && io::is_digit(word[1])) {
    throw InputError(quote(word) + " starts with 0; a comma parts two heaps, and never thousands");
  }
  std::optional<std::uint64_t> size;
  try {
    size = parse_number(word);
  } catch (const LimitError&) {
    size = UINT64_MAX;
  }
  if (!size) throw InputError(quote(word) + " is not a whole number from 0 up");
  if (*size > kMaxSide) throw LimitError("a heap is past the limit of 10^18");
  return *size;
}

/// `place` gives the start of a message, from a column.
heaps::Heaps heap_sizes(std::string_view line, std::string_view separators,
                        const std::function<Message(std::uint64_t)>& place) {
  heaps::Heaps sizes;
  for (std::size_t at = line.find_first_not_of(separators); at != io::kNowhere;) {
    const std::size_t end = line.find_first_of(separators, at);
    try {
      sizes.push_back(heap_size(line.substr(at, end - at)));
    } catch (const Error& error) {
      throw_with(place(1 + io::count_characters(line.substr(0, at))), error);
    }
    at = line.find_first_not_of(separators, end);
  }
  return sizes;
}

}  // namespace

std::optional<heaps::Heaps> io::next_heaps(TextReader& lines, const Source& source, Job& job) {
  while (const auto line = lines.line()) {
    job.poll();
    const std::string_view text = without_comment(*line);
    if (trim(text).empty()) continue;
    const auto place = [&](std::uint64_t column) {
      return at(source, lines.line_number(), column);
    };
    if (std::ranges::count_if(text, [](char c) { return c == '[' || c == '('; }) > 1) {
      throw InputError(place(0) + "a position is one list of heaps, and this line has several");
    }
    // A heap takes two characters or more, and its list may have twice the room that it needs.
    const auto memory = job.reserve(8.0 * static_cast<double>(text.size()), "the list of heaps");
    heaps::Heaps sizes = heap_sizes(text, ", \t[]()", place);
    if (sizes.empty() && holds(text, ',')) throw InputError(place(0) + "there are no heaps here");
    return sizes;
  }
  return {};
}

heaps::Heaps io::read_heaps(const Source& source, const Options& options,
                            std::vector<Note>& notes) {
  Job job(options);
  Job::Reservation memory(job);
  TextReader lines(source, options);
  heaps::Heaps all;
  std::uint64_t rows = 0;
  bool column = true;
  bool counted_line = false;
  for (; const auto row = next_heaps(lines, source, job); ++rows) {
    counted_line = rows == 1 && column && all[0] == row->size();
    column = column && row->size() == 1;
    if (rows > 0 && !column && !counted_line) {
      throw InputError(at(source, lines.line_number()) +
                       "a position is one line of heaps, or one heap on each line, and this is "
                       "neither");
    }
    memory.add(16.0 * static_cast<double>(row->size()), "the list of heaps");
    all.insert(all.end(), row->begin(), row->end());
  }
  if (rows == 0) throw InputError(at(source) + "there are no heaps here");
  if (counted_line && all.size() == 2) {
    throw InputError(at(source) + fmt::format("the first line, 1, may be a heap or the number of "
                                              "heaps; write '1 {0}' or '{0}' on one line",
                                              all[1]));
  }
  if (counted_line) {
    notes.push_back(
        {Note::Kind::kSkipped,
         at(source) + fmt::format("skipped the first line, {}, as the number of heaps", all[0])});
    all.erase(all.begin());
  } else if (rows > 1 && all[0] == rows - 1) {
    notes.push_back({Note::Kind::kAssumed,
                     at(source) + fmt::format("took the first line, {}, as a heap, though it could "
                                              "be the number of the others",
                                              all[0])});
  }
  return all;
}

heaps::Move heaps::parse_move(std::string_view typed) {
  Heaps numbers = heap_sizes(typed, ", \t:+", [](std::uint64_t /*column*/) { return Message(); });
  if (numbers.size() < 2) throw InputError("give the heap's number, and then the sizes left, or 0");
  if (numbers[0] == 0) throw InputError("there is no heap 0: heaps count from 1");
  return {static_cast<std::size_t>(numbers[0] - 1), {numbers.begin() + 1, numbers.end()}};
}

}  // namespace xorboard
