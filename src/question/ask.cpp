#include "xorboard/support/ask.hpp"

#include "base/characters.hpp"
#include "io/text/bytes.hpp"
#include "question/json_values.hpp"
#include "xorboard/support/messages.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard::question {
namespace {

std::string as_key(std::string_view parameter, std::string_view value) {
  std::string key = '"' + std::string(parameter) + '"';
  if (value.empty()) return key;
  const char* quotes = io::all_digits(value) && parameter != "marks" ? "" : "\"";
  return key + ": " + quotes + std::string(value) + quotes;
}

void write_message(std::string_view kind, const Message& message, JsonWriter& json) {
  const auto text_or_null = [&](std::string_view key, const std::string& text) {
    text.empty() ? json.key(key).null() : json.key(key).string(text);
  };
  const auto number_or_null = [&](std::string_view key, std::uint64_t number) {
    number == 0 ? json.key(key).null() : json.key(key).integer(number);
  };
  json.begin_object().key("kind").string(kind);
  if (!message.code.empty()) json.key("code").string(message.code);
  text_or_null("parameter", message.parameter());
  json.key("message").string(message.text(as_key)).key("place");
  if (message.place && message.place->line > 0) {
    json.begin_object().key("line").integer(message.place->line);
    number_or_null("column", message.place->column);
    json.end_object();
  } else {
    json.null();
  }
  json.key("parts").begin_array();
  for (const Message::Part& part : message.parts) {
    if (part.parameter.empty()) {
      json.string(part.text);
      continue;
    }
    json.begin_object().key("parameter").string(part.parameter);
    text_or_null("value", part.text);
    json.end_object();
  }
  json.end_array().end_object();
}

void set_member(Request& request, const Parameter& row, const io::Json& member, io::Page& page) {
  try {
    const bool several = row.kind == Kind::kTexts && member.kind == io::Json::kList;
    for (const io::Json& each : several ? io::items_of(page, member) : std::vector{member})
      request.set(row, value_from_json(row, each, page, request));
  } catch (const Error& error) {
    if (error.message().place) throw;  // in the question's own JSON, and not in a key's text
    throw_with(about(row.name), error);
  }
}

Request read_request(std::string_view text, Host host) {
  host.options.memory_in_use += text.size();
  Options options = host.options;
  Job job(options);
  const Source source = Source::text("");
  io::Page page(text, source, job);
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);  // a byte-order mark
  io::JsonParser parser(page, text, io::JsonParser::kStrict);
  const io::Json whole = parser.value();
  if (whole.kind != io::Json::kObject) page.fail(whole.text, "this is not a JSON object");
  if (const std::string_view rest = io::trim(parser.rest()); !rest.empty())
    page.fail(rest, "there is more text after the question");
  std::vector<io::Json> members = io::items_of(page, whole);
  for (io::Json& member : members) member.key = io::characters_of(page, member.key);
  const auto command = std::ranges::find(members, "command", &io::Json::key);
  if (std::ranges::count(members, "command", &io::Json::key) != 1 ||
      command->kind != io::Json::kString)
    throw InputError("a question has one " + mention("command") + ", such as \"solve\"");
  Request request(io::characters_of(page, command->text), host);
  // The limits come first, since they hold for the other values too.
  for (const bool limits : {true, false}) {
    for (const io::Json& member : members) {
      if (member.key == "command") continue;
      const Parameter& row = request.parameter(member.key);
      const bool is_limit = row.kind == Kind::kBytes || row.kind == Kind::kSeconds;
      if (member.is_null() || is_limit != limits) continue;
      set_member(request, row, member, page);
      options = request.options();
    }
  }
  return request;
}

std::string answer_of(std::string_view text, const Host& host) {
  const Request request = read_request(text, host);
  Question question(request);
  // The answer is held whole, since an error on the way must take its place, and is then copied.
  constexpr std::string_view kWhat = "the answer as JSON";
  double least = least_json_bytes(question);
  request.require_memory(2 * least, kWhat);
  const Answer answer = question.answer();
  if (const auto* patterns = std::get_if<std::vector<Board>>(&answer)) {
    for (const Board& each : *patterns)
      least += 2 * static_cast<double>(each.rows()) * static_cast<double>(each.cols());
    request.require_memory(2 * least, kWhat);
  }
  Job job(request.options());
  io::GrowingText json(job, kWhat);
  json.reserve(static_cast<std::uint64_t>(least + least / 64));
  write_json(question, answer, [&](std::string_view bytes) { json.append(bytes); });
  request.require_memory(2 * static_cast<double>(json.view().size()), kWhat);
  return json.release();
}

std::string failure_json(const std::exception& thrown) {
  const Failure failure = failure_of(thrown);
  std::string text;
  JsonWriter json([&](std::string_view bytes) { text += bytes; });
  write_message(name_of(failure.kind), failure.message, json.begin_object().key("error"));
  json.end_object();
  return text;
}

}  // namespace

std::string ask(std::string_view question, const Host& host) {
  try {
    return answer_of(question, host);
  } catch (const std::exception& thrown) {
    return failure_json(thrown);
  }
}

// The lines are JSON's own bytes: the decoder of text would change the quotes inside a string.
void ask_each_line(const Source& questions, const Host& host, const Sink& sink) {
  Job job(host.options);
  io::ByteReader bytes(questions, job);
  for (bool more = true; more;) {
    io::GrowingText line(job);
    std::string refusal;
    for (bool ended = false; !ended;) {
      const std::string_view block = bytes.peek();
      const std::string_view part = block.substr(0, block.find('\n'));
      try {
        if (refusal.empty()) line.append(part);
      } catch (const LimitError& error) {
        sink(refusal = failure_json(error));
      }
      more = !block.empty();
      ended = !more || part.size() < block.size();
      bytes.skip(std::min(block.size(), part.size() + 1));
    }
    if (refusal.empty() && !io::trim(line.view()).empty()) sink(ask(line.view(), host));
  }
}

void write_notes(const std::vector<Note>& notes, JsonWriter& json) {
  if (notes.empty()) return;
  json.key("notes").begin_array();
  for (const Note& note : notes) write_message(name_of(note.kind), note.message, json);
  json.end_array();
}

std::string to_json(const Note& note) {
  std::string text;
  JsonWriter json([&](std::string_view bytes) { text += bytes; });
  write_message(name_of(note.kind), note.message, json);
  return text;
}

}  // namespace xorboard::question
