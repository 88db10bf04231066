// Game expressions with their files, lists of coins, wide numbers, and ZJOI 2009's input.
#include <xorboard/coins_text.hpp>

#include <xorboard/support/judges.hpp>
#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  const Source source = Source::text(bytes);
  // The first line is the expression, and the rest is any file that it names.
  const std::size_t end = std::min(bytes.find('\n'), bytes.size());
  const auto file = [&](const std::string&) { return Source::text(bytes.substr(end)); };
  accepted([&] {
    require(coins::parse_game(bytes.substr(0, end), file, little_memory()).dimensions() > 0);
  });
  for (const std::size_t dimensions : {1, 2}) {
    coins::CoinList list;
    if (accepted([&] { list = coins::read_coins(source, dimensions, little_memory()).coins; })) {
      require(coins::read_coins(Source::text(to_string(list)), dimensions).coins == list);
    }
  }
  accepted([&] { static_cast<void>(coins::judge_zjoi2009(source, little_memory())); });
  // A longer text can name a power that takes seconds to work out.
  if (bytes.size() < 7 || bytes.find_first_of("eE^") == std::string::npos) {
    accepted([&] { static_cast<void>(parse_natural(bytes)); });
  }
}
