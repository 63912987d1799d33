#include "game/rules/duel/options.h"

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/codec.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/duel/turns/wire.h"
#include "game/rules/fight/rules.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::duel {
namespace {

constexpr std::string_view game_of_first_release = "cards/1";

sync::Hash catalog_digest() {
  Bytes all;
  for (cards::Card card : cards::built_in_cards()) {
    all += fmt::format("*{},", cards::stars(card, cards::Rules::standard));
    card.design = cards::design_of(card);
    all += cards::identity(card);
  }
  for (const cards::Hero& hero : cards::heroes()) all += cards::identity(hero.power);
  return sync::hash_for("duel catalog", {all});
}

auto other_rules() {
  return fail(ErrorCode::too_new, "The two devices do not have the same rules. Update Mythtrail on both.");
}

}  // namespace

Result<> Options::check() const {
  if (decks.pool == cards::Pool::built_in) return {};
  if (decks.format == Format::draft) return fail(ErrorCode::invalid, "A draft offers only built-in cards.");
  if (group.empty()) return {};
  return fail(ErrorCode::refused, "A duel with home-made cards counts on no ladder. Play it just for fun.");
}

std::string Options::game() const {
  if (of_first_release) return std::string(game_of_first_release);
  static const std::string name =
      fmt::format("cards/{}+{:.16}", fight::rules_version, catalog_digest().hex());
  return name;
}

Bytes Options::encoded() const {
  pb::DuelTerms message;
  if (starter) message.set_b_starts(starter == fight::Seat::b);
  message.set_rematch_of(rematch_of);
  message.set_group(group);
  message.set_tournament(tournament);
  message.set_turn_seconds(turn_seconds);
  message.set_format(static_cast<pb::DuelTerms::Format>(decks.format));
  message.set_built_in_only(decks.pool == cards::Pool::built_in);
  message.set_season(season);
  return message.SerializeAsString();
}

Result<Options> Options::of(const turns::Terms& terms) {
  pb::DuelTerms message;
  if (!turns::parse(terms.options, message)) return other_rules();
  Options options{.of_first_release = terms.game == game_of_first_release,
                  .rematch_of = message.rematch_of(),
                  .group = message.group(),
                  .tournament = message.tournament(),
                  .turn_seconds = message.turn_seconds()};
  if (message.has_b_starts()) options.starter = message.b_starts() ? fight::Seat::b : fight::Seat::a;
  if (options.of_first_release) return options;

  options.decks = {static_cast<Format>(message.format()),
                   message.built_in_only() ? cards::Pool::built_in : cards::Pool::any};
  options.season = message.season();
  if (!pb::DuelTerms::Format_IsValid(message.format()) || terms.game != options.game() || !options.check())
    return other_rules();
  return options;
}

}  // namespace mythtrail::duel
