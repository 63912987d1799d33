#include "client/screens/play/duel/duel_notifier.h"

#include "base/words.h"
#include "client/screens/play/duel/lobby_model.h"
#include "client/screens/play/duel/on_screen.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/trail/pocket_view.h"
#include "client/screens/play/walk/vibration.h"
#include "client/ui/dialog.h"
#include "game/rules/quest/side_games.h"

namespace mythtrail::screens {

void DuelNotifier::tick() {
  const auto state = app_.session.duels();
  const bool stood_up = seated_at_ && !app_.stage.holds(sitting_screen_id);
  if (stood_up) seated_at_.reset();
  if (state->revision == revision_ && !stood_up && fighting() == was_fighting_ && busy() == was_busy_) return;
  revision_ = state->revision;
  app_.stage.refresh();
  if (std::exchange(trouble_, state->trouble) != state->trouble && !trouble_.empty())
    app_.stage.toast(trouble_);
  for (const auto& duel : state->duels) attend_to(duel);
  attend_to_sittings(*state);
  announce_invitations(*state);
  was_fighting_ = fighting();
  was_busy_ = busy();
}

bool DuelNotifier::fighting() const {
  const auto sitting = seated_at_ ? find_sitting(*app_.session.duels(), *seated_at_) : nullptr;
  const auto is_open = [&](const side::GameType& game) { return app_.stage.holds(game.name); };
  return (sitting && !sitting->over) || std::ranges::any_of(side::game_types(), is_open) ||
         app_.stage.holds("fight") || app_.stage.holds("duel") || app_.stage.holds(draft_screen_id) ||
         app_.stage.holds("handover");
}

bool DuelNotifier::presenting() const {
  return app_.stage.holds("hand-out") || app_.stage.holds("invite");
}

bool DuelNotifier::busy() const {
  return fighting() || presenting() || app_.stage.holds("invitation") || app_.stage.holds("challenge") ||
         PocketView::is_shown(app_.stage);
}

void DuelNotifier::attend_to(const std::shared_ptr<const device::LiveDuel>& duel) {
  if (!duel->draft && is_on_screen(app_, duel->id)) {
    close(draft_screen_id);
    if (!duel->fight) note_on_screen(app_, std::nullopt);
  }
  const bool on_screen = is_on_screen(app_, duel->id);
  const bool due = on_screen || (duel->connected && !duel->outcome);
  if (due && (duel->fight || duel->draft) && !opened_like(*duel).contains(duel->id)) open(duel);
  if (!duel->outcome) return;
  const bool is_news = told_.insert(duel->id).second;
  if (on_screen) return;
  if (is_news) ui::tell(app_.stage, tr("The duel is over"), duel->outcome->words);
  if (dismissed_.insert(duel->id).second) app_.session.request(device::Dismiss{duel->id});
}

void DuelNotifier::close(std::string_view screen) {
  if (!app_.stage.holds(screen)) return;
  app_.stage.pop_to(screen);
  app_.stage.pop();
}

void DuelNotifier::attend_to_sittings(const device::DuelState& state) {
  for (const auto& sitting : state.sittings) {
    if (!sitting->story.start || !sitting->connected || sitting->over || fighting() ||
        !opened_.insert(sitting->id).second)
      continue;
    close(sitting_screen_id);
    close("waiting");
    seated_at_ = sitting->id;
    app_.stage.push(app_.features.sitting_game(sitting->terms).screen(app_, sitting));
  }
  for (const auto& sitting : state.sittings) {
    if (!sitting->over || sitting->id == seated_at_ || !dismissed_.insert(sitting->id).second) continue;
    app_.session.request(device::Dismiss{sitting->id});
    if (opened_.contains(sitting->id) || sitting->cut_short.empty()) continue;
    if (invitation_with(state, sitting->rival) == nullptr) close("waiting");
    app_.stage.toast(sitting->cut_short);
  }
}

void DuelNotifier::open(const std::shared_ptr<const device::LiveDuel>& duel) {
  if (duel->rematch_of && is_on_screen(app_, *duel->rematch_of)) {
    close("duel");
    dismissed_.insert(*duel->rematch_of);
    app_.session.request(device::Dismiss{*duel->rematch_of});
  }
  // The lobby can open a duel too.
  if (app_.stage.holds(duel->draft ? draft_screen_id : "duel") && is_on_screen(app_, duel->id))
    opened_like(*duel).insert(duel->id);
  if (fighting()) return;
  close("waiting");
  opened_like(*duel).insert(duel->id);
  app_.stage.push(duel->draft ? draft_screen(app_, duel) : duel_screen(app_, duel));
}

std::set<device::DuelId>& DuelNotifier::opened_like(const device::LiveDuel& duel) {
  return duel.draft ? opened_drafts_ : opened_;
}

void DuelNotifier::announce_invitations(const device::DuelState& state) {
  const auto is_gone = [&](const device::PlayerId& rival) {
    return invitation_with(state, rival) == nullptr;
  };
  std::erase_if(mentioned_, is_gone);
  std::erase_if(asked_, is_gone);
  for (const device::Invitation& invitation : state.invitations) {
    if (!app_.features.can_accept(invitation)) {
      app_.session.request(device::Decline{invitation.rival});
      continue;
    }
    if (invitation.mine || presenting()) continue;
    const bool is_news = mentioned_.insert(invitation.rival).second;
    if (is_news) {
      app_.stage.play("arrive");
      vibrate(app_, ports::Vibration::call);
    }
    // The result of a duel offers its rematch.
    if (invitation.rematch_of && is_on_screen(app_, *invitation.rematch_of)) continue;
    if (busy()) {
      if (is_news)
        app_.stage.toast(invitation.sitting ? invitation_in_words(app_.features, invitation)
                                            : tr("{} challenges you to a duel.", invitation.profile.name));
    } else if (asked_.insert(invitation.rival).second) {
      app_.stage.push(invitation_dialog(app_, invitation));
    }
  }
}

}  // namespace mythtrail::screens
