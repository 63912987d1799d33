#include "game/rules/expedition/run.h"

#include <numeric>

#include "base/words.h"
#include "game/rules/ai/greedy.h"

namespace mythtrail::expedition {

Run::Run(Seeds seeds, const cards::Hero& hero)
    : seeds_(seeds),
      hero_(&hero),
      foes_(foes_of(seeds.trail)),
      offers_(offers_of(seeds.trail, hero)),
      deck_(starting_deck(seeds.trail, hero)),
      luck_(seeds.luck) {}

int Run::points() const {
  return std::accumulate(points_.begin(), points_.end(), 0);
}

int Run::life() const {
  int life = fight::hero_life;
  for (const Relic* relic : relics_) life += relic->life;
  return life;
}

std::vector<fight::NamedPerk> Run::named_perks(fight::Seat seat, std::size_t stage) const {
  std::vector<fight::NamedPerk> named;
  if (seat == own_seat) {
    for (const Relic* relic : relics_) {
      if (relic->perks != fight::Perks()) named.push_back({translated(relic->name), relic->perks});
    }
  } else if (const Boss* boss = foes_.at(stage).boss) {
    named.push_back({translated(boss->trick), boss->perks});
  }
  return named;
}

const fight::Fight& Run::fight() const {
  MT_CHECK(fight_.has_value());
  return *fight_;
}

Result<fight::Events> Run::take(const Step& step) {
  if (over()) return fail(ErrorCode::refused, "This expedition is over. Set out on a new one.");
  const Pick* picked = std::get_if<Pick>(&step);
  const std::ptrdiff_t told = picked != nullptr ? 0 : std::ssize(history_);
  MT_TRY(picked != nullptr ? pick(*picked) : play(std::get<fight::Move>(step)));
  steps_.push_back(step);
  let_the_foe_move();
  if (fight().state().over()) count_the_fight();
  return fight::Events(history_.begin() + told, history_.end());
}

Result<> Run::pick(Pick pick) {
  if (phase_ != Phase::picking || pick.place >= offer_size)
    return fail(ErrorCode::refused, "That is not on offer.");
  const Prize prize = offer().at(pick.place);
  if (const auto* relic = std::get_if<const Relic*>(&prize)) {
    relics_.push_back(*relic);
  } else {
    deck_.cards.insert(deck_.cards.end(), copies_of_a_pick, *std::get<const cards::Card*>(prize));
  }
  begin_fight();
  return {};
}

Result<> Run::play(fight::Move move) {
  if (phase_ != Phase::fighting) return fail(ErrorCode::refused, "Take your pick before the next fight.");
  if (move.kind == fight::Move::Kind::give_up && move != fight::Move::give_up(own_seat))
    return fail(ErrorCode::refused, "You cannot give up for your enemy.");
  return play_for_either(move);
}

Result<> Run::play_for_either(fight::Move move) {
  MT_CHECK(fight_.has_value());
  MT_ASSIGN(const fight::Events events, fight_->play(move));
  history_.insert(history_.end(), events.begin(), events.end());
  return {};
}

void Run::begin_fight() {
  const Foe& foe = foes_.at(stage());
  fight::Setup setup{.seed = luck_.next(), .opening = {.rules = cards::Rules::standard, .short_decks = true}};
  whim_ = Rng(luck_.next());
  setup.decks[own_seat] = deck_;
  setup.decks[foe_seat] = deck_of(foe, stages.at(stage()));
  setup.opening.life[own_seat] = life();
  setup.opening.life[foe_seat] = foe.life;
  for (const fight::Seat seat : {own_seat, foe_seat}) {
    const Result<fight::Perks> perks = fight::combined(named_perks(seat, stage()));
    MT_CHECK(perks.has_value());
    setup.opening.perks[seat] = *perks;
  }
  history_.clear();
  Result<fight::Fight> begun = fight::Fight::start(std::move(setup), &history_);
  MT_CHECK(begun.has_value());
  fight_ = std::move(*begun);
  phase_ = Phase::fighting;
}

void Run::let_the_foe_move() {
  const bool greedy = stages.at(stage()).method == ai::Level::Method::greedy;
  while (!fight().state().over() && fight().state().to_move == foe_seat) {
    const fight::View view = fight().view(foe_seat);
    const Result<> played =
        play_for_either(greedy ? ai::greedy_move(view, whim_) : ai::careless_move(view, whim_));
    MT_CHECK(played.has_value());
  }
}

void Run::count_the_fight() {
  const fight::State& end = fight().state();
  const auto life_of = [&](fight::Seat seat) { return std::max<int>(0, end.sides[seat].hero().life); };
  if (end.winner() != own_seat) {
    points_.push_back(std::max(0, foes_.at(stage()).life - life_of(foe_seat)));
    phase_ = Phase::lost;
    return;
  }
  points_.push_back(stages.at(stage()).points + life_of(own_seat));
  phase_ = ++wins_ == stages.size() ? Phase::won : Phase::picking;
}

}  // namespace mythtrail::expedition
