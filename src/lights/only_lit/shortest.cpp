#include "lights/only_lit/shortest.hpp"

#include <algorithm>

#include "lights/only_lit/breadth_first.hpp"
#include "lights/only_lit/candidates.hpp"
#include "lights/only_lit/greedy.hpp"

namespace xorboard::lights {
namespace {

/// Steps of a first search for detours: under a tenth of a second, and enough for nearly every 5×5
/// board.
constexpr std::uint64_t kBriefEffort = 30'000;
/// Presses in all the greedy plays after the first: about a second.
constexpr std::uint64_t kReplayedPresses = 200'000;
constexpr std::uint64_t kMostReplays = 1000;
/// A longer sequence would take gigabytes to give.
constexpr std::uint64_t kMostPeeled = 1 << 26;

class SequenceSearch {
 public:
  SequenceSearch(const LitProblem& problem, const Deadline& deadline, Job::Reservation& memory,
                 Sequenced& found)
      : problem_(problem),
        deadline_(deadline),
        memory_(memory),
        found_(found),
        play_(problem, memory.job()),
        orderer_(play_),
        detours_(play_, orderer_) {}

  void run(const Solutions& solutions, const ValueGrid& known) {
    play_once(known, 0);
    if (found_.settled() || deadline_.passed()) return;
    Job& job = memory_.job();
    const Job::Alarm alarm(job, deadline_);
    Job::Phase phase(job, "searching");
    phase.report(0);
    candidates_ = list_candidates(solutions, known, found_.length(), memory_);
    for (Candidate& candidate : candidates_.listed) {
      job.poll();
      play_.begin(candidate.presses);
      const std::uint64_t least = detours_.at_least(play_.buttons_due());
      candidate.bound = least == kNoSequence ? least : candidate.bound + least * problem_.states;
    }
    if (!problem_.flips_own) peel();
    deepen(kBriefEffort);
    if (found_.settled()) return;
    if (suits_breadth_first(problem_, job)) {
      if (const auto shortest = search_breadth_first(problem_, found_.length(), found_.bound, job))
        offer(*shortest);
      return;
    }
    replay(std::min(kMostReplays, kReplayedPresses / (known.total() + 1)));
    deepen(kNoSequence);
  }

 private:
  void offer(const Presses& sequence) {
    if (sequence.size() >= found_.length()) return;
    if (!found_.best) memory_.add(2.0 * sizeof(Button) * sequence.size(), "the sequence");
    found_.best = sequence;
  }

  void play_once(const ValueGrid& presses, std::uint64_t seed) {
    play_.begin(presses);
    if (play_greedily(play_, orderer_, detours_, seed, deadline_)) offer(play_.made());
  }

  /// A candidate with no sequence may take far longer to show it than another takes to give one.
  void peel() {
    bool cut = true;
    for (std::uint64_t most = problem_.cells(); cut && most <= kMostPeeled; most *= 4) {
      cut = false;
      for (const Candidate& candidate : candidates_.listed) {
        if (candidate.bound >= found_.length()) continue;
        play_.begin(candidate.presses);
        const Peeled peeled = play_by_peeling(play_, std::min(most, found_.length()));
        if (peeled == Peeled::kSolved) offer(play_.made());
        cut = cut || (peeled == Peeled::kTooLong && most < found_.length());
      }
    }
  }

  /// Plays the candidates that could do better in turn, with other choices each time.
  void replay(std::uint64_t plays) {
    for (std::uint64_t seed = 1, before = 0; seed != before;) {
      before = seed;
      for (const Candidate& candidate : candidates_.listed) {
        if (seed > plays || found_.settled()) return;
        if (candidate.bound < found_.length()) play_once(candidate.presses, seed++);
      }
    }
  }

  /// Takes the candidate with the least bound, and either meets that bound or raises it.
  void deepen(std::uint64_t effort) {
    const std::uint64_t first_step = orderer_.steps();
    for (;;) {
      const auto next = std::ranges::min_element(candidates_.listed, {}, &Candidate::bound);
      const std::uint64_t least = next == candidates_.listed.end() ? kNoSequence : next->bound;
      found_.bound = std::max(found_.bound, std::min(least, candidates_.others));
      const std::uint64_t spent = orderer_.steps() - first_step;
      if (found_.settled() || least >= found_.length() || least > Orderer::kMostPresses ||
          spent >= effort) {
        return;
      }
      play_.begin(next->presses);
      const std::uint64_t allowed = (least - play_.all_due()) / problem_.states;
      const Verdict verdict = detours_.finish(play_.buttons_due(), allowed, effort - spent);
      if (verdict == Verdict::kUnknown) return;
      if (verdict == Verdict::kOrdered) offer(play_.made());
      if (verdict == Verdict::kStuck) next->bound += problem_.states;
    }
  }

  const LitProblem& problem_;
  const Deadline& deadline_;
  Job::Reservation& memory_;
  Sequenced& found_;
  Play play_;
  Orderer orderer_;
  Detours detours_;
  Candidates candidates_;
};

}  // namespace

void find_shortest(const LitProblem& problem, const Solutions& solutions, const ValueGrid& known,
                   const Deadline& deadline, Job::Reservation& memory, Sequenced& found) {
  try {
    SequenceSearch(problem, deadline, memory, found).run(solutions, known);
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): what was found stands
  }
}

}  // namespace xorboard::lights
