// Laws with a case for each last digit of the place, such as g(2n) = n and g(2n + 1) = g(n). These
// are Allouche and Shallit's regular sequences. A digit that has no formula is split by the digit
// before it. Base 1 has one case, and gives polynomials and plain linear recurrences.
#include <fmt/format.h>

#include <map>

#include "laws/evidence.hpp"
#include "laws/relation.hpp"

namespace xorboard::laws {
namespace {

/// For the places modulus × n + residue.
struct Case {
  Small modulus = 1;
  Small residue = 0;
  Formula formula;
  Small least = 0;  ///< the first place at which it holds
  int cost = 0;
  double bits = 0;
};

using Cases = std::vector<Case>;

Formula place_at(Small modulus, Small residue) {
  return plus(times(modulus, Formula::variable(1)), residue);
}

const Case& case_of(const Cases& cases, Small place) {
  return *std::ranges::find_if(
      cases, [&](const Case& each) { return place % each.modulus == each.residue; });
}

class CaseSearch {
 public:
  CaseSearch(const Evidence& evidence, Small base) : evidence_(evidence), base_(base) {}

  /// Adds the cases for this residue, or gives false.
  bool split(Small modulus, Small residue, Cases& cases) const {
    constexpr Small kLargestModulus = 32;
    if (modulus >= base_) {
      if (std::optional<Case> found = find_case(modulus, residue)) {
        cases.push_back(std::move(*found));
        return true;
      }
    }
    if (base_ == 1 || modulus * base_ > kLargestModulus) return false;
    for (Small digit = 0; digit < base_; ++digit) {
      if (!split(modulus * base_, residue + digit * modulus, cases)) return false;
    }
    return true;
  }

  /// Only an earlier value may be used, or the law would not tell the next.
  [[nodiscard]] std::optional<Integer> predict(const Case& rule, Small place) const {
    const Values& values = evidence_.values;
    const auto earlier = [&values, place](Small n) {
      return n >= values.first && n < place ? std::optional(values.at(n - values.first))
                                            : std::nullopt;
    };
    return rule.formula.value({0, place / rule.modulus}, earlier);
  }

 private:
  static constexpr std::size_t kMostExceptions = 2;
  static constexpr Small kLongestOrder = 6;

  static Formula term(Small modulus, Small residue) {
    return {Op::kEarlier, {place_at(modulus, residue)}};
  }

  /// The values at the places with fewer last digits, and then those just before the place.
  [[nodiscard]] std::vector<Formula> kernel(Small modulus, Small residue) const {
    std::vector<Formula> terms = {1, Formula::variable(1)};
    for (Small a = 1; a < modulus; a *= base_) {
      for (Small b = 0; b <= a; ++b) terms.push_back(term(a, b));
      terms.push_back(term(a, -1));
    }
    for (Small b = residue - 1; b >= (base_ == 1 ? -kLongestOrder : 0); --b)
      terms.push_back(term(modulus, b));
    return terms;
  }

  /// The case, if the formula gives all but the first few values, and is shorter than they are.
  [[nodiscard]] std::optional<Case> judged(Small modulus, Small residue,
                                           const Formula& formula) const {
    Case rule{modulus, residue, formula, evidence_.values.first, 1 + formula.cost};
    std::size_t seen = 0;
    for (std::size_t i = 0; i < evidence_.points.size(); ++i) {
      const auto& [place, value] = evidence_.points[i];
      if (place[1] % modulus != residue) continue;
      ++seen;
      rule.bits += evidence_.bits[i];
      if (predict(rule, place[1]) == value) continue;
      if (seen > (base_ == 1 ? kLongestOrder : kMostExceptions)) return {};
      rule = {modulus, residue, formula, place[1] + 1, 1 + formula.cost + static_cast<int>(seen)};
    }
    return rule.bits >= 3 * formula.cost ? std::optional(rule) : std::nullopt;
  }

  [[nodiscard]] std::optional<Case> find_case(Small modulus, Small residue) const {
    constexpr std::size_t kLeastPoints = 6;
    constexpr std::size_t kMostEquations = 48;
    constexpr std::size_t kMostXorTerms = 10;
    constexpr int kDepth = 5;
    evidence_.job.poll();
    std::vector<Point> points;
    for (const auto& [place, value] : evidence_.points) {
      if (place[1] % modulus == residue) points.push_back({{0, place[1] / modulus}, value});
    }
    if (points.size() < kLeastPoints) return {};
    const std::size_t skipped =
        base_ == 1 ? std::min<std::size_t>(kLongestOrder, points.size() / 3) : kMostExceptions;
    const auto later = std::span<const Point>(points).subspan(skipped);
    const auto sample = later.first(std::min(later.size(), kMostEquations));
    const Earlier earlier = [&](Small n) {
      const auto index = static_cast<std::size_t>(n - evidence_.values.first);
      return index < evidence_.points.size() ? std::optional(evidence_.points[index].value)
                                             : std::nullopt;
    };

    std::optional<Case> best;
    const auto offer = [&](const std::optional<Formula>& formula) {
      std::optional<Case> rule = formula ? judged(modulus, residue, *formula) : std::nullopt;
      if (rule && (!best || rule->cost < best->cost)) best = rule;
      return rule.has_value();
    };
    const Formula n = Formula::variable(1);
    const Formula square(Op::kMultiply, {n, n});
    offer(linear_relation(sample, {1, n, square, {Op::kMultiply, {n, square}}}, earlier));
    if (best && best->least == evidence_.values.first) return best;
    // One earlier value may do, from anywhere: taking up to a third has g(3n + 1) = g(2n).
    for (Small a = 1; a < modulus && modulus == base_; ++a) {
      for (Small b = -1; b <= a + 1; ++b)
        offer(linear_relation(sample, {1, n, term(a, b)}, earlier));
    }
    std::vector<Formula> terms = kernel(modulus, residue);
    offer(linear_relation(sample, terms, earlier));
    terms.resize(std::min(terms.size(), kMostXorTerms));
    offer(xor_relation(sample.first((sample.size() + 1) / 2), terms, earlier));
    if (base_ > 1)
      find_formula(later, best ? best->cost - 1 : 2 * kDepth, kDepth, offer, evidence_.job);
    return best;
  }

  const Evidence& evidence_;
  Small base_;
};

bool is_like(const Case& a, const Case& b) {
  return a.formula.op == Op::kNumber && b.formula.op == Op::kNumber &&
         a.formula.number == b.formula.number;
}

/// Where most cases are one constant, the first of them. It is told once, as "otherwise".
Cases::const_iterator usual_case(const Cases& cases) {
  return std::ranges::find_if(cases, [&](const Case& each) {
    return 2 * std::ranges::count_if(cases,
                                     [&](const Case& other) { return is_like(each, other); }) >
           std::ssize(cases);
  });
}

std::string words_for(const Cases& cases, const Values& values) {
  const auto usual = usual_case(cases);
  std::string text;
  Small least = values.first;
  for (const Case& each : cases) {
    least = std::max(least, each.least);
    if (usual != cases.end() && is_like(*usual, each)) continue;
    text += fmt::format("{}g({}) = {}", text.empty() ? "" : "; ",
                        to_string(place_at(each.modulus, each.residue)), to_string(each.formula));
  }
  if (usual != cases.end())
    text += (text.empty() ? "g(n) = " : "; otherwise ") + to_string(usual->formula);
  const char* joint = "; starting from ";
  for (Small place = values.first; place < least; ++place) {
    if (place >= case_of(cases, place).least) continue;
    text += fmt::format("{}g({}) = {}", std::exchange(joint, ", "), place,
                        to_string(values.at(place - values.first)));
  }
  return text;
}

/// The values that it needs go on a stack, since there may be a long chain of them.
std::optional<Integer> far_value(const Cases& cases, const Values& values, Small wanted, Job& job) {
  constexpr std::size_t kMostValues = 200'000;
  Job::Reservation memory(job);
  std::map<Small, Integer> known;
  std::vector<Small> stack;
  const Earlier earlier = [&](Small n) -> std::optional<Integer> {
    if (n < values.first) return {};
    if (static_cast<std::uint64_t>(n - values.first) < values.cols)
      return values.at(n - values.first);
    if (const auto found = known.find(n); found != known.end()) return found->second;
    stack.push_back(n);
    return {};
  };
  for (earlier(wanted); !stack.empty(); job.poll()) {
    const Small place = stack.back();
    const std::size_t waiting = stack.size();
    const Case& rule = case_of(cases, place);
    if (const std::optional<Integer> value =
            rule.formula.value({0, place / rule.modulus}, earlier)) {
      memory.add(static_cast<double>(128 + value->size().words().size_bytes()),
                 "following the recurrence");
      known.emplace(place, *value);
      stack.pop_back();
    } else if (stack.size() == waiting || stack.size() + known.size() > kMostValues) {
      return {};
    }
  }
  return earlier(wanted);
}

}  // namespace

std::optional<Candidate> find_recurrence(const Evidence& evidence, int most) {
  constexpr Small kLargestBase = 12;
  const Values& values = evidence.values;
  std::optional<Candidate> best;
  for (Small base = 1; base <= kLargestBase; ++base) {
    const CaseSearch search(evidence, base);
    Cases cases;
    if (!search.split(1, 0, cases)) continue;
    int cost = 0;
    double bits = 0;
    const auto usual = usual_case(cases);
    for (const Case& each : cases) {
      const bool told = usual != cases.cend() && &each != &*usual && is_like(*usual, each);
      cost += each.cost - (told ? 1 + each.formula.cost : 0);
      bits += each.bits;
    }
    if (cost > std::min(most, affordable(bits))) continue;
    const std::uint64_t checked = evidence.check(
        [&](Place place, const Integer& value) {
          const Case& rule = case_of(cases, place[1]);
          return place[1] < rule.least || search.predict(rule, place[1]) == value;
        },
        4);
    if (checked == 0) continue;
    const std::string text = words_for(cases, values);
    const bool recurs = std::ranges::any_of(cases, [](const Case& each) {
      return to_string(each.formula).find("g(") != std::string::npos;
    });
    best = {{{recurs ? "recurrence" : "formula", text, false, checked},
             [cases, &values, &job = evidence.job](Place place) {
               return far_value(cases, values, place[1], job);
             }},
            cost};
    most = cost - 1;
  }
  return best;
}

}  // namespace xorboard::laws
