#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

/// Parts of a page's text: lines, or the rows of a board.
using Rows = std::span<std::string_view>;

/// Text that is being parsed. Parsers pass views into it around, so that any of them can be turned
/// into a line and a column for a message.
class Page {
 public:
  Page(std::string_view text, const Source& source, Job& job, std::uint64_t first_line = 1,
       std::uint64_t first_column = 1)
      : text_(text),
        source_(source),
        job_(job),
        first_line_(first_line),
        first_column_(first_column),
        held_(job) {}

  /// A page for `text`, which was made from the part of this one at `at`.
  [[nodiscard]] Page standing_for(std::string_view at, std::string_view text) const {
    return {text, source_, job_, line_of(at), column_of(at)};
  }

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Job& job() const { return job_; }
  [[nodiscard]] const Source& source() const { return source_; }
  /// Time: in proportion to the text before `at`.
  [[nodiscard]] std::uint64_t line_of(std::string_view at) const;

  /// These throw InputError. `fail_row` gives a column only if the row starts inside a line.
  [[noreturn]] void fail(const Message& message) const;
  [[noreturn]] void fail(std::string_view at, const Message& message) const;
  [[noreturn]] void fail_row(std::string_view row, const Message& message) const;
  [[noreturn]] void fail_several(std::uint64_t boards, bool may_be_layers = false) const;
  /// These make a note: that something was passed over, or was read in one of two ways.
  void skipped(std::string_view at, const Message& message);
  void assumed(std::string_view at, const Message& message);
  std::vector<Note> take_notes() { return std::exchange(notes_, {}); }
  void add_notes(const std::vector<Note>& notes) {
    notes_.insert(notes_.end(), notes.begin(), notes.end());
  }

  /// Counts `bytes` against the memory limit while the page lives.
  void hold(double bytes) { held_.add(bytes, "reading the input"); }
  /// Polls the job now and then. For each step of a long loop.
  void tick() {
    if (++ticks_ % 4096 == 0) job_.poll();
  }
  /// `push_back` within the memory limit.
  template <class T>
  void push(std::vector<T>& list, T item) {
    if (list.size() == list.capacity()) {
      const std::size_t room = std::max<std::size_t>(4, 2 * list.size());
      hold(static_cast<double>(room) * sizeof(T));
      list.reserve(room);
    }
    list.push_back(std::move(item));
    tick();
  }

 private:
  [[nodiscard]] std::uint64_t column_of(std::string_view at) const;
  /// What stands before `at` on its line.
  [[nodiscard]] std::string_view lead_of(std::string_view at) const;

  std::string_view text_;
  const Source& source_;
  Job& job_;
  std::uint64_t first_line_;
  std::uint64_t first_column_;
  Job::Reservation held_;
  std::vector<Note> notes_;
  unsigned ticks_ = 0;
};

/// Gives a reader's result its notes, as data and as text.
template <class Parsed>
void set_notes(Parsed& parsed, std::vector<Note> notes) {
  parsed.notes.clear();
  for (const Note& note : notes) parsed.notes.push_back(note.message.text());
  parsed.note_details = std::move(notes);
}

/// A reader's result, with the notes of its page.
template <class Parsed>
Parsed with_notes(Parsed parsed, Page& page) {
  set_notes(parsed, page.take_notes());
  return parsed;
}

/// How far `later` starts after the start of `earlier`, in one text.
inline std::size_t offset(std::string_view earlier, std::string_view later) {
  return later.data() - earlier.data();
}

/// The text from the start of `first` to the end of `last`.
inline std::string_view spanning(std::string_view first, std::string_view last) {
  const char* start = first.data();
  return {start, offset(first, last) + last.size()};
}

}  // namespace xorboard::io
