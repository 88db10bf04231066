#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

/// Text that is being parsed. Parsers pass views into it around, so that any of them can be turned
/// into a line and a column for a message.
class Page {
 public:
  /// `skip` has been applied to `text`.
  Page(std::string_view text, const Source& source, Job& job, Skip skip = {},
       std::uint64_t first_line = 1, std::uint64_t first_column = 1)
      : text_(text),
        source_(source),
        job_(job),
        skip_(skip),
        first_line_(first_line),
        first_column_(first_column),
        held_(job) {}

  /// A page for one of the boards in `whole`, with notes and memory of its own.
  Page(const Page& whole, std::string_view part)
      : Page(part, whole.source_, whole.job_, whole.skip_) {
    whole_ = &whole;
  }

  /// Keeps `text`, which was made from the part of the page at `origin`. Any view into the result
  /// has that place, or its own within it if the two are as long.
  std::string_view keep(std::string text, std::string_view origin);
  /// `text` with `plain` for each `sign`, which is as long.
  std::string_view replaced(std::string_view text, std::string_view sign, std::string_view plain);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Job& job() const { return job_; }
  [[nodiscard]] const Source& source() const { return source_; }
  /// Whether the caller has said what stands before the data, so that all the text is data.
  [[nodiscard]] bool bare() const { return skip_.lines.has_value(); }
  void take_as_bare() { skip_.lines = 0; }
  /// For a page below data, which `skip` would drop too.
  void advise_no_skip() { skip_.adjustable = false; }
  /// Time: in proportion to the text between `at` and the last place that was asked for.
  [[nodiscard]] std::uint64_t line_of(std::string_view at) const;

  /// These throw InputError. `fail_row` gives a column only if the row starts inside a line.
  [[noreturn]] void fail(const Message& message) const;
  [[noreturn]] void fail(std::string_view at, const Message& message) const;
  [[noreturn]] void fail_row(std::string_view row, const Message& message) const;
  [[noreturn]] void fail_several(std::uint64_t boards, bool may_be_layers = false) const;
  /// Refuses what is at `at`, for a `reading` in which so many `lines` go, and perhaps `labels`
  /// too. In the other reading it is data, and only the lines above it go, or else `lines_above`.
  [[noreturn]] void doubt(std::string_view at, const Message& reading, std::uint64_t lines,
                          bool labels, std::optional<std::uint64_t> lines_above = {}) const;
  /// The same for a leading `line` that could be `what`, and for the column that starts in `row`.
  [[noreturn]] void doubt_line(std::string_view line, const Message& what) const;
  [[noreturn]] void doubt_column(std::string_view row, const Message& what) const;
  /// Says how to drop `line` and all above it, "if it is `what`". Empty where that cannot help.
  [[nodiscard]] Message how_to_drop(std::string_view line, std::string_view what) const;
  /// Advice that comes later must drop the first column too.
  void lost_labels() { labelled_ = true; }

  /// These make a note: that something was passed over, or was read by a default.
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
  struct Kept {
    std::unique_ptr<std::string> text;
    std::string_view origin;
  };

  /// The part of `text_` that `at` lies in, or was made from.
  [[nodiscard]] std::string_view origin_of(std::string_view at) const;
  [[nodiscard]] Message skipping(std::uint64_t lines, bool labels) const;
  [[nodiscard]] std::uint64_t column_of(std::string_view at) const;

  std::string_view text_;
  const Source& source_;
  Job& job_;
  Skip skip_;
  std::uint64_t first_line_;
  std::uint64_t first_column_;
  Job::Reservation held_;
  std::vector<Note> notes_;
  const Page* whole_ = nullptr;
  mutable std::size_t counted_to_ = 0;
  mutable std::uint64_t lines_counted_ = 0;
  std::map<const char*, Kept, std::greater<>> kept_;  // by where each starts
  bool labelled_ = false;
  unsigned ticks_ = 0;
};

/// A reader's result, with the notes of its page.
template <class Parsed>
Parsed with_notes(Parsed parsed, Page& page) {
  parsed.note_details = page.take_notes();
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
