// From a call to terms that both have stored. An invitation lives as long as its line, and is never stored.
#pragma once

#include <map>

#include "game/device/duels/card_bout.h"

namespace mythtrail::pb {
class DuelCall;
}

namespace mythtrail::device {

// A duel that is on the shelf, and the open line on which it begins.
struct Agreement {
  ShelvedDuel shelved;
  sync::LineId line;
};

// Tells a caller that this device cannot play what they ask for.
void turn_away(DuelLines& lines, sync::LineId line);

class Invitations {
 public:
  // `lines` is the arena's.
  Invitations(Device& device, DuelLines* const& lines) : device_(device), lines_(lines) {}

  // These agree to a duel at once if the rival has asked for the same.
  Result<std::optional<Agreement>> invite(const Invite& request);
  Result<std::optional<Agreement>> invite(const InviteToSit& request);
  Result<std::optional<Agreement>> rematch(const DuelId& duel);
  Result<std::optional<Agreement>> accept(const Accept& request);
  Result<std::optional<Agreement>> accept(const SitDown& request);
  void decline(const PlayerId& rival);

  Result<std::optional<Agreement>> take_call(const sync::LineEvent& event, const pb::DuelCall& call);
  // Any later event. One of another line is ignored.
  Result<std::optional<Agreement>> take(const sync::LineEvent& event);
  void lose_lines();

  [[nodiscard]] std::vector<Invitation> list() const;
  bool take_changed() { return std::exchange(changed_, false); }

 private:
  struct Open {
    Invitation shown;
    sync::LineId line{};
    turns::Terms terms;
    std::optional<Stake> stake;

    [[nodiscard]] bool waits() const { return shown.stage == Invitation::Stage::waiting; }
  };

  Result<std::optional<Agreement>> send(const Invite& request, const std::optional<ShelvedDuel>& earlier);
  Result<std::optional<Agreement>> ring(Open open, std::string game, Bytes options);
  // The invitation of `rival` to a sitting, or to a duel.
  Result<Open*> waiting_from(const PlayerId& rival, bool sitting);
  Result<std::optional<Agreement>> agree_with(const PlayerId& rival, const Stake& stake);
  Result<> read_duel_terms(Open& open);
  Result<Open> read_call(const sync::LineEvent& event, const pb::DuelCall& call);
  Result<std::optional<Agreement>> agree(Open open, const Stake& stake);
  void end(Open& open, Invitation::Stage stage, std::string why);

  Device& device_;
  DuelLines* const& lines_;
  std::map<PlayerId, Open> open_;
  bool changed_ = false;
};

}  // namespace mythtrail::device
