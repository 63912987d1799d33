#include "game/side/geogame/ruleset.h"

#include <bit>

namespace mythtrail::geogame {

std::vector<Resource> Resources::list() const {
  std::vector<Resource> all;
  all.reserve(std::popcount(bits_));
  for (std::uint64_t left = bits_; left != 0; left &= left - 1)
    all.push_back(static_cast<Resource>(std::countr_zero(left)));
  return all;
}

void Board::apply(Seat seat, const Move& move) {
  if (move.take) {
    lying.at(move.place).remove(*move.take);
    carried[seat].add(*move.take);
  }
  if (move.put) {
    carried[seat].remove(*move.put);
    lying.at(move.place).add(*move.put);
  }
}

const Ruleset* find_game(std::string_view name) {
  for (const Ruleset* game : {&tic_tac_toe, &poker}) {
    if (game->name == name) return game;
  }
  return nullptr;
}

}  // namespace mythtrail::geogame
