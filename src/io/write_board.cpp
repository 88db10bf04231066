#include "base/board_planes.hpp"
#include "base/job.hpp"
#include "io/cell_text.hpp"
#include "xorboard/error.hpp"
#include "xorboard/json.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

void write_board(const Board& board, Format format, const Sink& sink, const Options& options) {
  Job job(options);
  const Sink polled = [&](std::string_view bytes) {
    job.poll();
    sink(bytes);
  };
  if (format == Format::kJson) {
    JsonWriter(polled).rows(board);
    return;
  }
  if (format > Format::kJson) throw InputError("a board can be written as text, CSV or JSON");
  const bool wide = BoardPlanes::of(board)->first_at_least(10).has_value();
  std::string pending;
  io::spell_cells(board,
                  {format == Format::kCsv ? ","
                   : wide                 ? " "
                                          : "",
                   format == Format::kLine ? "/" : "\n"},
                  pending, polled);
  sink(pending += '\n');
}

}  // namespace xorboard
