#include <gtest/gtest.h>

#include <fstream>

#include "lights/puzzles.hpp"
#include "support/scratch.hpp"

namespace xorboard::test {
namespace {

/// Prints the count as xorboard factors it. The kernel's lattice has an index of
/// determinant(basis).
constexpr const char* kCountInPari = R"(count(a, b, k) = {
  my(found = matsolvemod(a, k, b, 1), f);
  if (type(found) == "t_INT", print(0); return);
  f = factor(k^#a / matdet(mathnfmodid(found[2], k)));
  print(if (#f~, strjoin([Str(f[i, 1], "^", f[i, 2]) | i <- [1..#f~]], " * "), 1));
};
)";

bool succeeds(const std::string& command) {
  return std::system(command.c_str()) == 0;  // NOLINT(bugprone-command-processor): the test's own
}

void write_call(std::ostream& script, const std::vector<Numbers>& rows, unsigned states) {
  std::string needs;
  script << "count(Mat([";
  for (const Numbers& row : rows) {
    const bool first = needs.empty();
    for (std::size_t j = 0; j + 1 < row.size(); ++j)
      script << (j > 0 ? "," : first ? "" : ";") << row[j];
    needs += (first ? "" : ",") + std::to_string(row.back());
  }
  script << "]), [" << needs << "]~, " << states << ");\n";
}

TEST(Pari, CountsAgreeWithMatsolvemod) {
  if (!succeeds("command -v gp >/dev/null")) GTEST_SKIP() << "PARI/GP is not installed";
  const Scratch calls("pari");
  const Scratch results("pari.out");
  std::vector<std::string> ours;
  std::ofstream script(calls.path());
  script << kCountInPari;
  Random random(1);
  while (std::ssize(ours) < rounds(150)) {
    const std::uint64_t rows = random.between(3, 8);
    const std::uint64_t cols = random.between(3, 8);
    const Puzzle puzzle = random_puzzle(random, rows, cols, random_states(random));
    const std::vector<Numbers> equations = Twin(puzzle).equations();
    if (equations.front().size() == 1) continue;
    write_call(script, equations, puzzle.states);
    ours.push_back(factored(count(puzzle)));
  }
  script.close();
  EXPECT_TRUE(succeeds("gp -q -f -s 256M <" + calls.path() + " >" + results.path()));
  std::vector<std::string> theirs;
  std::ifstream answers(results.path());
  for (std::string line; std::getline(answers, line);) theirs.push_back(line);
  EXPECT_EQ(ours, theirs);
}

}  // namespace
}  // namespace xorboard::test
