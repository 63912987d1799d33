#include "tests/fuzz/peers/duellist.h"

#include "game/device/memory/sitting.h"
#include "game/rules/ai/computer.h"
#include "game/rules/cards/catalog.h"
#include "tests/fuzz/harness/target.h"
#include "tests/fuzz/peers/image.h"

namespace mythtrail::fuzz {

using LineEvent = sync::LineEvent;

Duellist::Duellist(device::Device& device, const sync::PlayerId& rival, std::uint64_t entropy)
    : arena_(device), rival_(rival), entropy_(entropy) {
  arena_.use(this);
}

void Duellist::ask(const device::DuelRequest& request) {
  fix_entropy(entropy_);
  sure(arena_.handle(request, now_));
  act();
}

void Duellist::ring(ByteView call) {
  ++lines_made_;
  take(LineEvent::Kind::ringing, call);
}

void Duellist::hear(ByteView message) {
  take(LineEvent::Kind::message, message);
}

void Duellist::lose_the_line() {
  events_.push_back({LineEvent::Kind::closed, sync::LineId{lines_made_}, rival_, "",
                     Error{ErrorCode::unreachable, "Lost."}});
  act();
}

void Duellist::wait(std::chrono::seconds time) {
  now_ += time;
  act();
}

std::optional<device::DuelId> Duellist::game() {
  const auto now = state();
  if (!now->duels.empty()) return now->duels.back()->id;
  return now->sittings.empty() ? std::nullopt : std::optional(now->sittings.back()->id);
}

Result<sync::LineId> Duellist::open(const sync::PlayerId& /*player*/, ByteView call) {
  greeting = call;
  events_.push_back({LineEvent::Kind::opened, sync::LineId{++lines_made_}, rival_});
  return sync::LineId{lines_made_};
}

void Duellist::take(LineEvent::Kind kind, ByteView message) {
  events_.push_back({kind, sync::LineId{lines_made_}, rival_, Bytes(message)});
  act();
}

void Duellist::act() {
  for (bool busy = true; busy;) {
    fix_entropy(entropy_);
    arena_.work(now_);
    const auto request = next_request();
    fix_entropy(entropy_);
    busy = request && accepted(arena_.handle(*request, now_));
  }
}

std::optional<device::DuelRequest> Duellist::next_request() {
  const auto now = state();
  for (const device::Invitation& invitation : now->invitations) {
    if (invitation.mine) continue;
    if (invitation.sitting) return device::SitDown{rival_, device::memory_opening(1)};
    return device::Accept{rival_, deck_for(invitation.options)};
  }
  for (const auto& duel : now->duels) {
    MT_CHECK(!duel->may_move || duel->fight);
    if (duel->draft && !duel->draft->done()) return device::DraftPick{duel->id, duel->draft->picks(), 0};
    if (duel->may_move) return device::PlayMove{duel->id, eager_move(*duel->fight, duel->seat)};
  }
  for (const auto& sitting : now->sittings) {
    if (!sitting->may_move) continue;
    const turns::Story& story = sitting->story;
    MT_CHECK(device::memory_pictures(*story.start, true).size() == memory::pair_count);
    const auto referee = device::find_sitting_rules(sitting->terms)->appoint(*story.start);
    for (const Bytes& move : story.moves) referee->apply(move);
    for (Rng rng(story.moves.size());;) {
      const Bytes move(1, static_cast<char>(rng.below(2 * memory::pair_count)));
      if (referee->allows(move)) return device::TakeTurn{sitting->id, story.moves.size(), move};
    }
  }
  return std::nullopt;
}

cards::Deck quick_deck() {
  const std::array<decltype(cards::Card::kind), 5> kinds{
      cards::Monster{3, 1}, cards::Monster{4, 2}, cards::Monster{2, 1, false, cards::Special::confuse, 1},
      cards::Spell{cards::Effect::damage, 3}, cards::Spell{cards::Effect::draw, 2}};
  cards::Deck deck{"Quick"};
  for (std::size_t card = 0; card < cards::min_deck_size; ++card) {
    const std::string id = std::to_string(card / cards::max_duel_copies);
    deck.cards.push_back({id, id, "", "", kinds.at(card / cards::max_duel_copies % kinds.size())});
  }
  return deck;
}

cards::Deck deck_for(const device::DuelOptions& options) {
  return device::deck_faults(quick_deck(), options).empty() ? quick_deck() : cards::starter_deck();
}

fight::Move eager_move(const fight::Fight& fight, fight::Seat seat) {
  return ai::Computer(ai::Level::greedy(), 1).choose(fight.view(seat));
}

std::vector<Bytes> let_play(Duellist& speaker, Duellist& hearer, std::size_t most) {
  if (speaker.greeting) hearer.ring(*speaker.greeting);
  if (hearer.greeting) speaker.ring(*hearer.greeting);
  std::vector<Bytes> heard;
  while (heard.size() < most && !(speaker.sent.empty() && hearer.sent.empty())) {
    for (const Bytes& message : std::exchange(hearer.sent, {})) speaker.hear(message);
    for (const Bytes& message : std::exchange(speaker.sent, {})) hearer.hear(heard.emplace_back(message));
  }
  return heard;
}

}  // namespace mythtrail::fuzz
