// Tokens on a directed graph. A piece is a token's vertex, and a move the vertex that it goes to.
#include <numeric>

#include "sums/part.hpp"
#include "xorboard/error.hpp"

namespace xorboard::sums {
namespace {

class Dag : public Part {
 public:
  Dag(MarkedGraph graph, Job& job)
      : Part(job),
        memory_(job.reserve(56.0 * static_cast<double>(graph.vertices), "the graph's values")),
        graph_(std::move(graph)),
        starts_(graph_.vertices + 1),
        values_(graph_.vertices, kUnseen) {
    auto& arcs = graph_.edges;
    std::ranges::sort(arcs);
    arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
    for (const auto& arc : arcs) ++starts_[arc.first + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    find_values();
    for (const Word token : graph_.marked) value_ ^= values_[token];
  }

  std::optional<Natural> value() override { return value_; }

  void moves_to(const Natural& target, bool all, const TurnVisitor& visit) override {
    if (target.bit_width() > 64) return;
    for (std::size_t i = 0; i < graph_.marked.size(); ++i) {
      const Word from = graph_.marked[i];
      const Word wanted = value_ ^ values_[from] ^ low_word(target);
      if (!all && wanted > values_[from]) continue;
      job_.poll();
      for (const auto& [_, to] : arcs_from(from)) {
        if (values_[to] == wanted && !visit(i, {to})) return;
      }
    }
  }

  std::string after(std::size_t piece, const Numbers& move) override {
    std::string text;
    for (std::size_t i = 0; i < graph_.marked.size(); ++i)
      text += (i == 0 ? "" : ",") + graph_.name(i == piece ? move[0] : graph_.marked[i]);
    return text;
  }

  Pieces pieces() override {
    Pieces tokens;
    for (const Word token : graph_.marked) tokens.push_back({token});
    return tokens;
  }

  void list(const Numbers& piece, const MoveVisitor& visit) override {
    for (const auto& [_, to] : arcs_from(piece[0])) {
      if (!visit({to})) return;
    }
  }

  Pieces play(const Numbers& /*piece*/, const Numbers& move) override { return {move}; }

 private:
  static constexpr Word kUnseen = ~Word{0};
  static constexpr Word kOnPath = kUnseen - 1;

  [[nodiscard]] std::span<const std::pair<Word, Word>> arcs_from(Word vertex) const {
    return std::span(graph_.edges).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }

  /// Depth first, with a stack of its own, since a path may be long.
  void find_values() {
    std::vector<std::size_t> next = starts_;
    Numbers option_of(graph_.vertices + 1, kUnseen);  // for each value, the last vertex to have it
    Numbers path;
    const auto enter = [&](Word vertex) {
      if (values_[vertex] == kOnPath) refuse_cycle({std::ranges::find(path, vertex), path.end()});
      if (values_[vertex] != kUnseen) return;
      values_[vertex] = kOnPath;
      path.push_back(vertex);
    };
    std::uint64_t steps = 0;
    for (Word root = 0; root < graph_.vertices; ++root) {
      for (enter(root); !path.empty(); job_.poll_at(steps++)) {
        const Word vertex = path.back();
        if (next[vertex] < starts_[vertex + 1]) {
          enter(graph_.edges[next[vertex]++].second);
          continue;
        }
        for (const auto& [_, to] : arcs_from(vertex)) option_of[values_[to]] = vertex;
        for (values_[vertex] = 0; option_of[values_[vertex]] == vertex;) ++values_[vertex];
        path.pop_back();
      }
    }
  }

  [[noreturn]] void refuse_cycle(std::span<const Word> cycle) const {
    constexpr std::size_t kMostNamed = 20;
    std::string words = "the graph has a cycle, so play need not end: ";
    for (const Word vertex : cycle.first(std::min(cycle.size(), kMostNamed)))
      words += graph_.name(vertex) + " -> ";
    throw InputError(words + (cycle.size() > kMostNamed ? "... -> " : "") + graph_.name(cycle[0]));
  }

  Job::Reservation memory_;
  MarkedGraph graph_;
  std::vector<std::size_t> starts_;  // of each vertex's arcs
  Numbers values_;
  Word value_ = 0;
};

}  // namespace

std::unique_ptr<Part> dag_part(MarkedGraph graph, Job& job) {
  return std::make_unique<Dag>(std::move(graph), job);
}

}  // namespace xorboard::sums
