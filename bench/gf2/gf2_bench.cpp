#include <fmt/format.h>

#include <utility>
#include <xorboard/xorboard.hpp>

#include "algebra/bit_product.hpp"
#include "gf2/m4ri.hpp"
#include "gf2/twin.hpp"
#include "harness/harness.hpp"
#include "kernels/matrix_product.hpp"

namespace xorboard::bench {
namespace {

using gf2::Matrix;
using test::M4ri;
using test::to_m4ri;

/// The program is built once for the system's M4RI, and once for a newer one if there is one.
#ifdef XORBOARD_M4RI_VERSION
constexpr const char* kBeside = ", beside M4RI " XORBOARD_M4RI_VERSION;
#else
constexpr const char* kBeside = "";
#endif

const Options& one_thread() {
  static const Options options{.threads = 1};
  return options;
}

Matrix random_matrix(std::size_t rows, std::size_t cols) {
  static test::Random random(1);
  return test::random_matrix(random, rows, cols);
}

std::string target(std::size_t side, const char* with_gfni) {
  if (side != 16384) return "1×";
  return info().isa == "gfni" ? with_gfni : "1.3×";
}

/// Bit products a second of the kernel alone, on operands that stay in the cache.
double kernel_rate() {
  static const double rate = [] {
    const Matrix a = random_matrix(kernels::kProductRows, 1024);
    const Matrix b = random_matrix(1024, 2048);
    const Matrix c(a.rows(), b.cols());
    return 1.0 * a.rows() * b.rows() * b.cols() /
           seconds([&] { kernels::multiply_add(view(c), view(a), view(b)); });
  }();
  return rate;
}

std::string share_of_peak(std::size_t side, double bit_products, double time) {
  if (side < 4096) return "";
  return fmt::format("{:.0f}% of the kernel's {:.1f}×10^12 a second",
                     100 * bit_products / time / kernel_rate(), kernel_rate() / 1e12);
}

void time_rank(const std::string& work, const Matrix& a, std::size_t side = 0) {
  Matrix copy;
  std::size_t rank = 0;
  const double time =
      seconds([&] { rank = gf2::rank(std::move(copy), one_thread()); }, [&] { copy = a; });
  using Echelon = rci_t (*)(mzd_t*);
  const Echelon forms[] = {[](mzd_t* m) { return mzd_echelonize(m, 0); },
                           [](mzd_t* m) { return mzd_echelonize_m4ri(m, 0, 0); },
                           [](mzd_t* m) { return mzd_echelonize_pluq(m, 0); }};
  double best = 1e9;
  for (const Echelon form : forms) {
    M4ri theirs = to_m4ri(a);
    std::size_t their_rank = 0;
    best = std::min(
        best, seconds([&] { their_rank = form(theirs.get()); }, [&] { theirs = to_m4ri(a); }));
    expect(their_rank == rank, work);
  }
  print({work + kBeside, time, "M4RI", best, target(side, "4×"),
         share_of_peak(side, 1.0 * side * side * side / 3, time)});
}

const Benchmark rank("rank", [] {
  for (const std::size_t side : {64, 512, 4096, 16384}) {
    time_rank(fmt::format("rank, {}²", side), random_matrix(side, side), side);
  }
  time_rank("rank, 4096² of half rank",
            gf2::multiply(random_matrix(4096, 2048), random_matrix(2048, 4096)));
});

const Benchmark wide("rank-wide", [] {
  time_rank("rank, 1000×100,000", random_matrix(1000, 100'000));
  time_rank("rank, 1000×100,000 of half rank",
            gf2::multiply(random_matrix(1000, 500), random_matrix(500, 100'000)));
});

const Benchmark product("product", [] {
  for (const std::size_t side : {64, 512, 4096, 16384}) {
    const Matrix a = random_matrix(side, side);
    const Matrix b = random_matrix(side, side);
    Matrix c;
    const double time = seconds([&] { c = gf2::multiply(a, b, one_thread()); });
    const M4ri their_a = to_m4ri(a);
    const M4ri their_b = to_m4ri(b);
    M4ri their_c = to_m4ri(a);
    const double peer =
        seconds([&] { their_c = test::owned(mzd_mul(nullptr, their_a.get(), their_b.get(), 0)); });
    expect(mzd_equal(to_m4ri(c).get(), their_c.get()) != 0, "the product");
    print({fmt::format("product, {}²{}", side, kBeside), time, "M4RI", peer, target(side, "3×"),
           share_of_peak(side, 1.0 * side * side * side, time)});
  }
});

constexpr std::size_t kLarge = 16384;

/// One of M4RI's ways to do a job. It may use up the matrix that it is given.
using Routine = M4ri (*)(M4ri);

void race(const std::string& work, const Matrix& a, Matrix (*ours)(Matrix&),
          std::initializer_list<Routine> routines, const std::string& wanted) {
  Matrix copy;
  Matrix result;
  const double time = seconds([&] { result = ours(copy); }, [&] { copy = a, result = Matrix(); });
  double best = 1e9;
  for (const Routine routine : routines) {
    M4ri theirs = to_m4ri(a);
    best = std::min(
        best, seconds([&] { theirs = routine(std::move(theirs)); }, [&] { theirs = to_m4ri(a); }));
    const M4ri top = test::owned(mzd_submatrix(nullptr, theirs.get(), 0, 0, result.rows(), kLarge));
    expect(mzd_equal(to_m4ri(result).get(), top.get()) != 0, work);
  }
  print({fmt::format("{}, {}²{}", work, kLarge, kBeside), time, "M4RI", best, wanted});
}

const Benchmark echelon("echelon", [] {
  race(
      "echelon", random_matrix(kLarge, kLarge),
      [](Matrix& a) { return gf2::echelon(std::move(a), one_thread()).rows; },
      {[](M4ri m) {
         mzd_echelonize(m.get(), 1);
         return m;
       },
       [](M4ri m) {
         mzd_echelonize_m4ri(m.get(), 1, 0);
         return m;
       },
       [](M4ri m) {
         mzd_echelonize_pluq(m.get(), 1);
         return m;
       }},
      target(kLarge, "4×"));
});

const Benchmark inverse("inverse", [] {
  Matrix a = random_matrix(kLarge, kLarge);
  while (gf2::rank(a) < kLarge) a = random_matrix(kLarge, kLarge);
  race(
      "inverse", a,
      [](Matrix& m) { return gf2::inverse(std::move(m), one_thread()).value_or(Matrix()); },
      {[](M4ri m) { return test::owned(mzd_inv_m4ri(nullptr, m.get(), 0)); },
       [](M4ri m) {
         M4ri x = test::owned(mzd_init(kLarge, kLarge));
         mzd_set_ui(x.get(), 1);
         mzd_solve_left(m.get(), x.get(), 0, 0);
         return x;
       }},
      target(kLarge, "4×"));
});

const Benchmark transpose("transpose", [] {
  race(
      "transpose", random_matrix(kLarge, kLarge),
      [](Matrix& a) { return gf2::transpose(std::exchange(a, {})); },
      {[](M4ri m) { return test::owned(mzd_transpose(nullptr, m.get())); }}, "1×");
});

#ifndef XORBOARD_M4RI_VERSION
const Benchmark strassen("strassen", [] {
  const std::size_t largest = std::min<std::size_t>(gf2::strassen_side(), 32768);
  for (const std::size_t side : {largest / 2, largest}) {
    const Matrix a = random_matrix(side, side);
    const Matrix c(side, side);
    Job job(one_thread());
    const auto from = [&](std::size_t least) {
      return seconds([&] { gf2::multiply_add(view(c), view(a), view(a), job, least); });
    };
    print({fmt::format("product, {}², with one level of Strassen–Winograd", side), from(side),
           "without", from(2 * side), "", side < gf2::strassen_side() ? "not used" : "used"});
  }
});
#endif

}  // namespace
}  // namespace xorboard::bench
