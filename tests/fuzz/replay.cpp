// Runs a fuzz target on a file of seeds: one a line, with \n for a line end.
#include <cstdint>
#include <fstream>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  if (argc != 2) return 1;
  std::ifstream seeds(argv[1]);
  int replayed = 0;
  for (std::string seed; std::getline(seeds, seed); ++replayed) {
    for (std::size_t at = 0; (at = seed.find("\\n", at)) != std::string::npos;) {
      seed.replace(at, 2, "\n");
    }
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(seed.data()), seed.size());
  }
  return replayed > 0 ? 0 : 1;
}
