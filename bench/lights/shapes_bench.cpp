#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

const Benchmark shapes("shapes", [] {
  for (const char* board :
       {"100x100x100", "200x200x200", "1000x1000 --rule triangle", "300x300 --wrap cube"}) {
    const Process ours = run(fmt::format("count {} --factored", board));
    print({fmt::format("`count {}`", board), ours.seconds, "", 0, "", memory_of(ours)});
  }
});

}  // namespace
}  // namespace xorboard::bench
