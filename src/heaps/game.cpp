#include "heaps/games.hpp"
#include "xorboard/error.hpp"

namespace xorboard::heaps {

Game::Game() : Game("nim", std::make_shared<const Rules>(nim())) {}

Game::Game(std::string name, std::shared_ptr<const Rules> rules)
    : name_(std::move(name)), rules_(std::move(rules)) {}

Game::Game(std::string name, Moves moves) : name_(std::move(name)) {
  if (!moves) throw InputError("a game needs a function that lists its moves");
  rules_ = std::make_shared<const Rules>(callers_game(std::move(moves)));
}

}  // namespace xorboard::heaps
