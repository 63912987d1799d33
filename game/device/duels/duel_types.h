// What front ends see of duels, and what they ask for.
#pragma once

#include <chrono>
#include <memory>
#include <variant>

#include "game/device/device.h"
#include "game/rules/draft/draft.h"
#include "game/rules/fight/fight.h"

namespace mythtrail::device {

using DuelId = sync::Hash;
using TournamentId = sync::Order;
using SeasonId = sync::Order;  // That of a group's first season is all zeros.

inline constexpr std::chrono::seconds shortest_turn_time{10};
inline constexpr std::chrono::seconds longest_turn_time{600};
// In a duel with a timer. After it, the computer makes the picks that a player has left.
inline constexpr std::chrono::seconds draft_time{150};

// The numbers travel between devices. A draft is played under the standard rules.
enum class DuelFormat : std::uint8_t { classic = 0, standard = 1, draft = 2 };

// What the inviter proposes, and both sign.
struct DuelOptions {
  std::optional<GroupId> group;            // Where the result counts. Without one it is a friendly duel.
  std::optional<TournamentId> tournament;  // Of that group.
  std::chrono::seconds turn_time{0};       // After it, a device ends its player's turn. 0 is no timer.
  DuelFormat format = DuelFormat::standard;
  bool home_made = false;  // Such cards may be played. Nobody can invite to that with a group, or in a draft.
  SeasonId season;         // The inviter's device fills in the latest of the group.

  bool operator==(const DuelOptions&) const = default;
};

// Why `deck` cannot be brought to such a duel, each with its remedy. A draft needs none.
[[nodiscard]] std::vector<std::string> deck_faults(const cards::Deck& deck, const DuelOptions& options);

// The numbers travel between devices.
enum class Emote : std::uint8_t { hello = 1, well_played = 2, wow = 3, oops = 4, thinking = 5, thanks = 6 };
inline constexpr std::array all_emotes{Emote::hello, Emote::well_played, Emote::wow,
                                       Emote::oops,  Emote::thinking,    Emote::thanks};
// "Well played!"
[[nodiscard]] std::string words_of(Emote emote);

// The numbers are stored.
enum class DuelEnding : std::uint8_t { played_out = 0, gave_up = 1, cheated = 2 };

struct DuelOutcome {
  std::optional<PlayerId> winner;  // Empty in a draw.
  DuelEnding ending = DuelEnding::played_out;
  std::string words;  // For this player: "Ben cheated, so you win. They played a third copy of Ember."

  bool operator==(const DuelOutcome&) const = default;
};

// What the inviter proposes in place of a card duel. See game/device/duels/sittings.h.
struct SittingTerms {
  std::string game;  // Its name and the version of its rules, as "memory/1".
  Bytes options;     // The game's own, up to 2 KiB.

  bool operator==(const SittingTerms&) const = default;
};
struct LiveSitting;

// A place on a game's board, in thousandths of its width and height.
struct BoardPoint {
  int across = 0;
  int down = 0;

  bool operator==(const BoardPoint&) const = default;
};

struct Invitation {
  enum class Stage : std::uint8_t { waiting, declined, failed };

  PlayerId rival;  // There is at most one invitation for each.
  Profile profile;
  bool mine = false;  // This player sent it. Only those are ever declined or failed.
  DuelOptions options;
  std::optional<DuelId> rematch_of;
  Stage stage = Stage::waiting;
  std::string why;  // In whole sentences, once it is declined or failed.
  std::optional<SittingTerms> sitting;
};

// A duel of this player's at one moment.
struct LiveDuel {
  DuelId id;
  PlayerId rival;
  Profile profile;  // The rival's.
  DuelOptions options;
  std::optional<DuelId> rematch_of;
  fight::Seat seat = fight::Seat::a;

  // From a moment after a draft duel appears until its deal, unless it ends first. Picks go through
  // DraftPick.
  std::optional<drafting::Draft> draft;
  // Empty until the cards are dealt, a moment after the duel appears or both have drafted. It is for looking
  // at: moves go through PlayMove. The rival's cards are blank until they are played. It is over whenever
  // there is an outcome.
  std::optional<fight::Fight> fight;
  fight::Events history;  // From the deal on. It only ever grows, so animate what is new.

  bool connected = false;  // Otherwise the duel waits, and goes on by itself when the rival is back.
  bool may_move = false;   // It is connected, this player's turn, and no move waits for chance.
  std::optional<std::chrono::steady_clock::time_point> turn_ends;  // For whoever's turn it is, or the draft.

  struct Said {
    Emote emote = Emote::hello;
    int count = 0;  // Grows with each emote. 0 means none yet.
  };
  fight::BySeat<Said> said;

  // Why the last move was refused, or what the rival's device did wrong that proves nothing. Often empty.
  std::string warning;
  std::optional<DuelOutcome> outcome;
  bool settled = false;  // It is over, and the rival has nothing left to learn.
  sync::Hash transcript;
};

struct DuelState {
  std::uint64_t revision = 0;  // Grows whenever anything below changes.
  // One that is accepted or withdrawn leaves this list. If accepted, its duel appears in the same revision.
  std::vector<Invitation> invitations;
  // Oldest first: the unfinished, also from before a restart, and the finished until they are dismissed.
  std::vector<std::shared_ptr<const LiveDuel>> duels;
  // Why the last request failed, or why nothing can be stored. The next request that succeeds clears it.
  std::string trouble;
  std::vector<std::shared_ptr<const LiveSitting>> sittings;  // As `duels`.

  [[nodiscard]] std::shared_ptr<const LiveDuel> find(const DuelId& id) const {
    const auto found = std::ranges::find(duels, id, &LiveDuel::id);
    return found == duels.end() ? nullptr : *found;
  }
};

// Decks must have no deck_faults(). Two who invite each other to the same duel just begin it.
struct Invite {
  PlayerId rival;
  cards::Deck deck;
  DuelOptions options;
};
// Invites the rival of a finished duel with the same deck and options, or to a new draft. Whoever went second
// now starts.
struct Rematch {
  DuelId duel;
};
struct Accept {
  PlayerId rival;
  std::optional<cards::Deck>
      deck;  // For a rematch it may be left out, to keep the last one. A draft has none.
};
// Declines their invitation, withdraws one's own, or clears one that was declined or failed.
struct Decline {
  PlayerId rival;
};
// While LiveDuel::may_move. Move::give_up works at any time, connected or not.
struct PlayMove {
  DuelId duel;
  fight::Move move;
};
// One of the choices of LiveDuel::draft, connected or not. It is dropped unless exactly `after` picks are
// made.
struct DraftPick {
  DuelId duel;
  std::size_t after = 0;
  std::size_t choice = 0;
};
struct SendEmote {
  DuelId duel;
  Emote emote;
};
// Takes a finished duel off the list. Blobs do not sync until then, as its line stays open for emotes.
struct Dismiss {
  DuelId duel;
};

// For sittings, beside Decline, SendEmote and Dismiss. An opening is what a player brings to the game, such
// as their skill or their pictures, in up to turns::longest_opening bytes.
struct InviteToSit {
  PlayerId rival;
  SittingTerms terms;
  Bytes opening;
};
struct SitDown {
  PlayerId rival;
  Bytes opening;
};
// While LiveSitting::may_move. It is dropped unless exactly `after` moves have been made.
struct TakeTurn {
  DuelId sitting;
  std::size_t after = 0;
  Bytes move;
};
// Gives up, connected or not.
struct StandUp {
  DuelId sitting;
};
// While LiveSitting::may_chat.
struct SayText {
  DuelId sitting;
  std::string text;
};
// As often as the pointer moves. Empty when it leaves the board.
struct PointAt {
  DuelId sitting;
  std::optional<BoardPoint> at;
};

using DuelRequest = std::variant<Invite, Rematch, Accept, Decline, PlayMove, DraftPick, SendEmote, Dismiss,
                                 InviteToSit, SitDown, TakeTurn, StandUp, SayText, PointAt>;

}  // namespace mythtrail::device
