#include "lights/frame/division.hpp"

#include <algorithm>
#include <cstring>

#include "algebra/modulus.hpp"
#include "kernels/carryless.hpp"

namespace xorboard::lights {
namespace {

constexpr std::uint64_t kCellsBetweenReports = 1 << 20;

struct Term {
  std::size_t row = 0;
  std::size_t col = 0;
  unsigned weight = 0;
};

class BoxDivision {
 public:
  BoxDivision(const Dividend& dividend, const StencilPoly& stencil)
      : dividend_(dividend),
        stencil_(stencil),
        prime_(stencil.rows.prime()),
        rows_(dividend.lights.rows()),
        cols_(dividend.lights.cols()),
        ones_(PolyRows::ones(prime_, cols_)),
        lights_(prime_, 1, 1, cols_),
        line_(prime_, 1, 1, cols_ + stencil.degrees[kAcross]),
        recent_(stencil.rows.rows(), lights_) {
    for (std::size_t row = 0; row < stencil.rows.rows(); ++row) {
      for (std::size_t col = 0; col < stencil.rows.length(); ++col) {
        const unsigned weight = stencil.rows.get({row, 0}, col);
        if (weight != 0) (row == 0 ? first_terms_ : later_terms_).push_back({row, col, weight});
      }
    }
    lead_ = first_terms_.front().col;
  }

  Strips run(ValueGrid* presses, Job& job) {
    const auto [width, height] = stencil_.degrees;
    Strips left = {Lines{{}, PolyRows(prime_, height, 1, line_.length())},
                   Lines{{}, PolyRows(prime_, width, 1, rows_)}};
    for (std::size_t i = 0; i < width; ++i) left[kDown].places.push_back(i < lead_ ? i : cols_ + i);
    const std::uint64_t between_reports = 1 + kCellsBetweenReports / (cols_ + 512);
    for (std::uint64_t row = 0; row < rows_ + height; ++row) {
      if (row % between_reports == between_reports - 1)
        job.report("chasing", static_cast<double>(row) / static_cast<double>(rows_ + height));
      gather_line(row);
      if (row >= rows_) {
        left[kAcross].polys.add_row(row - rows_, line_, 0);
        left[kAcross].places.push_back(row);
        continue;
      }
      PolyRows& quotient = recent_[row % recent_.size()];
      divide_line(quotient);
      for (std::size_t i = 0; i < width; ++i)
        left[kDown].polys.set({i, 0}, row, remainder_at(left[kDown].places[i], quotient));
      if (presses != nullptr) write_row(*presses, row, quotient);
    }
    return left;
  }

 private:
  /// A row of the dividend, less what the presses above it have given.
  void gather_line(std::uint64_t row) {
    std::fill(line_.row(0), line_.row(1), 0);
    const ValueGrid& lights = dividend_.lights;
    const auto margin = static_cast<std::int64_t>(stencil_.margins[kAcross]);
    if (const std::uint64_t on_board = row - stencil_.margins[kDown]; on_board < rows_) {
      line_.add(ones_, margin, (dividend_.raised + (lights.drawn() ? 0 : lights.get(0))) % prime_);
      if (lights.drawn()) line_.add(read_row(on_board), margin);
    }
    const auto& [across, down] = dividend_.strips;
    for (std::size_t i = 0; i < across.places.size(); ++i) {
      if (across.places[i] == row) line_.add_row(0, across.polys, i);
    }
    for (std::size_t i = 0; i < down.places.size(); ++i) {
      const std::uint64_t col = down.places[i];
      line_.set({0, 0}, col, (line_.get({0, 0}, col) + down.polys.get({i, 0}, row)) % prime_);
    }
    for (const Term& term : later_terms_) {
      if (row - term.row >= rows_) continue;
      line_.add(recent_[(row - term.row) % recent_.size()], static_cast<std::int64_t>(term.col),
                prime_ - term.weight);
    }
  }

  /// Divides the line by the stencil's first row, as power series.
  void divide_line(PolyRows& quotient) const {
    const unsigned scale = xorboard::quotient(1, first_terms_.front().weight, prime_);
    std::fill(quotient.row(0), quotient.row(1), 0);
    quotient.add(line_, -static_cast<std::int64_t>(lead_), scale);
    if (first_terms_.size() == 1) return;
    if (prime_ == 2) {
      kernels::divide_series(quotient.row(0), quotient.depth(), stencil_.rows.row(0)[0] >> lead_);
      quotient.cut_to(cols_);
      return;
    }
    std::vector<std::uint8_t> residues(prime_ * prime_ * first_terms_.size());
    for (std::size_t i = 0; i < residues.size(); ++i) residues[i] = i % prime_;
    std::vector<Term> feedback(first_terms_.begin() + 1, first_terms_.end());
    for (Term& term : feedback)
      term = {0, term.col - lead_, (prime_ - term.weight) * scale % prime_};
    auto* cells = reinterpret_cast<std::uint8_t*>(quotient.row(0));
    for (std::size_t col = 0, cols = cols_; col < cols; ++col) {
      unsigned sum = cells[col];
      for (const Term& term : feedback) {
        if (col >= term.col) sum += term.weight * cells[col - term.col];
      }
      cells[col] = residues[sum];
    }
  }

  [[nodiscard]] unsigned remainder_at(std::uint64_t col, const PolyRows& quotient) const {
    unsigned sum = line_.get({0, 0}, col);
    for (const Term& term : first_terms_)
      sum += (prime_ - term.weight) * quotient.get({0, 0}, col - term.col);
    return sum % prime_;
  }

  const PolyRows& read_row(std::uint64_t row) {
    if (prime_ == 2) {
      dividend_.lights.bits().read_row(row, lights_.row(0));
    } else {
      std::memcpy(lights_.row(0), dividend_.lights.bytes() + row * cols_, cols_);
    }
    return lights_;
  }

  void write_row(ValueGrid& presses, std::uint64_t row, const PolyRows& quotient) const {
    if (prime_ == 2) {
      presses.bits().write_row(row, quotient.row(0));
    } else {
      std::memcpy(presses.draw_bytes() + row * cols_, quotient.row(0), cols_);
    }
  }

  const Dividend& dividend_;
  const StencilPoly& stencil_;
  unsigned prime_;
  std::uint64_t rows_;
  std::uint64_t cols_;
  std::vector<Term> first_terms_;  // in the stencil's first row
  std::vector<Term> later_terms_;
  std::size_t lead_ = 0;  // the column of the first term
  PolyRows ones_;
  PolyRows lights_;
  PolyRows line_;
  std::vector<PolyRows> recent_;  // rows of presses, in a ring
};

}  // namespace

Strips divide_box(const Dividend& dividend, const StencilPoly& stencil, ValueGrid* presses,
                  Job& job) {
  return BoxDivision(dividend, stencil).run(presses, job);
}

}  // namespace xorboard::lights
