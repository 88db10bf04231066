#include "laws/formula.hpp"

#include <fmt/format.h>

namespace xorboard::laws {
namespace {

/// How tightly a form holds together. An operand that holds less than is asked for gets brackets.
enum Binding : std::uint8_t { kWords, kLoose, kSum, kProduct, kAtom };

struct Operation {
  int cost;
  std::string_view form;
  Binding binds;
  Binding asks;
};

/// In the order of `Op`, from `kEarlier`.
constexpr Operation kOperations[] = {
    {2, "g({})", kAtom, kWords},
    {1, "2^{}", kProduct, kAtom},
    {1, "the lowest bit of {}", kWords, kAtom},
    {1, "the exponent of 2 in {}", kWords, kAtom},
    {1, "the number of binary ones of {}", kWords, kAtom},
    {1, "the bit length of {}", kWords, kAtom},
    {1, "the number of prime factors (with repeats) of {}", kWords, kAtom},
    {2, "the number of distinct prime factors of {}", kWords, kAtom},
    {2, "floor(sqrt({}))", kAtom, kWords},
    {2, "floor({} * phi)", kAtom, kProduct},
    {2, "floor({} * phi^2)", kAtom, kProduct},
    {1, "", kSum, kSum},
    {1, "", kSum, kSum},
    {1, "", kProduct, kProduct},
    {1, "{} XOR {}", kLoose, kProduct},
    {1, "{} mod {}", kLoose, kAtom},
    {1, "floor({} / {})", kAtom, kAtom},
    {1, "min({}, {})", kAtom, kWords},
    {1, "max({}, {})", kAtom, kWords},
    {2, "{} AND {}", kLoose, kProduct},
    {2, "{} OR {}", kLoose, kProduct},
    {1, "gcd({}, {})", kAtom, kWords},
    {2, "floor({} * sqrt({}))", kAtom, kProduct},
    {1, "the digit sum of {} in base {}", kWords, kSum},
    {1, "the number of digits of {} in base {}", kWords, kSum},
    {2, "{} nim-times {}", kLoose, kAtom},
};

const Operation& operation_of(Op op) {
  return kOperations[static_cast<int>(op) - static_cast<int>(Op::kEarlier)];
}

/// How many variables it multiplies together.
int degree_of(const Formula& term) {
  if (term.op != Op::kMultiply) return term.op == Op::kVariable ? 1 : 0;
  return degree_of(term.operands[0]) + degree_of(term.operands[1]);
}

class Writer {
 public:
  explicit Writer(std::string_view letters) : letters_(letters) {}

  [[nodiscard]] std::string write(const Formula& formula, Binding asked) const {
    if (formula.op == Op::kNumber) return std::to_string(formula.number);
    if (formula.op == Op::kVariable) return {letters_[formula.number]};
    const Operation& operation = operation_of(formula.op);
    const std::string text = operation.binds == kSum       ? write_sum(formula)
                             : formula.op == Op::kMultiply ? write_product(formula)
                                                           : write_other(formula);
    return operation.binds < asked ? "(" + text + ")" : text;
  }

 private:
  /// An operand of a sum or a product, and how often it stands there.
  struct Term {
    const Formula* formula;
    Small times;
  };

  /// Counts `part` with its like. The terms go by falling degree, and r comes before c.
  void collect(std::vector<Term>& terms, const Formula& part, Small times) const {
    const auto same = std::ranges::find(
        terms, write(part, kWords), [&](const Term& term) { return write(*term.formula, kWords); });
    if (same != terms.end()) {
      same->times += times;
      return;
    }
    const auto rank = [](const Formula& term) {
      return 2 * degree_of(term) + (term.op == Op::kVariable && term.number == 0 ? 1 : 0);
    };
    const auto lower = [&](const Term& term) { return rank(*term.formula) < rank(part); };
    terms.insert(std::ranges::find_if(terms, lower), {&part, times});
  }

  /// It starts with something that is added, and the constants come last, as one.
  [[nodiscard]] std::string write_sum(const Formula& whole) const {
    std::vector<Term> terms;
    Small constant = 0;
    const std::function<void(const Formula&, Small)> gather = [&](const Formula& part, Small sign) {
      if (part.op == Op::kAdd || part.op == Op::kSubtract) {
        gather(part.operands[0], sign);
        gather(part.operands[1], part.op == Op::kAdd ? sign : -sign);
      } else if (part.op == Op::kNumber) {
        constant += sign * part.number;
      } else {
        collect(terms, part, sign);
      }
    };
    gather(whole, 1);
    const Formula one = 1;
    terms.push_back({&one, constant});
    const auto added = std::ranges::find_if(terms, [](const Term& term) { return term.times > 0; });
    if (added != terms.end()) std::rotate(terms.begin(), added, added + 1);
    std::string text;
    for (const auto& [term, count] : terms) {
      if (count == 0) continue;
      text += text.empty() ? (count > 0 ? "" : "-") : (count > 0 ? " + " : " - ");
      text += write(times(std::abs(count), *term), kProduct);
    }
    return text.empty() ? "0" : text;
  }

  /// The constants come first, as one, and like factors make a power.
  [[nodiscard]] std::string write_product(const Formula& whole) const {
    std::vector<Term> factors;
    Small constant = 1;
    const std::function<void(const Formula&)> gather = [&](const Formula& part) {
      if (part.op == Op::kMultiply) {
        std::ranges::for_each(part.operands, gather);
      } else if (part.op == Op::kNumber) {
        constant *= part.number;
      } else {
        collect(factors, part, 1);
      }
    };
    gather(whole);
    std::string text;
    for (const auto& [factor, power] : factors) {
      text += (text.empty() ? "" : " * ") + write(*factor, power > 1 ? kAtom : kProduct);
      if (power > 1) text += "^" + std::to_string(power);
    }
    if (constant == 1) return text;
    return std::to_string(constant) + (degree_of(whole) > 0 ? "" : " * ") + text;
  }

  /// Where the order is free, a constant comes last, and r before c.
  [[nodiscard]] std::string write_other(const Formula& formula) const {
    const Operation& operation = operation_of(formula.op);
    std::string a = write(formula.operands.front(), operation.asks);
    std::string b = write(formula.operands.back(), operation.asks);
    if (commutes(formula.op) && (formula.operands[0].op == Op::kNumber || b == "r")) a.swap(b);
    return fmt::format(fmt::runtime(operation.form), a, b);
  }

  std::string_view letters_;
};

}  // namespace

Formula::Formula(Small constant) : number(constant) {
  const auto size = static_cast<Word>(std::abs(constant));
  if (size > 2) cost = size <= 5 ? 2 : std::max(3, 1 + static_cast<int>(std::bit_width(size)) / 2);
}

Formula::Formula(Op operation, std::vector<Formula> of)
    : op(operation), cost(operation_of(operation).cost), operands(std::move(of)) {
  for (const Formula& operand : operands) cost += op == Op::kEarlier ? 0 : operand.cost;
}

Formula Formula::variable(Small axis) {
  Formula made(axis);
  made.op = Op::kVariable;
  return made;
}

std::optional<Integer> Formula::value(Place place, const Earlier& earlier) const {
  if (operands.empty()) return op == Op::kNumber ? number : place[number];
  const std::optional<Integer> a = operands[0].value(place, earlier);
  const std::optional<Integer> b = operands.size() > 1 ? operands[1].value(place, earlier) : 0;
  if (!a || !b) return {};
  return op == Op::kEarlier ? earlier(a->small()) : apply(op, *a, *b);
}

Formula times(Small factor, const Formula& term) {
  if (term.op == Op::kNumber) return factor * term.number;
  return factor == 1 ? term : Formula(Op::kMultiply, {factor, term});
}

Formula plus(const Formula& sum, Small factor, const Formula& term) {
  if (factor == 0) return sum;
  const bool alone = sum.op == Op::kNumber && sum.number == 0;
  if (alone && (factor > 0 || term.op == Op::kNumber)) return times(factor, term);
  return {factor < 0 ? Op::kSubtract : Op::kAdd, {sum, times(std::abs(factor), term)}};
}

std::string to_string(const Formula& formula, std::string_view letters) {
  return Writer(letters).write(formula, kWords);
}

}  // namespace xorboard::laws
