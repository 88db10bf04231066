// Matrix Market, the exchange format of NIST that SciPy, MATLAB and Julia write.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "io/text/page.hpp"

namespace xorboard::io {

bool is_matrix_market(std::string_view text);

class MatrixMarket {
 public:
  /// Reads the header.
  explicit MatrixMarket(Page& page);

  struct Entry {
    std::uint64_t row = 0;  ///< from 0
    std::uint64_t col = 0;
    std::string_view value;  ///< empty in a pattern, where it is 1
    bool negated = false;
    std::string_view place;
  };
  /// Visits the mirror image of an entry too, where the header gives a symmetry. Throws InputError
  /// unless there are as many as it declares.
  void for_each(const std::function<void(const Entry&)>& visit);

  std::uint64_t rows = 0;
  std::uint64_t cols = 0;

 private:
  std::string_view next_line();

  Page& page_;
  std::string_view rest_;
  std::string_view size_line_;
  std::uint64_t declared_ = 0;
  bool dense_ = false;
  bool pattern_ = false;
  bool mirrored_ = false;
  bool skew_ = false;
};

}  // namespace xorboard::io
