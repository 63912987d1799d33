#include "game/side/geogame/poker.h"

#include <bit>
#include <numeric>

namespace mythtrail::geogame {
namespace {

constexpr Place caches = 5;
constexpr int cards_in_hand = 5;
constexpr int cards_in_cache = 2;

// A strength is the kind, then the ranks of the largest sets, then those of the other cards, one bit a rank.
constexpr int kind_shift = 2 * ranks;

constexpr int strength(HandKind kind, unsigned leading, unsigned rest) {
  return static_cast<int>(static_cast<unsigned>(kind) << kind_shift | leading << ranks | rest);
}

Board deal_cards(Rng rng) {
  std::array<std::uint8_t, 4 * ranks> deck{};
  std::iota(deck.begin(), deck.end(), 0);
  rng.shuffle(deck);
  std::size_t dealt = 0;
  const auto draw = [&](int count) {
    Resources cards;
    while (count-- > 0) cards.add(Resource{deck.at(dealt++)});
    return cards;
  };
  Board board;
  for (const Seat seat : both_seats) board.carried[seat] = draw(cards_in_hand);
  for (Place place = 0; place < caches; ++place) board.lying.at(place) = draw(cards_in_cache);
  return board;
}

std::vector<Move> swaps(const Board& board, Seat seat, Place place) {
  std::vector<Move> moves;
  moves.reserve(std::size_t{cards_in_hand} * cards_in_cache);
  const std::vector<Resource> hand = board.carried[seat].list();
  for (const Resource take : board.lying.at(place).list()) {
    for (const Resource put : hand) moves.push_back({place, take, put});
  }
  return moves;
}

}  // namespace

const Ruleset poker{.name = "poker",
                    .places = caches,
                    .timed = true,
                    .deal = deal_cards,
                    .moves = swaps,
                    .is_over = [](const Board&) { return false; },
                    .worth = [](const Board& board, Seat seat) { return strength_of(board.carried[seat]); }};

int strength_of(Resources hand) {
  // The ranks that are held at least once, twice, three and four times.
  unsigned once = 0;
  unsigned twice = 0;
  unsigned thrice = 0;
  unsigned four_times = 0;
  bool one_suit = false;
  for (int suit = 0; suit < 4; ++suit) {
    const unsigned held = hand.bits() >> (suit * ranks) & ((1U << ranks) - 1);
    one_suit = one_suit || std::popcount(held) == cards_in_hand;
    four_times |= thrice & held;
    thrice |= twice & held;
    twice |= once & held;
    once |= held;
  }
  if (four_times != 0) return strength(HandKind::four_of_a_kind, four_times, once ^ four_times);
  if (thrice != 0)
    return strength(twice == thrice ? HandKind::three_of_a_kind : HandKind::full_house, thrice,
                    once ^ thrice);
  if (twice != 0)
    return strength(std::has_single_bit(twice) ? HandKind::pair : HandKind::two_pairs, twice, once ^ twice);

  // In the lowest straight the ace counts as one.
  constexpr unsigned ace_to_five = 1U << (ranks - 1) | 0b1111;
  if (once == ace_to_five || once >> std::countr_zero(once) == 0b11111) {
    return strength(one_suit ? HandKind::straight_flush : HandKind::straight, 0,
                    once == ace_to_five ? 0b1111 : once);
  }
  return strength(one_suit ? HandKind::flush : HandKind::high_card, 0, once);
}

HandKind kind_of(Resources hand) {
  return static_cast<HandKind>(strength_of(hand) >> kind_shift);
}

}  // namespace mythtrail::geogame
