#pragma once

#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "io/files/formats.hpp"
#include "xorboard/read.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/request.hpp"

namespace xorboard::question {

/// Runs `work`, which reads the parameter `name`. A fault in what it reads is then about that.
template <class Work>
auto blaming(std::string_view name, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    const Message& message = error.message();
    if (!message.place && !message.parameter().empty()) throw;
    throw_with(about(name), error);
  }
}

/// Whichever of the two is there. Throws InputError if the parameter `name` has its `own` layers,
/// and they are not those `given`.
std::optional<std::uint64_t> agreed_layers(std::optional<std::uint64_t> given,
                                           std::optional<std::uint64_t> own, std::string_view name);

/// Reads the boards and lists of one request, and passes on their notes.
class Reader {
 public:
  explicit Reader(const Request& request) : request_(request) {}

  /// Call first, for a lights puzzle.
  void find_layers();
  /// Those that the request gives to every board.
  [[nodiscard]] std::optional<std::uint64_t> layers() const { return layers_; }

  /// Throws InputError if an array that was read has other `layers` than the board.
  void check_solids(std::optional<std::uint64_t> layers) const;

  /// Whether text may name files, which in a JSON question it may not.
  [[nodiscard]] bool opens_files() const;
  /// Where the text of the parameter `name` is. Only one parameter may be standard input.
  Source source(std::string_view name, const Value& value);

  ParsedBoard board(std::string_view name, const ReadSettings& how) {
    return board(name, request_.value(name), how);
  }
  ParsedBoard board(std::string_view name, const Value& value, const ReadSettings& how);
  /// For a parameter that takes names too, and was given none of them.
  ParsedBoard board_for_name(std::string_view name, const ReadSettings& how);

  /// What `parse` makes of the page of `text`, which is the parameter `name`.
  template <class Parse>
  auto list(std::string_view name, const Source& text, const Parse& parse) {
    Job job(request_.options());
    return blaming(name, [&] {
      io::Document file(text, job, name == "presses" ? io::kPresses : io::kList, skip_for(name));
      auto parsed = parse(file.page);
      pass_on(name, file.page.take_notes());
      return parsed;
    });
  }

  /// For reading the parameter `name`, beside the boards that are held already.
  [[nodiscard]] Options options(std::string_view name) const;
  /// `how`, with what the request says of reading the parameter `name`.
  [[nodiscard]] ReadSettings completed(std::string_view name, ReadSettings how) const;
  /// Nothing if it was not given.
  [[nodiscard]] std::optional<unsigned> base() const;
  /// Passes on the notes of a board, and marks the parameters that had a part in it.
  void account_for(std::string_view name, const ParsedBoard& parsed);
  void pass_on(std::string_view name, const std::vector<Note>& notes);
  /// The main boards come one at a time, and the others may be read again for each.
  void expect_many() { many_ = true; }
  /// What to skip in the parameter `name`.
  [[nodiscard]] Skip skip_for(std::string_view name) const;

  /// What was seen, if the main board came from a picture.
  [[nodiscard]] const std::optional<PictureBoard>& picture() const { return picture_; }

  /// Once all boards are read: says so if a parameter of reading had no part in any.
  void note_unused() const;

 private:
  Source named_source(std::string_view name, const Value& value);
  ParsedBoard read_array(std::string_view name, const Array& array, const ReadSettings& how);

  const Request& request_;
  std::optional<std::uint64_t> layers_;
  std::map<std::string_view, std::uint64_t> memory_;                 // of each board
  std::map<std::string_view, std::optional<std::uint64_t>> solids_;  // the layers of each array
  bool many_ = false;
  std::map<std::string_view, Source> pipes_;  // what they held, since they are read only once
  std::set<std::string> said_;
  std::optional<PictureBoard> picture_;
  bool used_lit_ = false;
  bool used_empty_ = false;
  bool used_face_ = false;
  bool used_marks_ = false;
  bool used_field_ = false;
  bool saw_picture_ = false;
  std::string_view reader_of_input_;
};

}  // namespace xorboard::question
