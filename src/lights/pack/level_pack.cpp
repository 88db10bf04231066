#include <algorithm>
#include <list>

#include "lights/pack/shape.hpp"
#include "xorboard/error.hpp"
#include "xorboard/lights.hpp"

namespace xorboard {
namespace {

using lights::SharedShape;

constexpr std::size_t kMostShapes = 16;
/// Past this, what is shared would be large, and saves little.
constexpr double kMostSharedCells = 1e6;
/// The part of the memory limit that may be kept from one board to the next.
constexpr double kKeptFraction = 0.5;

}  // namespace

/// Sharing only saves time: whatever it cannot do within the limit is left to a single call.
class LevelPack::Shapes {
  struct Entry {
    BitGrid holes;
    bool studied = false;
    std::optional<SharedShape> shared;

    [[nodiscard]] double bytes() const { return holes.bytes() + (shared ? shared->bytes() : 0); }
  };

 public:
  Shapes(Puzzle puzzle, Options options)
      : puzzle_(std::move(puzzle)), options_(std::move(options)), limit_(options_.memory_limit) {}

  Count count(const Board& board) {
    return answer(board, xorboard::count,
                  [&](SharedShape& shape) { return std::optional(shape.count(puzzle_)); });
  }

  Solution solve(const Board& board) {
    return answer(board, xorboard::solve, [&](SharedShape& shape) {
      Job job(options_);
      return shape.solve(puzzle_, job);
    });
  }

 private:
  template <class Answer, class Share>
  Answer answer(const Board& board, Answer (*single)(const Puzzle&, const Options&), Share share) {
    puzzle_.board = board;
    if (Entry* entry = seen_before(board)) {
      if (auto shared = try_sharing(*entry, share)) return std::move(*shared);
    }
    try {
      return single(puzzle_, options_);
    } catch (const LimitError&) {
      if (options_.memory_limit == limit_) throw;
    }
    entries_.clear();
    rebudget();
    return single(puzzle_, options_);
  }

  /// A shape is studied at its second board, so that a pack of all different ones costs no more
  /// than single calls.
  Entry* seen_before(const Board& board) {
    const double cells = static_cast<double>(board.rows()) * static_cast<double>(board.cols());
    if (!options_.method.empty() || puzzle_.has_dials() || cells > kMostSharedCells) return nullptr;
    const auto planes = BoardPlanes::of(board);
    const auto known = std::ranges::find(entries_, planes->holes, &Entry::holes);
    if (known != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, known);
      return &entries_.front();
    }
    if (entries_.size() == kMostShapes) entries_.pop_back();
    entries_.push_front({planes->holes});
    rebudget();
    return nullptr;
  }

  /// `entry` is the first. A shape that has once been too large is not tried again.
  template <class Share>
  std::invoke_result_t<Share, SharedShape&> try_sharing(Entry& entry, Share share) {
    try {
      if (!entry.studied) study(entry);
      if (!entry.shared) return std::nullopt;
      const double before = entry.bytes();
      auto shared = share(*entry.shared);
      if (entry.bytes() != before) rebudget();
      return shared;
    } catch (const LimitError&) {
      entry.studied = true;
      entry.shared.reset();
      rebudget();
      return std::nullopt;
    }
  }

  void study(Entry& entry) {
    Job job(options_);
    entry.shared = SharedShape::study(puzzle_, job);
    entry.studied = true;
    rebudget();
  }

  /// Lets go of the shapes used longest ago until the rest may be kept, and leaves the remainder
  /// of the limit to the next piece of work. The first entry stays, if only as its holes.
  void rebudget() {
    options_.memory_limit = limit_;
    double kept = 0;
    for (const Entry& entry : entries_) kept += entry.bytes();
    if (kept == 0) return;
    const std::uint64_t limit = limit_ == 0 ? default_memory_limit() : limit_;
    const double most = kKeptFraction * static_cast<double>(limit);
    if (Entry& first = entries_.front(); first.bytes() > most) {
      kept -= first.bytes() - first.holes.bytes();
      first.shared.reset();
    }
    for (; kept > most && entries_.size() > 1; entries_.pop_back()) kept -= entries_.back().bytes();
    // A limit of 0 would mean the default.
    options_.memory_limit = limit - std::min(static_cast<std::uint64_t>(kept), limit - 1);
  }

  Puzzle puzzle_;
  Options options_;           // its memory limit is the caller's, less what is kept
  std::uint64_t limit_;       // the caller's
  std::list<Entry> entries_;  // the latest used first
};

LevelPack::LevelPack(Puzzle puzzle, Options options)
    : shapes_(std::make_unique<Shapes>(std::move(puzzle), std::move(options))) {}
LevelPack::LevelPack(LevelPack&& other) noexcept = default;
LevelPack& LevelPack::operator=(LevelPack&& other) noexcept = default;
LevelPack::~LevelPack() = default;

Count LevelPack::count(const Board& board) { return shapes_->count(board); }
Solution LevelPack::solve(const Board& board) { return shapes_->solve(board); }

}  // namespace xorboard
