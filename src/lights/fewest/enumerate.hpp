// `enumerate` with two states, and with more.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "lights/fewest/coset.hpp"

namespace xorboard::lights {

/// No machine would get through more solutions than 2 to this power.
inline constexpr double kMostEnumeratedBits = 60;

bool enumerate_binary(std::span<const Generator> generators, Incumbent& best,
                      const Deadline& deadline, Job& job);

/// Which blocks of 2^bits solutions need a look.
struct BlockFilter {
  unsigned bits = 63;
  std::function<bool(std::uint64_t block)> wanted;
};

/// With two states: solution y is `start` plus the generators in y, the last being its lowest bit.
/// Offers `best` the first of the shortest.
bool enumerate_blocks(std::span<const Generator> generators, const ValueGrid& start,
                      const BlockFilter& filter, Incumbent& best, const Deadline& deadline,
                      Job& job);

/// With more states: each solution in turn, at the cost of the whole board.
bool enumerate_by_odometer(std::span<const Generator> generators, Incumbent& best,
                           const Deadline& deadline, Job& job);

/// The generators' sums must be closed under adding, as they are in Howell's form. Gives nothing,
/// and leaves `best` alone, if it does not expect to take less than so many nanoseconds.
std::optional<bool> enumerate_by_fourier(std::span<const Generator> generators, Incumbent& best,
                                         double nanoseconds, const Deadline& deadline, Job& job);

/// Sorts a list that may be as long as the board is large.
template <class Item, class Key>
void sort_polling(std::vector<Item>& items, Job& job, Key key) {
  std::uint64_t steps = 0;
  std::ranges::sort(items, [&](const Item& a, const Item& b) {
    job.poll_at(steps++);
    return key(a) < key(b);
  });
}

}  // namespace xorboard::lights
