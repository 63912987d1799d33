#include "game/device/duels/arena.h"

#include "game/device/duels/invitations.h"
#include "game/device/duels/sitting_bout.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::device {

class Arena::Inside {
 public:
  explicit Inside(Device& device) : device_(device) {
    const Result<std::vector<DuelId>> ids = Shelf(device).unsettled();
    if (!ids) trouble_ = ids.error().message;
    for (const DuelId& id : ids.value_or(std::vector<DuelId>())) note(take_up(id).map([](Bout*) {}));
  }

  void use(DuelLines* lines) {
    for (const auto& bout : bouts_) bout->lose_line();
    invitations_.lose_lines();
    lines_ = lines;
  }

  Result<> handle(const DuelRequest& request, sync::Instant now) {
    now_ = now;
    Result<> done = std::visit([&](const auto& it) { return carry_out(it); }, request);
    trouble_ = done ? "" : done.error().message;
    tend();
    return done;
  }

  void work(sync::Instant now) {
    now_ = now;
    if (lines_ != nullptr) {
      for (const sync::LineEvent& event : lines_->take_events()) note(take(event));
    }
    tend();
  }

  std::shared_ptr<const DuelState> state() {
    DuelState fresh{.revision = state_->revision + 1, .trouble = trouble_};
    for (const auto& bout : bouts_) {
      if (!bout->shelved().dismissed) bout->show_in(fresh);
    }
    if (invitations_.take_changed() || fresh.duels != state_->duels || fresh.sittings != state_->sittings ||
        trouble_ != state_->trouble) {
      fresh.invitations = invitations_.list();
      state_ = std::make_shared<DuelState>(std::move(fresh));
    }
    return state_;
  }

 private:
  Result<> carry_out(const Invite& request) { return begin(invitations_.invite(request)); }
  Result<> carry_out(const Rematch& request) { return begin(invitations_.rematch(request.duel)); }
  Result<> carry_out(const Accept& request) { return begin(invitations_.accept(request)); }
  Result<> carry_out(const Decline& request) {
    invitations_.decline(request.rival);
    return {};
  }
  Result<> carry_out(const PlayMove& request) {
    return take_up_as<CardBout>(request.duel).and_then([&](CardBout* bout) {
      return bout->play(request.move);
    });
  }
  Result<> carry_out(const DraftPick& request) {
    return take_up_as<CardBout>(request.duel).and_then([&](CardBout* bout) { return bout->pick(request); });
  }
  Result<> carry_out(const SendEmote& request) {
    return take_up(request.duel).and_then([&](Bout* bout) { return bout->emote(request.emote, now_); });
  }
  Result<> carry_out(const Dismiss& request) { return take_up(request.duel).and_then(&Bout::dismiss); }
  Result<> carry_out(const InviteToSit& request) { return begin(invitations_.invite(request)); }
  Result<> carry_out(const SitDown& request) { return begin(invitations_.accept(request)); }
  template <typename Request>
  requires requires(Request request) { request.sitting; }
  Result<> carry_out(const Request& request) {
    return take_up_as<SittingBout>(request.sitting).and_then([&](SittingBout* bout) {
      return bout->handle(request);
    });
  }

  Bout* add(ShelvedDuel shelved) {
    if (shelved.duel)
      return bouts_.emplace_back(std::make_unique<CardBout>(device_, lines_, std::move(shelved))).get();
    return bouts_.emplace_back(std::make_unique<SittingBout>(device_, lines_, std::move(shelved))).get();
  }

  Result<Bout*> take_up(const DuelId& id) {
    const auto found =
        std::ranges::find_if(bouts_, [&](const auto& bout) { return bout->shelved().id() == id; });
    if (found != bouts_.end()) return found->get();
    MT_ASSIGN(ShelvedDuel shelved, Shelf(device_).load(id));
    return add(std::move(shelved));
  }

  template <typename Kind>
  Result<Kind*> take_up_as(const DuelId& id) {
    MT_ASSIGN(Bout* const bout, take_up(id));
    if (auto* fitting = dynamic_cast<Kind*>(bout)) return fitting;
    return fail(ErrorCode::refused, "That is another kind of game.");
  }

  Result<> begin(Result<std::optional<Agreement>> agreed) {
    MT_ASSIGN(std::optional<Agreement> agreement, std::move(agreed));
    if (agreement) add(std::move(agreement->shelved))->connect(agreement->line);
    return {};
  }

  Result<> take(const sync::LineEvent& event) {
    using Kind = sync::LineEvent::Kind;
    if (event.kind == Kind::ringing) {
      const auto call = parsed<pb::DuelCall>(event.message).value_or(pb::DuelCall());
      if (!call.has_resume()) return begin(invitations_.take_call(event, call));
      resume(event, DuelId::from(call.resume()).value_or(DuelId()));
      return {};
    }
    const auto found = std::ranges::find(bouts_, std::optional(event.line), &Bout::line);
    if (found == bouts_.end()) return begin(invitations_.take(event));
    Bout* const bout = found->get();
    if (event.kind == Kind::opened && bout->is_calling()) bout->connect(event.line);
    if (event.kind == Kind::closed) bout->lose_line();
    if (event.kind != Kind::message) return {};
    return bout->receive(parsed<pb::DuelMessage>(event.message).value_or(pb::DuelMessage()), now_);
  }

  void resume(const sync::LineEvent& event, const DuelId& id) {
    const Result<Bout*> bout = take_up(id);
    if (bout ? (*bout)->shelved().rival() != event.player : bout.error().code == ErrorCode::not_found)
      return turn_away(*lines_, event.line);
    // Of two calls that cross, that of seat a is kept.
    if (!bout || ((*bout)->is_calling() && (*bout)->party() == turns::Party::a))
      return lines_->close(event.line);
    lines_->accept(event.line);
    (*bout)->connect(event.line);
  }

  void tend() {
    for (const auto& bout : bouts_) {
      note(bout->tend(now_));
      if (bout->is_done()) bout->hang_up();
    }
    std::erase_if(bouts_, [](const auto& bout) { return bout->is_done(); });
  }

  void note(const Result<>& outcome) {
    if (!outcome) trouble_ = outcome.error().message;
  }

  Device& device_;
  DuelLines* lines_ = nullptr;
  sync::Instant now_;
  Invitations invitations_{device_, lines_};
  std::vector<std::unique_ptr<Bout>> bouts_;
  std::string trouble_;
  std::shared_ptr<const DuelState> state_ = std::make_shared<DuelState>();
};

Arena::Arena(Device& device) : inside_(std::make_unique<Inside>(device)) {}
Arena::~Arena() = default;

void Arena::use(DuelLines* lines) {
  inside_->use(lines);
}

Result<> Arena::handle(const DuelRequest& request, sync::Instant now) {
  return inside_->handle(request, now);
}

void Arena::work(sync::Instant now) {
  inside_->work(now);
}

std::shared_ptr<const DuelState> Arena::state() {
  return inside_->state();
}

}  // namespace mythtrail::device
