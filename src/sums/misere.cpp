// Misère play. Values do not add up in it, so all but Nim is a search over whole positions.
#include <deque>
#include <map>
#include <unordered_map>

#include "sums/part.hpp"
#include "xorboard/error.hpp"

namespace xorboard::sums {
namespace {

// Bouton: play as in normal Nim, but where no heap above 1 is left, leave an odd number of 1s.
bool wins_misere_nim(const Parts& parts, const WinVisitor& visit) {
  std::vector<Pieces> heaps;
  Word total = 0;
  std::size_t large = 0;
  for (const auto& part : parts) {
    for (const Numbers& heap : heaps.emplace_back(part->pieces())) {
      total ^= heap[0];
      large += heap[0] > 1 ? 1 : 0;
    }
  }
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (std::size_t piece = 0; piece < heaps[part].size(); ++piece) {
      const Word heap = heaps[part][piece][0];
      const Word left = total ^ heap ^ (large == (heap > 1 ? 1 : 0) ? 1 : 0);
      if (left < heap && !visit(part, piece, left == 0 ? Numbers() : Numbers{left})) return true;
    }
  }
  return total != (large == 0 ? 1 : 0);
}

class MisereSearch {
 public:
  MisereSearch(const Parts& parts, Job& job) : parts_(parts), job_(job), memory_(job) {}

  bool run(const WinVisitor& visit) {
    std::vector<Pieces> pieces;
    Position start;
    for (std::size_t part = 0; part < parts_.size(); ++part)
      start += position_of(part, pieces.emplace_back(parts_[part]->pieces()));
    if (!wins(sorted(start))) return false;
    bool more = true;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      for (std::size_t i = 0; more && i < pieces[part].size(); ++i) {
        const Numbers& piece = pieces[part][i];
        const Position own = position_of(part, {piece});
        parts_[part]->list(piece, [&](const Numbers& move) {
          const Position left = position_of(part, parts_[part]->play(piece, move));
          if (!wins(replaced(start, start.find(own), left))) more = visit(part, i, move);
          return more;
        });
      }
    }
    return true;
  }

 private:
  /// The indices of the pieces that still have a move. As a string, a short one allocates nothing.
  using Position = std::u32string;
  using Key = std::pair<std::size_t, Numbers>;

  struct Piece {
    const Key* key;
    bool has_move = false;
    std::vector<Position> options;  // empty until they are needed
  };

  /// A position whose options have been won for the opponent, up to this one.
  struct Open {
    Position position;
    std::size_t piece = 0;
    std::size_t option = 0;
  };

  /// A step takes some tenths of a microsecond, and keeps up to ten bytes.
  void spend(double steps, double bytes) {
    constexpr double kMostSteps = 1e8;
    steps_ += steps + bytes / 10;
    if (steps_ > kMostSteps) {
      throw LimitError(
          "misère play has a law only in Nim, and this search is past its limit of 10^8 steps");
    }
    if (bytes > 0) memory_.add(bytes, "the search of misère play");
    if (++calls_ % 1024 == 0) job_.report("searching", steps_ / kMostSteps);
  }

  static Position sorted(Position position) {
    std::ranges::sort(position);
    return position;
  }

  static Position replaced(Position position, std::size_t at, const Position& left) {
    return sorted(std::move(position.replace(at, 1, left)));
  }

  Position position_of(std::size_t part, Pieces pieces) {
    Position position;
    for (Numbers& numbers : pieces) {
      const auto words = static_cast<double>(numbers.size());
      const auto [entry, fresh] = indices_.try_emplace({part, std::move(numbers)}, pieces_.size());
      spend(1 + words / 8, fresh ? 160 + 8 * words : 0);
      if (fresh) {
        Piece& piece = pieces_.emplace_back(Piece{&entry->first});
        parts_[part]->list(entry->first.second, [&](const Numbers& /*move*/) {
          piece.has_move = true;
          return false;
        });
      }
      if (pieces_[entry->second].has_move) position += entry->second;
    }
    return position;
  }

  const std::vector<Position>& options_of(char32_t index) {
    Piece& piece = pieces_[index];
    if (!piece.options.empty()) return piece.options;
    Part& part = *parts_[piece.key->first];
    part.list(piece.key->second, [&](const Numbers& move) {
      piece.options.push_back(position_of(piece.key->first, part.play(piece.key->second, move)));
      spend(static_cast<double>(piece.key->second.size()) / 8, 2 * sizeof(Position));
      return true;
    });
    return piece.options;
  }

  /// Play can be long, so the search keeps a stack of its own.
  bool wins(const Position& start) {
    std::vector<Open> stack;
    if (!known_.contains(start)) stack.push_back({start});
    while (!stack.empty()) {
      auto& [position, piece, option] = stack.back();
      bool won = position.empty();
      if (piece < position.size()) {
        const std::vector<Position>& options = options_of(position[piece]);
        if (option == options.size()) {
          piece = position.rfind(position[piece]) + 1;
          option = 0;
          continue;
        }
        Position next = replaced(position, piece, options[option]);
        const auto length = static_cast<double>(next.size());
        const auto found = known_.find(next);
        spend(1 + length / 16, found == known_.end() ? 128 + 4 * length : 0);
        if (found == known_.end()) {
          stack.push_back({std::move(next)});
          continue;
        }
        ++option;
        if (found->second) continue;
        won = true;
      }
      known_.emplace(std::move(position), won);
      stack.pop_back();
    }
    return known_.at(start);
  }

  const Parts& parts_;
  Job& job_;
  Job::Reservation memory_;
  std::map<Key, char32_t> indices_;
  std::deque<Piece> pieces_;
  std::unordered_map<Position, bool> known_;  // whether the player to move wins
  double steps_ = 0;
  std::uint64_t calls_ = 0;
};

}  // namespace

bool wins_misere(const Parts& parts, const WinVisitor& visit, Job& job) {
  if (std::ranges::all_of(parts, &Part::is_nim)) return wins_misere_nim(parts, visit);
  return MisereSearch(parts, job).run(visit);
}

}  // namespace xorboard::sums
