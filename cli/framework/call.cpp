#include "framework/call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

bool same_word(const std::string& a, const std::string& b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

/// Nothing for a name without an extension.
std::optional<Format> format_of(const Command& command, const std::string& path) {
  const std::string name = path.substr(os::folder_of(path).size());
  const std::size_t dot = name.rfind('.');
  if (dot == std::string::npos || dot == 0) return std::nullopt;
  const std::string given = same_word(name.substr(dot), ".jsonl") ? ".json" : name.substr(dot);
  std::vector<std::string> known;
  for (const Format format : command.formats) {
    known.push_back(extension(format));
    if (same_word(known.back(), given)) return format;
  }
  if (os::exists(path) && os::entry_at(path) != os::Entry::kFile) return std::nullopt;
  throw InputError(
      fmt::format("-o: {} writes {}, not {}", command.name, listed(known), quote(given)));
}

question::Host host_of(const Call& call, const Arguments& arguments) {
  question::Host host{question::kProgram};
  if (!arguments.no_progress && use_colour(os::Stream::kError))
    host.options.progress = show_progress;
  host.options.cancelled = interrupted;
  host.on_note = [&call](const Note& note) { call.note(note.message); };
  return host;
}

}  // namespace

Call::Call(const Command& command, Arguments arguments)
    : command_(command),
      arguments_(std::move(arguments)),
      request_(command.name, host_of(*this, arguments_)) {
  // The limit holds for the other values too.
  const auto is_limit = [](const auto& given) {
    return given.first->kind == question::Kind::kBytes;
  };
  std::stable_partition(arguments_.values.begin(), arguments_.values.end(), is_limit);
  for (const auto& [row, typed] : arguments_.values) {
    request_.set(*row, typed ? question::Value(*typed) : true);
  }
  if (!command.formats.empty()) format_ = command.formats.front();
  if (const std::optional<std::string>& path = arguments_.output) {
    if (path->empty()) throw InputError("-o needs the name of a file");
    format_ = format_of(command, *path).value_or(format_);
    file_.emplace(*path);
  } else if (json()) {
    format_ = Format::kJson;
  }
}

Options Call::conversing() {
  Options reading = options();
  reading.cancelled = [this] {
    standard_output_.flush();
    return interrupted();
  };
  return reading;
}

void Call::note(const Message& message) const { complain("note: " + spelt(message, &command_)); }

Output& Call::out() {
  file_used_ = file_.has_value();
  return file_ ? *file_ : standard_output_;
}

void Call::emit(const std::function<void(Format, Output&)>& write) {
  write(format_, out());
  if (file_ && json()) write(Format::kJson, standard_output_);
}

void Call::emit(const Question& question, const Answer& answer,
                const std::function<void(Output&)>& write) {
  emit([&](Format format, Output& to) {
    format == Format::kJson ? write_json(question, answer, to.sink()) : write(to);
  });
}

Question Call::read_question() const {
  return Question(request_, has("each") ? Question::Boards::kMany : Question::Boards::kOne);
}

Status Call::for_each_board(Question& question, const std::function<Status()>& work) {
  if (!has("each")) return work();
  if (format_ != Format::kText && format_ != Format::kJson) {
    throw InputError("--each writes lines, so -o takes .txt or .json");
  }
  if (file_ && json() && format_ != Format::kJson) {
    throw InputError("--json has no meaning with --each and a file of text; name the file .json");
  }
  Output& lines = out();
  question.open_list([this] { standard_output_.flush(); });
  const bool watched = os::is_terminal(os::Stream::kOutput);
  Status highest = kAnswered;
  while (highest != kInterrupted) {
    try {
      if (!question.next_board()) break;
      highest = std::max(highest, work());
    } catch (const Error& error) {
      // A failure of the output is no fault of this board's, and ends the run.
      const bool of_the_board = error.kind() <= Error::Kind::kLimit;
      if (!of_the_board || lines.failed() || standard_output_.failed()) throw;
      standard_output_.flush();
      highest = std::max(highest, report(failure_of(error), &command_));
      if (format_ == Format::kJson) {
        const std::string message = spelt(error.message(), &command_);
        JsonWriter json(lines.sink());
        json.begin_object();
        if (!question.level_name().empty()) json.key("name").string(question.level_name());
        json.key("error").string(message).end_object();
      } else {
        lines.line("error");
      }
    }
    if (watched) standard_output_.flush();
  }
  return highest;
}

Status Call::run() {
  Status status = kAnswered;
  try {
    status = command_.run(*this);
  } catch (...) {
    standard_output_.flush();  // the answers before the failure still count
    throw;
  }
  clear_progress();
  Output* file = file_ && file_used_ && status != kInterrupted ? &*file_ : nullptr;
  // Standard output goes before the file is replaced, so that its failure leaves the file alone.
  if (file != nullptr) file->flush();
  standard_output_.flush();
  if (file != nullptr) file->commit();
  return status;
}

}  // namespace xorboard::cli
