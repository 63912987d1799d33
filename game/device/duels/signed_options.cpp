#include "game/device/duels/signed_options.h"

namespace mythtrail::device {

std::optional<DuelOptions> options_in(const duel::Options& signed_options) {
  const DuelOptions options{.group = GroupId::from(signed_options.group),
                            .tournament = TournamentId::from(signed_options.tournament),
                            .turn_time = std::chrono::seconds(signed_options.turn_seconds),
                            .format = static_cast<DuelFormat>(signed_options.decks.format),
                            .home_made = signed_options.decks.pool == cards::Pool::any,
                            .season = SeasonId::from(signed_options.season).value_or(SeasonId())};
  const bool timed = signed_options.turn_seconds != 0;
  if (timed && (options.turn_time < shortest_turn_time || options.turn_time > longest_turn_time))
    return std::nullopt;
  return options;
}

duel::Options to_sign(const DuelOptions& options) {
  return {.decks = {static_cast<duel::Format>(options.format),
                    options.home_made ? cards::Pool::any : cards::Pool::built_in},
          .group = options.group ? options.group->copy() : "",
          .tournament = options.tournament ? options.tournament->copy() : "",
          .season = options.season != SeasonId() ? options.season.copy() : "",
          .turn_seconds = static_cast<std::uint32_t>(options.turn_time.count())};
}

std::vector<std::string> deck_faults(const cards::Deck& deck, const DuelOptions& options) {
  if (options.format == DuelFormat::draft) return {};
  return to_sign(options).decks.faults(deck.cards);
}

}  // namespace mythtrail::device
