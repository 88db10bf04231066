// Boards from and to files in the page cache. The peer moves the same bytes and parses nothing.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <vector>
#include <xorboard/xorboard.hpp>

#include "base/memory.hpp"
#include "harness/harness.hpp"

namespace xorboard::bench {
namespace {

Board random_board(std::uint64_t side, unsigned states) {
  std::mt19937_64 random(1);
  Board board(side, side);
  std::vector<std::int16_t> row(side);
  for (std::uint64_t i = 0; i < side; ++i) {
    for (std::int16_t& cell : row) {
      cell = static_cast<std::int16_t>((random() >> 32) * states >> 32);
    }
    board.write(i * side, side, row.data());
  }
  return board;
}

void save(const Board& board, Format format, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  write_board(board, format, [&](std::string_view bytes) { file << bytes; });
}

void measure(const std::string& name, std::uint64_t side, unsigned states, Format format,
             const std::string& target) {
  const Board board = random_board(side, states);
  const std::string path = scratch("board");
  const auto remove = [&] { std::filesystem::remove(path); };
  const double writing = seconds([&] { save(board, format, path); }, remove);
  const auto size = static_cast<std::streamsize>(std::filesystem::file_size(path));
  const auto rate = [&](double time) {
    return fmt::format("{:.0f} MB/s", static_cast<double>(size) / time / 1e6);
  };

  Board back;
  const double reading =
      seconds([&] { back = read_board(Source::file(path)).board; }, [&] { back = {}; });
  expect(back == board, name + " reads back");
  Buffer<char> fresh;
  const double plain_read = seconds(
      [&] {
        fresh = Buffer<char>(size);
        std::ifstream(path).read(fresh.data(), size);
      },
      [&] { fresh = {}; });
  const double plain_write =
      seconds([&] { std::ofstream(path).write(fresh.data(), size); }, remove);
  const std::string what = fmt::format("{0}×{0} {1}", side, name);
  print({"read " + what, reading, "its bytes, into new memory", plain_read, target, rate(reading)});
  print({"write " + what, writing, "its bytes, from memory", plain_write, "", rate(writing)});
}

const Benchmark files("files", [] {
  measure("PBM", 20'001, 2, Format::kPbm, "the speed of reading it");
  measure("text", 8000, 2, Format::kText, "hundreds of MB/s");
  measure("CSV", 5000, 2, Format::kCsv, "hundreds of MB/s");
  measure("text of 5 states", 5000, 5, Format::kText, "hundreds of MB/s");
  measure("JSON", 3000, 2, Format::kJson, "");
});

}  // namespace
}  // namespace xorboard::bench
