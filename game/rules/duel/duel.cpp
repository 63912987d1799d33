#include "game/rules/duel/duel.h"

#include "game/rules/files/faults.h"

namespace mythtrail::duel {

Result<> check_deck(const cards::Deck& deck, const DeckRule& rule) {
  constexpr std::size_t room_for_a_signature = 128;
  MT_TRY(cards::check(deck, rule.rules()));
  if (rule != DeckRule{Format::classic, cards::Pool::any}) MT_TRY(cards::check_for_duel(deck, rule.pool));
  if (Pack::shuffled({}, deck.cards).encoded().size() + room_for_a_signature <= turns::longest_record)
    return {};
  return fail(
      ErrorCode::limit,
      "The cards of the deck {} hold more than {} KiB of text. Swap some for cards with shorter stories.",
      files::quoted(deck.name), turns::longest_record >> 10);
}

Picture picture_of(const Table& table, const std::optional<turns::Verdict>& verdict) {
  if (!table.dealt()) return {};
  Picture picture{table.fight(), table.history()};
  if (!verdict || picture.fight->state().over()) return picture;

  using Kind = fight::Event::Kind;
  fight::State end = picture.fight->state();
  const fight::Place winner = fight::hero_of(seat_of(verdict->winner.value_or(turns::Party::a)));
  const fight::Place loser = fight::hero_of(fight::rival_of(winner.seat));
  end.outcome = fight::Outcome::draw;
  if (verdict->winner) {
    end.outcome = winner.seat == fight::Seat::a ? fight::Outcome::a_won : fight::Outcome::b_won;
    if (verdict->ending == turns::Ending::resigned)
      picture.history.push_back({Kind::gave_up, loser, loser, {}, 0, end});
    picture.history.push_back({Kind::won, winner, winner, {}, 0, end});
  }
  picture.fight = fight::Fight::seen(picture.fight->setup().decks, end);
  return picture;
}

Result<std::unique_ptr<Duel>> Duel::open(const Bytes& terms, const sync::SigningKey& key,
                                         const sync::Key& seed, const cards::Deck& deck) {
  MT_ASSIGN(const turns::Terms agreed, turns::Terms::decode(terms));
  MT_ASSIGN(Options options, Options::of(agreed));
  const fight::Seat seat = agreed.players[turns::Party::a] == key.id() ? fight::Seat::a : fight::Seat::b;
  return std::make_unique<Duel>(terms, std::move(options), seat, key, seed, deck);
}

Duel::Duel(const Bytes& terms, Options agreed, fight::Seat own_seat, const sync::SigningKey& key,
           const sync::Key& seed, const cards::Deck& deck)
    : options(std::move(agreed)),
      seat(own_seat),
      table(options, seat, sync::derive(seed, "duel pack"), deck),
      session(terms, key, seed, table, table) {}

Result<> Duel::play(fight::Move move) {
  if (session.verdict()) return fail(ErrorCode::refused, "The duel is over.");
  if (move.kind == fight::Move::Kind::give_up) {
    session.resign();
    return {};
  }
  if (!session.caught_up())
    return fail(ErrorCode::unreachable, "Your rival is not connected. Wait until they are back.");
  if (!may_move()) return fail(ErrorCode::refused, "It is not your turn.");
  MT_ASSIGN(const turns::Step step, table.step_for(move));
  session.step(step);
  return {};
}

std::optional<drafting::Draft> Duel::draft() const {
  if (table.offers().empty() || table.dealt() || session.verdict()) return std::nullopt;
  return drafting::Draft{table.offers(), table.deck()};
}

void Duel::bring(const cards::Deck& deck) {
  table.bring(deck);
  if (!session.may_step()) return;
  if (const std::optional<turns::Step> sealed = table.forced_step()) session.step(*sealed);
}

Result<std::unique_ptr<Replay>> Replay::of(ByteView proof) {
  MT_ASSIGN(const Bytes terms, turns::terms_in(proof));
  MT_ASSIGN(Options options, turns::Terms::decode(terms).and_then(Options::of));
  auto replay = std::make_unique<Replay>(terms, std::move(options));
  MT_TRY(replay->transcript.add_proof(proof));
  return replay;
}

}  // namespace mythtrail::duel
