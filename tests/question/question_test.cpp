#include <gtest/gtest.h>

#include <set>
#include <xorboard/support/ask.hpp>
#include <xorboard/support/messages.hpp>
#include <xorboard/support/question.hpp>
#include <xorboard/xorboard.hpp>

namespace xorboard::question {
namespace {

using namespace std::string_literals;

template <class Work>
Message failure(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    EXPECT_EQ(error.what(), error.message().text());
    return error.message();
  }
  ADD_FAILURE() << "nothing was thrown";
  return {};
}

std::string in_angles(std::string_view name, std::string_view value) {
  return "<" + std::string(name) + std::string(value) + ">";
}

TEST(Messages, OnlyMentionsAreSpelt) {
  const Message message = failure([] {
    static_cast<void>(read_board(Source::text("0\n2", "runs/level--states-3.txt"), {.states = 2}));
  });
  EXPECT_TRUE(message.text().starts_with("runs/level--states-3.txt:2:1: "));
  EXPECT_TRUE(message.text().ends_with("set --states"));
  EXPECT_TRUE(message.text(in_angles).starts_with("runs/level--states-3.txt:2:1: "));
  EXPECT_TRUE(message.text(in_angles).ends_with("set <states>"));
  EXPECT_EQ(message.parameter(), "states");
  EXPECT_EQ(message.place.value_or(Message::Place{}).line, 2U);
}

TEST(Messages, NotesCarryTheirKindParameterAndPlace) {
  std::vector<Note> notes;
  Request request("count", {.on_note = [&](const Note& note) { notes.push_back(note); }});
  request.set("board", "2x2"s);
  request.set("goal", "\nThe target\n10\n01"s);
  request.set("lit", "X"s);
  const Question question(request);
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_EQ(notes[0].kind, Note::Kind::kSkipped);
  EXPECT_EQ(notes[0].message.text(in_angles), "<goal>:2: skipped 'The target' as a title");
  EXPECT_EQ(notes[1].kind, Note::Kind::kUnused);
  EXPECT_EQ(notes[1].message.parameter(), "lit");
}

TEST(Table, NamesAreDistinctAndDefaultsAreThoseOfTheLibrary) {
  for (const char* name :
       {"count", "solve", "apply", "quiet", "generate", "survey", "coins solve", "coins table",
        "coins play", "heaps solve", "heaps table", "nim divide", "manual"}) {
    std::set<std::string_view> names;
    for (const Parameter* row : parameters(find_command(name, kProgram), kProgram)) {
      EXPECT_TRUE(names.insert(row->name).second) << name << ' ' << row->name;
    }
  }
  const Request request("generate", {});
  EXPECT_EQ(request.number("states"), Puzzle().states);
  EXPECT_EQ(request.number("number"), LevelRequest().number);
  EXPECT_EQ(std::get<Stencil>(named_rule(request.text("rule")).value_or(Cross{})).weights,
            Stencil().weights);
}

TEST(Request, ReadsAmountsAndSeconds) {
  const auto options = [](const char* name, const char* typed) {
    Request request("solve", {});
    request.set(name, std::string(typed));
    return request.options();
  };
  for (const char* typed : {"1536", "1.5K", " 1.5 KiB ", "1.5kb", "1_536B", "1.536e3"}) {
    EXPECT_EQ(options("memory_limit", typed).memory_limit, 1536U) << typed;
  }
  EXPECT_EQ(options("memory_limit", "2^10M").memory_limit, 1U << 30);
  for (const char* typed : {"0.25", ".25", "25e-2", "+0.250"}) {
    EXPECT_EQ(options("time_limit", typed).time_limit, 0.25) << typed;
  }
  for (const char* typed : {"", "K", "0", "-1", "1,5G", "1 K B x", "nan", "1Q"}) {
    EXPECT_THROW(options("memory_limit", typed), InputError) << typed;
  }
}

TEST(Ask, ACancelledQuestionSaysSo) {
  const std::string answer =
      ask(R"({"command": "count", "board": "3000000x3000000", "rule": "knight"})",
          {.options = {.cancelled = [] { return true; }}});
  EXPECT_TRUE(answer.starts_with(R"({"error":{"kind":"cancelled")")) << answer;
}

}  // namespace
}  // namespace xorboard::question
