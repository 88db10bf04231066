// Carries JSON questions from src/engine.ts to the library.
#include <string>
#include <xorboard/support/ask.hpp>

#include "io/files/formats.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"

// The engine is built without the decoders, and a question's text is never a picture file.
xorboard::ParsedBoard xorboard::io::read_screenshot(ByteReader& /*bytes*/,
                                                    const ReadSettings& /*how*/) {
  throw InputError("a picture file cannot be read here; give its pixels");
}

// The reader of boards shares a function with their writer, which is asked only for text here.
void xorboard::write_picture(const Puzzle& /*puzzle*/, const Board& /*presses*/, Format /*format*/,
                             const Sink& /*sink*/, const Options& /*options*/) {
  throw InputError("no picture can be drawn here");
}

extern "C" {

// Defined in imports.js.
void report_progress(const char* phase, std::size_t length, double fraction);
void report_note(const char* json, std::size_t length);
bool is_cancelled();
void report_answer(const char* json, std::size_t length);

/// `rgba` is null, or the picture that `read` reads.
void ask(const char* question, std::size_t length, const std::uint8_t* rgba, std::uint32_t width,
         std::uint32_t height) {
  using namespace xorboard;
  constexpr std::uint64_t kMemoryLimit = 1 << 30;  // phones end a tab that takes much more
  const Pixels pixels{width, height, {rgba, std::size_t{4} * width * height}};
  question::Host host{question::kJavaScript, {.threads = 1, .memory_limit = kMemoryLimit}};
  host.options.progress = [](const Progress& progress) {
    report_progress(progress.phase.data(), progress.phase.size(), progress.fraction);
  };
  host.options.cancelled = [] { return is_cancelled(); };
  host.on_note = [](const Note& note) {
    const std::string json = question::to_json(note);
    report_note(json.data(), json.size());
  };
  if (rgba != nullptr) host.picture = &pixels;
  const std::string answer = question::ask({question, length}, host);
  report_answer(answer.data(), answer.size());
}

/// Draws presses in `rgba`. `seen` holds the crop, the states, the rows and the columns. It returns
/// null, or the words of an error.
const char* draw(std::uint8_t* rgba, std::uint32_t width, std::uint32_t height,
                 const std::uint32_t* seen, const std::int16_t* presses) {
  using namespace xorboard;
  static std::string words;
  try {
    Board board(seen[5], seen[6]);
    board.write(0, std::size_t{seen[5]} * seen[6], presses);
    draw_on_pixels({board, std::vector<Color>(seen[4]), {seen[0], seen[1], seen[2], seen[3]}},
                   board, width, height, {rgba, std::size_t{4} * width * height}, {.threads = 1});
    return nullptr;
  } catch (const std::exception& error) {
    words = error.what();
    return words.c_str();
  }
}
}
