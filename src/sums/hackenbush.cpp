// Green Hackenbush: cut an edge, and whatever no longer reaches the ground falls. The one piece is
// the indices of the edges that stand, and a move is one of them.
//
// The value follows from two principles of Winning Ways. The vertices of a cycle may be fused, so
// that its edges are loops, each worth 1. A bridge that carries the value v is worth v + 1.
#include <numeric>

#include "base/disjoint_sets.hpp"
#include "sums/part.hpp"

namespace xorboard::sums {
namespace {

/// For each i, the value of a path of i edges whose vertices carry the first i of `loads`. That is
/// F(0), where each edge in turn makes F(x) into F((x XOR load) + 1). Both steps let a bit depend
/// only on lower ones, so F is kept as a tree that says, for the low bits of a result so far,
/// whether the next is flipped. Adding 1 changes that just along the way to F(0).
/// `flips` has room for any value, and is all false before and after.
Numbers path_values(const Numbers& loads, std::vector<bool>& flips) {
  Numbers values = {0};
  Word mask = 0;
  const auto toggle_way_to = [&](Word value) {
    for (Word bit = 1; bit < flips.size(); bit *= 2) flips[bit | (value & (bit - 1))].flip();
  };
  const auto at_zero = [&] {
    Word value = 0;
    for (Word bit = 1; bit < flips.size(); bit *= 2)
      value |= (mask & bit) ^ (flips[bit | value] ? bit : 0);
    return value;
  };
  for (const Word load : loads) {
    toggle_way_to(values.back());
    mask ^= load;
    values.push_back(at_zero());
  }
  for (std::size_t i = 0; i < loads.size(); ++i) toggle_way_to(values[i]);
  return values;
}

class Hackenbush : public Part {
 public:
  Hackenbush(MarkedGraph graph, Job& job)
      : Part(job),
        memory_(job.reserve(96.0 * static_cast<double>(graph.vertices + graph.edges.size()),
                            "the graph's values")),
        graph_(std::move(graph)),
        vertices_(graph_.vertices),
        ground_(graph_.marked[0]),
        ends_(graph_.edges) {
    std::vector<bool> grounded(graph_.vertices);
    for (const Word vertex : graph_.marked) grounded[vertex] = true;
    for (auto& [a, b] : ends_) {
      if (grounded[a]) a = ground_;
      if (grounded[b]) b = ground_;
    }
    grow_tree();
    for (std::size_t i = order_.size(); i-- > 1;) {
      const Vertex& child = vertices_[order_[i]];
      vertices_[child.parent].cover += child.cover;
      vertices_[child.parent].load ^= child.cover == 0 ? child.load + 1 : child.load ^ 1;
    }
  }

  std::optional<Natural> value() override { return vertices_[ground_].load; }

  void moves_to(const Natural& target, bool /*all*/, const TurnVisitor& visit) override {
    if (target.bit_width() > 62) return;
    Numbers cuts = cut_bridges(low_word(target));
    cut_cycles(cuts);
    std::ranges::sort(cuts);
    for (const Word edge : cuts) {
      if (!visit(0, {edge})) return;
    }
  }

  std::string after(std::size_t /*piece*/, const Numbers& move) override {
    const auto [a, b] = graph_.edges[move[0]];
    return graph_.name(a) + "," + graph_.name(b);
  }

  [[nodiscard]] bool cuts() const override { return true; }

  Pieces pieces() override {
    Numbers all(ends_.size());
    std::iota(all.begin(), all.end(), 0);
    return play(all, {kNone});
  }

  void list(const Numbers& piece, const MoveVisitor& visit) override {
    for (const Word edge : piece) {
      if (!visit({edge})) return;
    }
  }

  Pieces play(const Numbers& piece, const Numbers& move) override {
    Numbers left = piece;
    std::erase(left, move[0]);
    DisjointSets joined(graph_.vertices);
    for (const Word edge : left) joined.join(ends_[edge].first, ends_[edge].second);
    std::erase_if(
        left, [&](Word edge) { return joined.find(ends_[edge].first) != joined.find(ground_); });
    return {left};
  }

 private:
  static constexpr Word kNone = ~Word{0};

  /// In a depth-first tree from the ground, every other edge leads back to an ancestor.
  struct Vertex {
    Word rank = kNone;  ///< its index in `order_`
    Word parent = kNone;
    Word edge = kNone;  ///< to the parent
    Word cover = 0;     ///< how many edges back pass that edge; none pass a bridge
    Word load = 0;      ///< the value of all in its subtree, with cycles fused
    Word change = 0;    ///< of the load, for a winning move; 0 if none will do
  };

  struct BackEdge {
    Word ancestor_rank;
    Word descendant;
    Word edge;
  };

  void grow_tree() {
    // The halves of edge e are 2e and 2e + 1, and those at one vertex are a linked list.
    Numbers first(graph_.vertices, kNone);
    Numbers next(2 * ends_.size());
    const auto end_of = [&](Word half) {
      return half % 2 == 0 ? ends_[half / 2].first : ends_[half / 2].second;
    };
    for (Word half = next.size(); half-- > 0;)
      next[half] = std::exchange(first[end_of(half)], half);
    vertices_[ground_].rank = 0;
    order_ = {ground_};
    std::uint64_t steps = 0;
    for (Word at = ground_; at != kNone; job_.poll_at(steps++)) {
      Vertex& here = vertices_[at];
      if (first[at] == kNone) {
        at = here.parent;
        continue;
      }
      const Word half = std::exchange(first[at], next[first[at]]);
      Vertex& other = vertices_[end_of(half ^ 1)];
      if (other.rank == kNone) {
        other = {.rank = order_.size(), .parent = at, .edge = half / 2};
        order_.push_back(at = end_of(half ^ 1));
      } else if (half / 2 != here.edge &&
                 (&other == &here ? half % 2 == 0 : other.rank < here.rank)) {
        back_edges_.push_back({other.rank, at, half / 2});
        here.load ^= 1;
        ++here.cover;
        --other.cover;
      }
    }
    std::ranges::sort(back_edges_, std::greater(), &BackEdge::ancestor_rank);
  }

  /// Passes the change that is needed up from the ground, and gives the bridges whose fall makes
  /// it.
  Numbers cut_bridges(Word target) {
    Numbers cuts;
    vertices_[ground_].change = vertices_[ground_].load ^ target;
    for (const Word vertex : std::span(order_).subspan(1)) {
      Vertex& child = vertices_[vertex];
      child.change = vertices_[child.parent].change;
      if (child.cover != 0) continue;
      const Word wanted = (child.load + 1) ^ child.change;
      if (wanted == 0) cuts.push_back(child.edge);
      child.change = wanted == 0 ? 0 : (wanted - 1) ^ child.load;
    }
    return cuts;
  }

  /// Edges that lie on just the same cycles form a ring, with fused lumps between them. Two edges
  /// of the tree do if equally many edges back pass them, and the same one of those ends highest.
  void cut_cycles(Numbers& cuts) {
    std::vector<bool> flips(2 * std::bit_ceil(ends_.size() + 1));
    DisjointSets taken(order_.size());  // leads from a rank to the nearest edge in no ring yet
    for (const BackEdge& back : back_edges_) {
      job_.poll_at(back.edge);
      const Word change = vertices_[back.descendant].change;
      Numbers ring = {back.edge};
      Numbers lumps;
      Word cover = 1;
      Word carried = 0;  // the load above the ring's last edge
      for (Word rank = vertices_[back.descendant].rank;
           (rank = taken.find(rank)) > back.ancestor_rank;) {
        const Vertex& child = vertices_[order_[rank]];
        taken.join(rank, vertices_[child.parent].rank);
        if (std::exchange(cover, child.cover) == child.cover) {
          lumps.push_back(child.load ^ carried ^ 1);
        } else {
          cut_ring(std::exchange(ring, {}), std::exchange(lumps, {}), change, flips, cuts);
        }
        ring.push_back(child.edge);
        carried = child.load;
      }
      cut_ring(ring, lumps, change, flips, cuts);
    }
  }

  /// A cut makes the ring into two paths from its foot.
  static void cut_ring(const Numbers& ring, const Numbers& lumps, Word change,
                       std::vector<bool>& flips, Numbers& cuts) {
    if (change == 0) return;
    const Word fused =
        std::accumulate(lumps.begin(), lumps.end(), Word{ring.size() % 2}, std::bit_xor());
    const Numbers left = path_values(lumps, flips);
    const Numbers right = path_values({lumps.rbegin(), lumps.rend()}, flips);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      if ((fused ^ left[i] ^ right[lumps.size() - i]) == change) cuts.push_back(ring[i]);
    }
  }

  Job::Reservation memory_;
  MarkedGraph graph_;
  std::vector<Vertex> vertices_;
  Word ground_;
  std::vector<std::pair<Word, Word>> ends_;  // with the ground as one vertex
  Numbers order_;
  std::vector<BackEdge> back_edges_;  // those that end nearest to the ground come last
};

}  // namespace

std::unique_ptr<Part> hackenbush_part(MarkedGraph graph, Job& job) {
  return std::make_unique<Hackenbush>(std::move(graph), job);
}

}  // namespace xorboard::sums
