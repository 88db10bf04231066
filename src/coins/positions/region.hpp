// Sets of coins, as ranges rather than one by one.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "impartial/number_set.hpp"
#include "xorboard/coins.hpp"

namespace xorboard::coins {

using impartial::merge;
using impartial::NumberSet;

/// A coin's coordinates.
using Place = std::span<const std::uint64_t>;
/// Rising, disjoint ranges along one dimension; at least one.
using Side = std::span<const Range>;
/// A side for each dimension: the coins with each coordinate in its side.
using Block = std::span<const Side>;
/// Disjoint boxes, each a range for every dimension. On a row, they are runs.
using Boxes = std::span<const Range>;
/// Disjoint blocks that own their ranges.
using Runs = std::vector<Move::Product>;

/// A visitor returns false to stop the walk, which then returns false too.
using BlockVisitor = std::function<bool(Block)>;
using PlaceVisitor = std::function<bool(Place)>;

inline std::uint64_t length(Range range) { return range.last - range.first + 1; }
std::uint64_t length(Side side);
double coins_in(Block block);
/// The highest coordinate in each dimension.
Coin corner(Block block);
Coin corner(Boxes boxes, std::size_t dimensions);

std::vector<Side> block_of(const Move::Product& product);
std::vector<Side> block_of_box(std::span<const Range> box);
Runs runs_of(Boxes boxes, std::size_t dimensions);
/// The box from the origin with these sides, none of them 0.
std::vector<Range> box_with_sides(Place sides);

/// The runs of 1s among the bits of `number` in `bits`, each moved along by `shift`, modulo 2^64.
/// `memory` gains room for them, and for the copy that a product makes.
std::vector<Range> runs_of_ones(const Natural& number, Range bits, std::uint64_t shift,
                                Job::Reservation& memory);

/// In reading order.
bool for_each_coin(Block block, const PlaceVisitor& visit);

/// Disjoint blocks that hold the coins of `list`. Time: entries^dimensions at worst.
bool for_each_block(const CoinList& list, Job& job, const BlockVisitor& visit);

/// The coins that are in just one of two lists of boxes, which may overlap, as the one list that
/// stands for that set: slabs as thick as can be along the first dimension, each cut likewise
/// along the next, in reading order.
std::vector<Range> canonical(std::span<const Range> boxes, std::size_t dimensions, Job& job,
                             std::span<const Range> others = {});

CoinList list_of(Boxes boxes, std::size_t dimensions);
/// All the entries' ranges.
std::span<const Range> ranges_of(const CoinList& list);

/// "3" or "(3, 4)", counting from 1.
std::string describe(Place coin);
/// "3x4".
std::string describe_sides(Place sides);

}  // namespace xorboard::coins
