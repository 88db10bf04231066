#include "question/reader.hpp"

#include "io/text/typed.hpp"

namespace xorboard::question {

bool Reader::opens_files() const { return (request_.front_end() & (kProgram | kPython)) != 0; }

Source Reader::source(std::string_view name, const Value& value) {
  if (const auto* given = std::get_if<Source>(&value)) return *given;
  const auto& typed = std::get<std::string>(value);
  if (typed == "-" && request_.front_end() == kProgram) {
    if (!reader_of_input_.empty() && reader_of_input_ != name) {
      throw InputError(mention(reader_of_input_) + " and " + mention(name) +
                       " cannot both be standard input");
    }
    reader_of_input_ = name;
    return Source::file(typed);
  }
  if (opens_files() && typed != "-") return blaming(name, [&] { return Source::argument(typed); });
  if (request_.front_end() == kJson && io::looks_like_path(typed)) {
    throw InputError(mention(name) + " is " + quote(typed) +
                     ", but a JSON question names no files; give the text itself");
  }
  return Source::text(typed);
}

ReadOptions Reader::completed(ReadOptions how) const {
  how.lit = request_.text("lit");
  how.memory_in_use = memory_in_use_;
  if (const auto empty = request_.choice("empty")) {
    how.empty = *empty == 0 ? Empty::kAsOff : Empty::kAsHole;
  }
  return how;
}

void Reader::pass_on(std::string_view name, const std::vector<Note>& notes) const {
  for (const Note& note : notes) request_.note(note.kind, about(name) + note.message);
}

void Reader::account_for(std::string_view name, const ParsedBoard& parsed) {
  pass_on(name, parsed.note_details);
  used_lit_ |= parsed.used_lit;
  used_empty_ |= parsed.used_empty;
  used_face_ |= parsed.used_face || parsed.used_lit;
  if (adds_memory_) memory_in_use_ += parsed.memory;
}

ParsedBoard Reader::board(std::string_view name, const Value& value, const ReadOptions& how) {
  if (const auto* cells = std::get_if<Board>(&value)) return {.board = *cells};
  const Source text = source(name, value);
  ParsedBoard parsed =
      blaming(name, [&] { return read_board(text, completed(how), request_.options()); });
  account_for(name, parsed);
  return parsed;
}

ParsedBoard Reader::board_for_name(std::string_view name, const ReadOptions& how) {
  const std::string typed = request_.text(name);
  const std::vector<std::string>& names = request_.parameter(name).choices;
  if (opens_files()) {
    blaming(name, [&] { check_not_misspelt(name, typed, names); });
  } else if (io::is_word(typed)) {
    throw InputError(about(name) + unknown_name(name, typed, names));
  }
  return board(name, how);
}

void Reader::note_unused() const {
  const auto note_unless = [this](bool used, std::string_view name, const char* reason) {
    if (used || !request_.has(name)) return;
    request_.note(Note::Kind::kUnused, mention(name) + " had no effect: no board has " + reason);
  };
  note_unless(used_lit_, "lit", "marks");
  note_unless(used_empty_, "empty", "an empty cell");
  note_unless(used_face_, "live", "H or T");
}

}  // namespace xorboard::question
