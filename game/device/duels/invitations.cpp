#include "game/device/duels/invitations.h"

#include "game/device/duels/ladder.h"
#include "game/device/duels/seasons.h"
#include "game/device/duels/signed_options.h"
#include "game/device/duels/sitting_rules.h"
#include "game/device/groups/profiles.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

using turns::Party;

// The seat in a rematch of whoever went second in `earlier`. None if that ended before the coin.
std::optional<fight::Seat> rematch_starter(const ShelvedDuel& earlier, fight::Seat own_new_seat) {
  const duel::Duel& duel = *earlier.duel;
  if (!duel.table.dealt()) return std::nullopt;
  return duel.table.fight().state().starter() == duel.seat ? fight::rival_of(own_new_seat) : own_new_seat;
}

// Apart from the season, which is the inviter's latest.
DuelOptions rematch_options(const ShelvedDuel& earlier) {
  DuelOptions options = options_in(earlier.duel->options).value_or(DuelOptions());
  options.tournament.reset();
  if (options.home_made) options.group.reset();
  return options;
}

bool is_same_duel(const Invitation& a, const Invitation& b) {
  return a.options == b.options && a.rematch_of == b.rematch_of && a.sitting == b.sitting;
}

// A member goes by the name that their group knows, and a stranger by the one that they give.
Result<Rival> identify(Device& device, const PlayerId& player, const Profile& claimed) {
  MT_ASSIGN(std::vector<Rival> known, Ladder(device).rivals({player}));
  Rival& rival = known.front();
  if (rival.groups.empty()) rival.player.profile = Profiles::checked(claimed).value_or(rival.player.profile);
  return rival;
}

auto unfair_terms() {
  return fail(ErrorCode::refused, "Those terms are not fair.");
}

Result<> check_opening(const Bytes& opening) {
  if (opening.size() <= turns::longest_opening) return {};
  return fail(ErrorCode::limit, "A player can bring at most {} KiB to a game.", turns::longest_opening >> 10);
}

Result<cards::Deck> deck_to_bring(const cards::Deck& deck, const DuelOptions& options) {
  if (options.format == DuelFormat::draft) return cards::Deck();
  MT_TRY(duel::check_deck(deck, to_sign(options).decks));
  return deck;
}

// With their season filled in.
Result<DuelOptions> options_to_propose(Device& device, DuelOptions wanted, const Rival& rival) {
  MT_TRY(to_sign(wanted).check());
  if (wanted.group && std::ranges::count(rival.groups, *wanted.group) == 0) {
    return fail(ErrorCode::refused,
                "A duel counts only in an open group that both are in, and {} is not in this one.",
                rival.player.profile.name);
  }
  if (options_in(to_sign(wanted)) != wanted) {
    return fail(ErrorCode::invalid, "A turn's time is {} to {} seconds.", shortest_turn_time.count(),
                longest_turn_time.count());
  }
  MT_ASSIGN(wanted.season, wanted.group ? Seasons(device).latest(*wanted.group) : SeasonId());
  return wanted;
}

Result<ShelvedDuel> load_card_duel(Device& device, const DuelId& id) {
  MT_ASSIGN(ShelvedDuel shelved, Shelf(device).load(id));
  if (!shelved.duel) return fail(ErrorCode::refused, "That game is no card duel.");
  return shelved;
}

}  // namespace

void turn_away(DuelLines& lines, sync::LineId line) {
  pb::DuelMessage message;
  message.set_unknown(true);
  lines.accept(line);
  lines.send(line, message.SerializeAsString());
  lines.close(line);
}

Result<std::optional<Agreement>> Invitations::invite(const Invite& request) {
  return send(request, std::nullopt);
}

Result<std::optional<Agreement>> Invitations::invite(const InviteToSit& request) {
  MT_CHECK(find_sitting_rules(request.terms) != nullptr);
  MT_TRY(check_opening(request.opening));
  MT_ASSIGN(const Rival rival, identify(device_, request.rival, {}));
  return ring({.shown = {.rival = request.rival,
                         .profile = rival.player.profile,
                         .mine = true,
                         .sitting = request.terms},
               .stake = request.opening},
              request.terms.game, request.terms.options);
}

Result<std::optional<Agreement>> Invitations::rematch(const DuelId& duel) {
  MT_ASSIGN(std::optional<ShelvedDuel> earlier, load_card_duel(device_, duel));
  if (!earlier->verdict) return fail(ErrorCode::refused, "That duel is not over. Finish it first.");
  return send({earlier->rival(), earlier->duel->table.deck(), rematch_options(*earlier)}, earlier);
}

Result<std::optional<Agreement>> Invitations::send(const Invite& request,
                                                   const std::optional<ShelvedDuel>& earlier) {
  MT_ASSIGN(const cards::Deck deck, deck_to_bring(request.deck, request.options));
  MT_ASSIGN(const Rival rival, identify(device_, request.rival, earlier ? earlier->profile : Profile()));
  MT_ASSIGN(const DuelOptions wanted, options_to_propose(device_, request.options, rival));
  duel::Options options = to_sign(wanted);
  if (earlier) {
    options.starter = rematch_starter(*earlier, fight::Seat::a);
    options.rematch_of = earlier->id().copy();
  }
  return ring({.shown = {request.rival, rival.player.profile, true, wanted, DuelId::from(options.rematch_of)},
               .stake = deck},
              options.game(), options.encoded());
}

Result<std::optional<Agreement>> Invitations::ring(Open open, std::string game, Bytes options) {
  const PlayerId rival = open.shown.rival;
  const auto theirs = open_.find(rival);
  if (theirs != open_.end() && !theirs->second.shown.mine && is_same_duel(theirs->second.shown, open.shown))
    return agree_with(rival, open.stake.value());
  decline(rival);

  open.terms = {
      std::move(game), {{device_.player(), rival}}, {{sync::random<turns::Nonce>()}}, std::move(options)};
  MT_ASSIGN(const Profile me, Profiles(device_).mine());
  pb::DuelCall call;
  call.set_invitation(open.terms.encoded());
  call.set_name(me.name);
  call.set_avatar(me.avatar);
  const Result<sync::LineId> line =
      lines_ != nullptr
          ? lines_->open(rival, call.SerializeAsString())
          : fail(ErrorCode::unreachable, "This device is offline. Connect to your friend, or add a relay.");
  open.line = line.value_or(sync::LineId());
  if (!line) end(open, Invitation::Stage::failed, line.error().message);
  open_[rival] = std::move(open);
  changed_ = true;
  return std::nullopt;
}

Result<Invitations::Open*> Invitations::waiting_from(const PlayerId& rival, bool sitting) {
  const auto found = open_.find(rival);
  if (found == open_.end() || found->second.shown.mine || found->second.shown.sitting.has_value() != sitting)
    return fail(ErrorCode::not_found, "That invitation was withdrawn. Invite them yourself.");
  return &found->second;
}

Result<std::optional<Agreement>> Invitations::accept(const Accept& request) {
  MT_ASSIGN(const Open* open, waiting_from(request.rival, false));
  const cards::Deck last = std::get<cards::Deck>(open->stake.value_or(cards::Deck()));
  MT_ASSIGN(const cards::Deck deck, deck_to_bring(request.deck.value_or(last), open->shown.options));
  return agree_with(request.rival, deck);
}

Result<std::optional<Agreement>> Invitations::accept(const SitDown& request) {
  MT_TRY(waiting_from(request.rival, true));
  MT_TRY(check_opening(request.opening));
  return agree_with(request.rival, request.opening);
}

Result<std::optional<Agreement>> Invitations::agree_with(const PlayerId& rival, const Stake& stake) {
  changed_ = true;
  return agree(std::move(open_.extract(rival).mapped()), stake);
}

Result<std::optional<Agreement>> Invitations::agree(Open open, const Stake& stake) {
  if (!open.shown.mine) open.terms.nonces[Party::b] = sync::random<turns::Nonce>();
  const Result<Profile> me = Profiles(device_).mine();
  Result<ShelvedDuel> shelved = Shelf(device_).add(open.terms.encoded(), stake, open.shown.profile);
  if (!shelved || !me) {
    lines_->close(open.line);
    return fail(shelved ? me.error() : shelved.error());
  }
  if (!open.shown.mine) {
    pb::DuelMessage message;
    message.mutable_welcome()->set_b_nonce(open.terms.nonces[Party::b].copy());
    message.mutable_welcome()->set_name(me->name);
    message.mutable_welcome()->set_avatar(me->avatar);
    lines_->accept(open.line);
    lines_->send(open.line, message.SerializeAsString());
  }
  return Agreement{std::move(*shelved), open.line};
}

void Invitations::decline(const PlayerId& rival) {
  const auto open = open_.extract(rival);
  if (open && open.mapped().waits()) lines_->close(open.mapped().line);
  changed_ |= !open.empty();
}

Result<> Invitations::read_duel_terms(Open& open) {
  MT_ASSIGN(const duel::Options options, duel::Options::of(open.terms));
  const std::optional<DuelOptions> shown = options_in(options);
  if (!shown || options.of_first_release) return unfair_terms();
  open.shown.options = *shown;
  open.shown.rematch_of = DuelId::from(options.rematch_of);

  std::optional<fight::Seat> fair_starter;
  if (open.shown.rematch_of) {
    MT_ASSIGN(const ShelvedDuel earlier, load_card_duel(device_, *open.shown.rematch_of));
    // A rematch is accepted with one tap, and no look at its terms.
    DuelOptions expected = rematch_options(earlier);
    expected.season = shown->season;
    if (earlier.rival() != open.shown.rival || *shown != expected) return unfair_terms();
    fair_starter = rematch_starter(earlier, fight::Seat::b);
    open.stake = earlier.duel->table.deck();
  }
  if (options.starter != fair_starter) return unfair_terms();
  return {};
}

Result<Invitations::Open> Invitations::read_call(const sync::LineEvent& event, const pb::DuelCall& call) {
  MT_ASSIGN(const turns::Terms terms, turns::Terms::decode(call.invitation()));
  if (terms.players.both != std::array{event.player, device_.player()})
    return fail(ErrorCode::refused, "Those terms are for other players.");
  MT_ASSIGN(const Rival rival, identify(device_, event.player, {call.name(), call.avatar()}));
  Open open{{event.player, rival.player.profile}, event.line, terms};
  if (SittingTerms sitting{terms.game, terms.options}; find_sitting_rules(sitting) != nullptr) {
    open.shown.sitting = std::move(sitting);
  } else {
    MT_TRY(read_duel_terms(open));
  }
  return open;
}

Result<std::optional<Agreement>> Invitations::take_call(const sync::LineEvent& event,
                                                        const pb::DuelCall& call) {
  Result<Open> theirs = read_call(event, call);
  if (!theirs) {
    turn_away(*lines_, event.line);
    return std::nullopt;
  }
  std::optional<Stake> ready;
  if (const auto mine = open_.find(event.player);
      mine != open_.end() && mine->second.shown.mine && mine->second.waits()) {
    // The two have crossed. The greater key keeps its own, and the other hangs up.
    if (device_.player() > event.player) return std::nullopt;
    if (is_same_duel(mine->second.shown, theirs->shown)) ready = mine->second.stake;
  }
  decline(event.player);
  if (ready) return agree(std::move(*theirs), *ready);
  open_[event.player] = std::move(*theirs);
  changed_ = true;
  return std::nullopt;
}

Result<std::optional<Agreement>> Invitations::take(const sync::LineEvent& event) {
  const auto found = open_.find(event.player);
  if (found == open_.end() || found->second.line != event.line || event.kind == sync::LineEvent::Kind::opened)
    return std::nullopt;
  Open& open = found->second;
  changed_ = true;
  if (!open.shown.mine) {
    open_.erase(found);
    return std::nullopt;
  }
  if (event.kind == sync::LineEvent::Kind::closed) {
    end(open, event.failure ? Invitation::Stage::failed : Invitation::Stage::declined,
        event.failure        ? event.failure->message
        : open.shown.sitting ? tr("{} does not want to play now.", open.shown.profile.name)
                             : tr("{} does not want to duel now.", open.shown.profile.name));
    return std::nullopt;
  }

  const auto welcome = parsed<pb::DuelMessage>(event.message).value_or(pb::DuelMessage()).welcome();
  const auto nonce = turns::Nonce::from(welcome.b_nonce());
  if (!nonce) {
    lines_->close(open.line);
    end(open, Invitation::Stage::failed,
        tr("Their device cannot play this game. Update Mythtrail on both, and play a rematch on the same two "
           "devices."));
    return std::nullopt;
  }
  open.terms.nonces[Party::b] = *nonce;
  if (const auto rival = identify(device_, event.player, {welcome.name(), welcome.avatar()}))
    open.shown.profile = rival->player.profile;
  return agree_with(event.player, Stake(open.stake.value()));
}

void Invitations::end(Open& open, Invitation::Stage stage, std::string why) {
  open.shown.stage = stage;
  open.shown.why = std::move(why);
  changed_ = true;
}

void Invitations::lose_lines() {
  changed_ |= std::erase_if(open_, [](const auto& entry) { return !entry.second.shown.mine; }) > 0;
  for (auto& [rival, open] : open_) {
    if (open.waits())
      end(open, Invitation::Stage::failed, tr("The connection was closed. Invite them again."));
  }
}

std::vector<Invitation> Invitations::list() const {
  std::vector<Invitation> all;
  all.reserve(open_.size());
  for (const auto& [rival, open] : open_) all.push_back(open.shown);
  return all;
}

}  // namespace mythtrail::device
