#include "client/screens/play/fight/fight_model.h"

#include <algorithm>

#include "base/words.h"
#include "game/rules/cards/backfire.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/fight/narration.h"
#include "game/rules/fight/targets.h"

namespace mythtrail::screens {

using fight::CardId;
using fight::Move;
using fight::Place;

namespace {

// Good enough to learn from, and there at once.
ai::Level adviser_level() {
  ai::Level level = ai::Level::hard();
  level.iterations = 1'000;
  return level;
}

}  // namespace

FightModel::FightModel(std::unique_ptr<Match> match)
    : match_(std::move(match)),
      perks_(*match_),
      adviser_(std::make_shared<ai::Computer>(adviser_level(), 0)) {
  show_next();
  while (log_.size() < match_->watched()) show_next();
  list_moves();
}

void FightModel::follow() {
  if (sight().events.size() != followed_ || moves_.empty() || !match_->takes_moves()) list_moves();
}

fight::Event FightModel::show_next() {
  const fight::Event event = sight().events.at(log_.size());
  shown_ = event.after;
  const std::string own_name = match_->is_replay() ? match_->guest().value_or(Hero{}).name : "";
  log_.push_back({fight::narrate(sight(), event, match_->rival().name, own_name), event});
  return event;
}

const cards::Card* FightModel::card_at(const Spot& spot) const {
  if (const auto* id = std::get_if<CardId>(&spot)) {
    const cards::Card& card = sight().card(seat(), *id);
    return card.name.empty() ? nullptr : &card;
  }
  const auto* place = std::get_if<Place>(&spot);
  if (place && place->is_hero() && shown_.is_standard()) return &sight().card(place->seat, fight::power_id);
  if (!place || !shown_.sides[place->seat].monsters.contains(place->slot)) return nullptr;
  return &sight().card(place->seat, shown_.at(*place).card);
}

std::string FightModel::portrait_of(fight::Seat seat, const Hero& who) const {
  if (!shown_.is_standard() || (seat != this->seat() && match_->rival_is_story_figure())) return who.picture;
  return cards::find_hero(sight().heroes[seat])->picture;
}

bool FightModel::is_waiting(Place monster) const {
  if (!shown_.is_standard() || shown_.is_ready(monster) || shown_.is_asleep(monster)) return false;
  using Kind = fight::Event::Kind;
  const auto latest = std::find_if(log_.rbegin(), log_.rend(), [&](const LogLine& line) {
    const Kind kind = line.event.kind;
    return kind == Kind::turn_began ||
           (line.event.place == monster && (kind == Kind::summoned || kind == Kind::attacked));
  });
  return latest != log_.rend() && latest->event.kind == Kind::summoned;
}

std::string FightModel::rules_in(const fight::Event& triggered) const {
  if (triggered.place.is_hero()) {
    const ShownPerk& perk = *perks_.acting_in(triggered).at(0);
    return fmt::format("{}. {}", perk.name, perk.line);
  }
  const cards::Design design = cards::design_of(sight().card(triggered.place.seat, triggered.card));
  return cards::rules_text(design.abilities[0], design.tribe);
}

std::string FightModel::coaching() const {
  if (!can_act()) return log_.back().text;
  if (advice_) return advice_->words;
  if (!refusal_.empty()) return refusal_;
  if (chosen_) return choice_coaching(*chosen_);
  if (only_ending_is_left()) return tr("All done? End your turn.");
  return tr("Tap or drag a glowing card or monster.");
}

std::string FightModel::choice_coaching(const Spot& chosen) const {
  const auto* id = std::get_if<CardId>(&chosen);
  if (!id) return attack_coaching();
  const fight::Face& face = own_face(*id);
  if (is_target(Control::board))
    return face.is_monster ? tr("Tap the board to play it.") : tr("Tap the board to cast it.");
  if (is_usable(chosen)) return tr("Tap a target for the spell.");
  if (face.is_monster && !state().sides[seat()].has_room()) return tr("Your side is full.");
  if (const int missing = face.stars - state().stars; missing > 0) {
    return tr_n("You need {} more star.", "You need {} more stars.", missing);
  }
  return tr("This spell has no target now.");
}

std::string FightModel::attack_coaching() const {
  if (special_chosen_) return tr("Tap a target for its special.");
  const fight::Seat rival = fight::rival_of(seat());
  for (const fight::Slot slot : state().sides[rival].monsters) {
    if (strike_back_from({rival, slot}) > 0)
      return tr("Tap a target. The swords show how hard it strikes back.");
  }
  return tr("Tap a target to attack.");
}

bool FightModel::can_act() const {
  return !moves_.empty() && shown_.turn == state().turn;
}

bool FightModel::needs_no_aim(Move move) const {
  return move.kind == Move::Kind::summon ||
         (move.kind == Move::Kind::cast && own_face(move.card).reach == fight::Reach::caster);
}

Spot FightModel::source_of(Move move) const {
  switch (move.kind) {
    case Move::Kind::summon:
    case Move::Kind::cast:
      return move.card;
    case Move::Kind::attack:
    case Move::Kind::special:
      return Place{seat(), move.slot};
    case Move::Kind::sacrifice:
      return Control::sacrifice;
    default:
      return Control::end_turn;
  }
}

bool FightModel::is_usable(const Spot& spot) const {
  return can_act() && std::ranges::any_of(moves_, [&](Move move) {
           if (spot != Spot(Control::special)) return source_of(move) == spot;
           return move.kind == Move::Kind::special && source_of(move) == chosen_;
         });
}

bool FightModel::only_ending_is_left() const {
  return can_act() && std::ranges::all_of(moves_, [](Move move) {
           return move == Move::end_turn() || move == Move::sacrifice();
         });
}

bool FightModel::sacrifice_would_help() const {
  if (!chosen_ || is_usable(*chosen_) || !offers(Move::sacrifice())) return false;
  fight::State richer = state();
  richer.stars += fight::sacrifices_left(richer);
  return std::ranges::any_of(fight::legal_moves(richer, sight().view.faces),
                             [&](Move move) { return source_of(move) == chosen_; });
}

bool FightModel::offers(Move move) const {
  return can_act() && std::ranges::find(moves_, move) != moves_.end();
}

// The move that the player would mean by `target`, legal or not.
std::optional<Move> FightModel::intended(const Spot& target) const {
  if (!chosen_) return std::nullopt;
  const auto* card = std::get_if<CardId>(&*chosen_);
  const auto* place = std::get_if<Place>(&target);
  if (card) {
    const Move unaimed = would_summon() ? Move::summon(*card) : Move::cast(*card, fight::hero_of(seat()));
    const bool on_board = target == Spot(Control::board) || (place && !place->is_hero());
    if (needs_no_aim(unaimed)) return on_board ? std::optional(unaimed) : std::nullopt;
  }
  if (!place) return std::nullopt;
  if (card) return Move::cast(*card, *place);
  if (place->seat == seat()) return std::nullopt;
  const fight::Slot slot = std::get<Place>(*chosen_).slot;
  return special_chosen_ ? Move::special(slot, *place) : Move::attack(slot, *place);
}

std::optional<Move> FightModel::move_to(const Spot& target) const {
  const auto move = intended(target);
  if (!move || !offers(*move)) return std::nullopt;
  // A tap on a monster means that monster, though a card may be dropped on it.
  if (needs_no_aim(*move) && target != Spot(Control::board)) return std::nullopt;
  return move;
}

bool FightModel::would_backfire(const Spot& spot) const {
  const auto move = move_to(spot);
  if (!move || move->kind != Move::Kind::cast || spot == pointed_at()) return false;
  return cards::backfires(sight().card(seat(), move->card), state().rules,
                          move->target.seat == seat() ? cards::Aim::own_side : cards::Aim::rival_side);
}

int FightModel::strike_back_from(Place target) const {
  const auto move = move_to(target);
  if (!move || move->kind != Move::Kind::attack || !state().is_standard()) return 0;
  return fight::strike_back(state(), sight().view.faces, {seat(), move->slot}, target);
}

bool FightModel::would_summon() const {
  const auto* card = chosen_ ? std::get_if<CardId>(&*chosen_) : nullptr;
  return card != nullptr && own_face(*card).is_monster;
}

// A card that is too dear can be chosen too, to learn how many stars are missing.
bool FightModel::can_choose(const Spot& spot) const {
  if (const auto* card = std::get_if<CardId>(&spot); card && !match_->is_lesson()) {
    return can_act() && fight::playable_cards(state()).contains(*card);
  }
  return !std::holds_alternative<Control>(spot) && is_usable(spot);
}

bool FightModel::takes_tap(const Spot& spot) const {
  if (match_->is_lesson()) return spot == pointed_at();
  if (spot == chosen_) return false;
  return chosen_ || can_choose(spot) || is_usable(spot);
}

Result<> FightModel::tap(const Spot& spot) {
  if (!takes_tap(spot)) return {};
  if (const auto move = move_to(spot)) return play(*move);
  if (spot == Spot(Control::end_turn)) return play(Move::end_turn());
  if (spot == Spot(Control::sacrifice))
    return offers(Move::sacrifice()) ? play(Move::sacrifice()) : Result<>();

  if (spot == Spot(Control::special)) {
    special_chosen_ = !special_chosen_ && is_usable(spot);
  } else if (can_choose(spot)) {
    pick_up(spot);
  } else {
    explain_refusal(spot);
  }
  return {};
}

void FightModel::pick_up(const Spot& spot) {
  if (spot == chosen_ || !can_choose(spot)) return;
  let_go();
  chosen_ = spot;
}

Result<> FightModel::drop(const std::optional<Spot>& spot) {
  if (!spot) {
    let_go();
    return {};
  }
  if (const auto move = intended(*spot); move && offers(*move)) return play(*move);
  if (spot != chosen_) explain_refusal(*spot);
  return {};
}

void FightModel::explain_refusal(const Spot& target) {
  const auto move = intended(target);
  let_go();
  if (!move) return;
  if (const auto allowed = fight::check(state(), sight().view.faces, *move); !allowed)
    refusal_ = allowed.error().message;
}

void FightModel::let_go() {
  chosen_.reset();
  special_chosen_ = false;
  refusal_.clear();
}

Result<> FightModel::give_up() {
  if (state().over()) return {};
  return play(Move::give_up(seat()));
}

Thought FightModel::hint_thought() const {
  return [adviser = adviser_, view = sight().view](const ai::Means& means) {
    return adviser->choose(view, means);
  };
}

void FightModel::advise(Move move) {
  if (offers(move)) advice_ = Advice{move, fight::describe(sight(), move, match_->rival().name)};
}

std::optional<Spot> FightModel::pointed_at() const {
  if (!advice_ || !can_act()) return std::nullopt;
  const Move move = advice_->move;
  const Spot source = source_of(move);
  if (source != chosen_) {
    // With a spell chosen, a tap on one's own monster would cast it there.
    return is_target(source) ? Spot(Control::board) : source;
  }
  if (needs_no_aim(move)) return Control::board;
  if (special_chosen_ != (move.kind == Move::Kind::special)) return Control::special;
  return move.target;
}

bool FightModel::rival_to_move() const {
  return !state().over() && state().to_move != seat();
}

Result<> FightModel::play(Move move) {
  MT_TRY(match_->play(move));
  // A card that was too dear stays chosen while the player buys the stars for it.
  if (move != Move::sacrifice()) let_go();
  refusal_.clear();
  list_moves();
  if (state().over()) MT_TRY(settle());
  return {};
}

Result<int> FightModel::settle() {
  if (!money_won_) {
    MT_ASSIGN(money_won_, match_->finish());
  }
  return money_won();
}

void FightModel::list_moves() {
  followed_ = sight().events.size();
  moves_.clear();
  advice_ = match_->lesson_step();
  if (advice_) {
    moves_.push_back(advice_->move);
  } else if (!rival_to_move() && match_->takes_moves()) {
    const fight::MoveList legal = fight::legal_moves(state(), sight().view.faces);
    moves_.assign(legal.begin(), legal.end());
  }
  if (rival_to_move()) let_go();
}

}  // namespace mythtrail::screens
