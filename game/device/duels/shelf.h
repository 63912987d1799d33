// The duels that this device has played, with their secrets, and its unsettled sittings. None of it is
// synced.
#pragma once

#include "game/device/duels/duel_types.h"
#include "game/rules/duel/duel.h"
#include "game/rules/duel/turns/sitting.h"

namespace mythtrail::device {

// What a player brings: a deck to a duel, or an opening to a sitting.
using Stake = std::variant<cards::Deck, Bytes>;

struct ShelvedDuel {
  [[nodiscard]] turns::Session& session() const { return duel ? duel->session : sitting->session; }
  [[nodiscard]] const DuelId& id() const { return session().transcript().id(); }
  [[nodiscard]] const PlayerId& rival() const {
    return session().transcript().terms().players[turns::other(session().party())];
  }

  // It is one of these two.
  std::unique_ptr<duel::Duel> duel;
  std::unique_ptr<turns::Sitting> sitting;
  Profile profile;  // The rival's.
  bool settled = false;
  bool dismissed = false;

  // As on the disk.
  std::size_t records = 0;
  std::optional<turns::Verdict> verdict;
};

class Shelf {
 public:
  explicit Shelf(Device& device) : device_(device) {}

  Result<ShelvedDuel> add(const Bytes& terms, const Stake& stake, const Profile& rival);
  Result<ShelvedDuel> load(const DuelId& id);
  // Oldest first.
  Result<std::vector<DuelId>> unsettled();

  // Stores new records and, in the same transaction, what follows from them: the count of duels played, and
  // the result in the group, or a sitting's score. A sitting that is settled leaves the disk. After an error
  // `shelved` is ahead of the disk, and has to be loaded again.
  Result<> store(ShelvedDuel& shelved, const std::vector<Bytes>& records);
  // Takes the place of the deck that was brought to a draft.
  Result<> keep_picks(const DuelId& id, const cards::Deck& drafted);
  Result<> dismiss(const DuelId& id);
  Result<> forget(const DuelId& id);

  // Writes the transcript to the duel's group, if it has one that this player can write to.
  Result<> publish(const ShelvedDuel& shelved);

 private:
  Result<> conclude(const ShelvedDuel& shelved);

  Device& device_;
};

}  // namespace mythtrail::device
