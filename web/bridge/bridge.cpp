// Carries the page's JSON questions to the library. src/engine/calls.ts puts them.
#include <string>
#include <xorboard/support/ask.hpp>

#include "io/pictures/png_reader.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"

// The page is built without libpng, and a question's text is never a PNG file.
xorboard::PictureBoard xorboard::io::read_png(ByteReader& /*bytes*/,
                                              const PictureOptions& /*how*/) {
  throw InputError("this page reads no PNG file from text");
}

// The reader of boards shares a function with their writer, which the page asks only for text.
void xorboard::write_picture(const Puzzle& /*puzzle*/, const Board& /*presses*/, Format /*format*/,
                             const Sink& /*sink*/, const Options& /*options*/) {
  throw InputError("this page's engine draws no picture");
}

extern "C" {

// Defined in imports.js.
void report_progress(double fraction);
void report_note(const char* json);

/// The answer is valid until the next question.
const char* ask(const char* question) {
  using namespace xorboard;
  constexpr std::uint64_t kMemoryLimit = 1 << 30;  // phones end a tab that takes much more
  static std::string answer;
  answer = question::ask(
      question, {question::kPage,
                 {.threads = 1,
                  .memory_limit = kMemoryLimit,
                  .progress = [](const Progress& progress) { report_progress(progress.fraction); }},
                 [](const Note& note) { report_note(question::to_json(note).c_str()); }});
  return answer.c_str();
}
}
