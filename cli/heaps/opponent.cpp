#include "heaps/opponent.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <xorboard/support/heap_solver.hpp>

namespace xorboard::cli {
namespace {

class HeapOpponent : public Opponent {
 public:
  HeapOpponent(const question::HeapGame& start, const Options& options, Output& out)
      : solver_(start.game, options), out_(out), history_{start.position} {
    static_cast<void>(solver_.solve(start.position));
  }

  [[nodiscard]] std::string help() const override {
    return "Type a heap's number and the sizes that you leave, as in '2: 4', '2: 1 + 3' or '2: 0'.";
  }

  void draw() override {
    constexpr std::size_t kLineWidth = 76;
    const heaps::Heaps& sizes = history_.back();
    out_.line("");
    if (sizes.empty()) out_.line("No heap is left.");
    for (std::size_t i = 0; i < sizes.size();) {
      std::string numbers = "heap";
      std::string row = "size";
      for (; i < sizes.size() && row.size() < kLineWidth; ++i) {
        const std::size_t width = std::to_string(std::max<std::uint64_t>(sizes[i], i + 1)).size();
        numbers += fmt::format("  {:>{}}", i + 1, width);
        row += fmt::format("  {:>{}}", sizes[i], width);
      }
      out_.line(numbers);
      out_.line(row);
    }
    out_.line("");
  }

  bool has_move() override { return solver_.best_move(history_.back()).has_value(); }

  std::optional<std::string> hint() override {
    const auto move = solver_.solve(history_.back()).move;
    if (!move) return {};
    return "take " + describe(*move, history_.back());
  }

  void play(const std::string& typed) override {
    history_.push_back(solver_.play(history_.back(), heaps::parse_move(typed)));
  }

  std::optional<std::string> reply() override {
    const auto move = solver_.best_move(history_.back());
    if (!move) return {};
    std::string words = "take " + describe(*move, history_.back());
    history_.push_back(solver_.play(history_.back(), *move));
    return words;
  }

  void undo() override { history_.pop_back(); }

 private:
  heaps::Solver solver_;
  Output& out_;
  std::vector<heaps::Heaps> history_;
};

}  // namespace

std::string describe(const heaps::Move& move, const heaps::Heaps& position) {
  return fmt::format("heap {} from {} to {}{}", move.heap + 1, position[move.heap],
                     fmt::join(move.leaves, " + "), move.leaves.empty() ? "0" : "");
}

std::unique_ptr<Opponent> opponent_at(const question::HeapGame& start, const Options& options,
                                      Output& out) {
  return std::make_unique<HeapOpponent>(start, options, out);
}

}  // namespace xorboard::cli
