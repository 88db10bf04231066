// The program beside version 0.1, on the same commands.
#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

void beside_released(const std::string& work, const std::string& arguments,
                     const std::string& target) {
  const Process ours = run(arguments);
  const Process theirs = run_released(arguments);
  expect(ours.output == theirs.output, work);
  print({work, ours.seconds, "version 0.1", theirs.seconds, target,
         fmt::format("{}, beside {}", memory_of(ours), memory_of(theirs))});
}

void beside_released(const std::string& arguments, const std::string& target) {
  const bool counts = arguments.starts_with("count");
  beside_released("`" + arguments + "`", arguments + (counts ? " --factored" : ""), target);
}

const Benchmark folded(
    "released-knight",
    [] {
      beside_released("count 10000x10000 --rule knight", "6×");
      beside_released("count 4002x4002 --rule knight", "3×");
      beside_released("count 4003x4003 --rule knight", "3×");
      run("generate 10000x10000 --rule knight -o " + scratch("level.pbm"));
      beside_released("`solve` on a drawn 10000×10000 knight board",
                      "solve --rule knight " + scratch("level.pbm"), "2×");
    },
    Length::kLong);

const Benchmark rings(
    "released-torus",
    [] { beside_released("count 10000x10000 --rule knight --wrap both", "100×"); }, Length::kLong);

const Benchmark residues(
    "released-states",
    [] {
      beside_released("count 3000x3000 --rule knight --states 3", "5×");
      beside_released("count 3000x3000 --rule king --states 3", "5×");
    },
    Length::kLong);

const Benchmark surveyed(
    "released-survey", [] { beside_released("survey 1..500x1..500 --rule knight", "3×"); },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
