// Single large boards under `plus`.
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <vector>

#include "algebra/poly.hpp"
#include "harness/harness.hpp"
#include "peer.hpp"

namespace xorboard::bench {
namespace {

Process count_square(std::uint64_t side) {
  return run(fmt::format("count {0}x{0} --factored", side));
}

void expect_nullity(const Process& process, long nullity) {
  expect(process.output == (nullity == 0 ? "1\n" : fmt::format("2^{}\n", nullity)), "the count");
}

void count_beside_ntl(std::uint64_t side, const char* target) {
  const Process ours = count_square(side);
  long nullity = 0;
  const double theirs = seconds([&] { nullity = ntl_nullity(side); });
  expect_nullity(ours, nullity);
  print({fmt::format("`count {0}x{0}`", side), ours.seconds, "NTL", theirs, target});
}

/// NTL's gcd would take minutes, but it can check our cofactors. The side is even, so that
/// F_(side+1) is the square of F_k + F_(k+1).
long certified_nullity(std::uint64_t side) {
  std::array<NTL::GF2X, 2> roots;
  PolyPair ours;
  for (const int i : {0, 1}) {
    const auto [low, high] = ntl_fibonacci(side / 2, i == 1);
    roots[i] = low + high;
    const NTL::WordVector& words = roots[i].xrep;
    ours[i] = Poly(std::vector<Word>(words.elts(), words.elts() + words.length()));
  }
  const auto theirs = [](const Poly& poly) {
    return NTL::GF2XFromBytes(reinterpret_cast<const unsigned char*>(poly.words().data()),
                              static_cast<long>(poly.words().size_bytes()));
  };
  const Options options;
  Job job(options);
  const Bezout bezout = extended_gcd(ours[0], ours[1], job);
  const NTL::GF2X common = theirs(bezout.times_a) * roots[0] + theirs(bezout.times_b) * roots[1];
  expect(NTL::divide(roots[0], common) != 0 && NTL::divide(roots[1], common) != 0, "the gcd");
  return 2 * NTL::deg(common);
}

/// Whether the presses in a P4 file flip every light of a square whose side is a multiple of 8.
bool flips_all(const std::string& path, std::size_t side) {
  const std::size_t bytes = side / 8;
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(std::filesystem::file_size(path) - bytes * side));
  using Line = std::vector<unsigned char>;
  const auto next = [&] {
    Line line(bytes + 2);  // zeros at both ends, and past the file's
    file.read(reinterpret_cast<char*>(&line[1]), static_cast<std::streamsize>(bytes));
    return line;
  };
  Line above(bytes + 2);
  Line row = next();
  unsigned flipped = 0xff;
  for (std::size_t r = 0; r < side; ++r) {
    Line below = next();
    for (std::size_t i = 1; i <= bytes; ++i) {
      flipped &= above[i] ^ below[i] ^ row[i] ^ row[i] << 1 ^ row[i] >> 1 ^ row[i - 1] << 7 ^
                 row[i + 1] >> 7;
    }
    above = std::exchange(row, std::move(below));
  }
  return flipped == 0xff;
}

Process solve_square(std::size_t side, const std::string& path) {
  Process process = run(fmt::format("solve {0}x{0} -o {1}", side, path));
  expect(flips_all(path, side), "the presses");
  return process;
}

const Benchmark million("count-million", [] {
  count_beside_ntl(1'000'000, "30×; the goal is 100×");
  count_beside_ntl(999'999, "30×; the goal is 100×");
});

const Benchmark ten_million(
    "count-ten-million", [] { count_beside_ntl(10'000'000, "30×"); }, Length::kLong);

const Benchmark hundred_million("count-hundred-million", [] {
  const Process ours = count_square(100'000'000);
  expect_nullity(ours, certified_nullity(100'000'000));
  print({.work = "`count 1e8x1e8`",
         .seconds = ours.seconds,
         .target = "within 1 GB",
         .note = fmt::format("{:.0f} MB", ours.megabytes)});
});

const Benchmark solve_large("solve-ten-thousand", [] {
  const std::string path = scratch("out.pbm");
  const std::string copy = scratch("copy.pbm");
  const Process ours = solve_square(10'000, path);
  const double copying = seconds([&] { std::filesystem::copy_file(path, copy); },
                                 [&] { std::filesystem::remove(copy); });
  print({"`solve 10000x10000 -o out.pbm`", ours.seconds, "copying the file", copying,
         "at most 20× as long"});
});

const Benchmark solve_huge(
    "solve-hundred-thousand",
    [] {
      const std::string path = scratch("huge.pbm");
      const Process ours = solve_square(100'000, path);
      std::filesystem::remove(path);
      print({.work = "`solve 100000x100000 -o out.pbm`",
             .seconds = ours.seconds,
             .target = "within 4 GB",
             .note = fmt::format("{:.0f} MB", ours.megabytes)});
    },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
