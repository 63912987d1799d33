// Duels at a terminal.
#include "base/text.h"
#include "game/device/cards/decks.h"
#include "game/device/duels/ladder.h"
#include "game/device/duels/proposals.h"
#include "game/device/groups/groups.h"
#include "game/posix/cores.h"
#include "game/posix/session_loop.h"
#include "game/rules/ai/computer.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/draft/drafter.h"
#include "tools/cli/commands/command.h"
#include "tools/cli/commands/draft_prompt.h"
#include "tools/cli/commands/fight_prompt.h"

namespace mythtrail::cli {
namespace {

using device::DuelState;
using device::LiveDuel;
using DuelClock = std::chrono::steady_clock;

// How long a finished duel waits for the rival to confirm it, and then for its result to be synced.
constexpr std::chrono::seconds time_to_part{5};

// By DuelFormat.
constexpr std::array<std::string_view, 3> format_names{"classic", "standard", "draft"};

std::string format_name(device::DuelFormat format) {
  return std::string(format_names.at(static_cast<std::size_t>(format)));
}

Result<std::optional<device::DuelFormat>> format_asked_for(Call& call) {
  if (!call.has("--rules")) return std::nullopt;
  MT_ASSIGN(const std::size_t index, call.choice("--rules", {format_names.begin(), format_names.end()}));
  const auto format = static_cast<device::DuelFormat>(index);
  if (format == device::DuelFormat::draft && (call.has("--deck") || call.has("--home-made")))
    return call.misuse("A draft builds its own deck. Leave out --deck and --home-made.");
  return format;
}

// One player at one duel.
class Sitting {
 public:
  static Result<Sitting> prepare(Call& call) {
    MT_ASSIGN(const std::optional<ai::Level> level, level_of(call, "--as", call.text_or("--as", "human")));
    MT_ASSIGN(const std::uint64_t seed,
              call.number("--seed", DuelClock::now().time_since_epoch().count(), 0, UINT64_MAX));
    MT_ASSIGN(const std::uint64_t patience, call.number("--wait", 600, 1, 1'000'000));
    MT_ASSIGN(device::Device device, call.device());
    device::Decks decks(device);
    MT_ASSIGN(device::OwnedDeck owned, call.has("--deck") ? decks.find(call.text("--deck")) : decks.chosen());
    if (call.has("--deck")) MT_TRY(cards::check(owned.deck, cards::Rules::standard));
    Sitting sitting(call, std::move(device), std::move(owned.deck), std::chrono::seconds(patience));
    if (level) sitting.computer_.emplace(*level, seed);
    sitting.whim_ = Rng(seed);
    return sitting;
  }

  Result<> host(const sync::Address& listen) {
    MT_ASSIGN(const sync::Address address, connect(listen, {}));
    call_.note("listening on {}", address.text());
    for (;; look()) {
      if (const auto id = duel_at_hand()) return play(*id);
      if (state_->invitations.empty()) continue;
      answer(state_->invitations.front());
    }
  }

  Result<> join(const sync::Address& host) {
    device::DuelOptions options{.home_made = call_.has("--home-made")};
    MT_ASSIGN(const std::optional<device::DuelFormat> format, format_asked_for(call_));
    if (call_.has("--group")) {
      MT_ASSIGN(const device::Group group, device::Groups(device_).find(call_.text("--group")));
      options.group = group.id;
    }
    MT_TRY(connect({}, {host.text()}));
    if (const auto id = duel_at_hand()) return play(*id);
    MT_ASSIGN(const device::PlayerId rival, player_at(host));
    for (const auto& duel : look()->duels) {
      if (duel->rival == rival) return play(duel->id);
    }

    MT_ASSIGN(const std::vector<device::Rival> known,
              session_->with([&](device::Session&) { return device::Ladder(device_).rivals({rival}); }));
    // A deck that is named may hold home-made cards, unless a ladder is named too.
    options.home_made |=
        call_.has("--deck") && !options.group && !device::deck_faults(deck_, options).empty();
    if (!options.group && !options.home_made && !call_.has("--friendly") && !known.front().groups.empty())
      options.group = known.front().groups.front();
    options.format =
        format.value_or(call_.has("--deck") ? device::DuelFormat::standard : device::usual_format(options));
    ask(device::Invite{rival, deck_for(options), options});
    for (const auto end = DuelClock::now() + patience_; DuelClock::now() < end; look()) {
      for (const auto& duel : state_->duels) {
        if (duel->rival == rival) return play(duel->id);
      }
      if (!state_->trouble.empty()) return fail(ErrorCode::refused, "{}", state_->trouble);
      for (const device::Invitation& it : state_->invitations) {
        if (it.stage != device::Invitation::Stage::waiting) return fail(ErrorCode::refused, "{}", it.why);
      }
    }
    return fail(ErrorCode::unreachable,
                "Nobody answered the invitation. Ask them to accept it, and try again.");
  }

 private:
  Sitting(Call& call, device::Device device, cards::Deck deck, std::chrono::seconds patience)
      : call_(call), device_(std::move(device)), deck_(std::move(deck)), patience_(patience) {}

  Result<sync::Address> connect(const std::optional<sync::Address>& listen, std::set<std::string> peers) {
    MT_ASSIGN(const posix::Home home, call_.home());
    session_ = std::make_unique<posix::SessionThread>(
        home, device_, device::Service{.listen = listen, .peers = std::move(peers), .duels = true});
    state_ = session_->with([](device::Session& session) { return session.duels(); });
    return session_->address();
  }

  // Every request so far has been carried out by then.
  const DuelState* look() {
    session_->until(std::chrono::milliseconds(20), [this, seen = state_->revision](device::Session& session) {
      state_ = session.duels();
      return state_->revision > seen;
    });
    return state_.get();
  }

  void request(device::DuelRequest request) {
    session_->with([&](device::Session& session) { session.request(std::move(request)); });
  }

  void ask(device::DuelRequest wish) {
    request(std::move(wish));
    look();
  }

  // The starter deck stands in for one that was not named, and that the terms forbid.
  const cards::Deck& deck_for(const device::DuelOptions& terms) {
    if (call_.has("--deck") || device::deck_faults(deck_, terms).empty()) return deck_;
    call_.note("This duel does not allow your deck, so you play the starter deck.");
    return cards::starter_deck();
  }

  void answer(const device::Invitation& invitation) {
    const device::PlayerId rival = invitation.rival;
    if (invitation.sitting) return ask(device::Decline{rival});
    const cards::Deck& deck = deck_for(invitation.options);
    const std::vector<std::string> faults = device::deck_faults(deck, invitation.options);
    if (faults.empty()) return ask(device::Accept{rival, deck});
    call_.note("{}'s invitation does not allow your deck, and is declined. {}", invitation.profile.name,
               faults.front());
    ask(device::Decline{rival});
  }

  // One whose rival is here, or one that ended just before this device was stopped.
  [[nodiscard]] std::optional<device::DuelId> duel_at_hand() const {
    for (const auto& duel : state_->duels) {
      if (duel->connected || duel->outcome) return duel->id;
    }
    return std::nullopt;
  }

  Result<device::PlayerId> player_at(const sync::Address& address) {
    for (;; look()) {
      const device::NetworkFacts facts = session_->with(&device::Session::network_facts);
      for (const auto& [at, progress] : facts.links) {
        if (at != address.text()) continue;
        if (progress.failure) return fail(*progress.failure);
        if (progress.peer_is_relay || progress.peer == device_.player())
          return fail(ErrorCode::refused, "{} is no other player. Give the address that `duel host` printed.",
                      at);
        if (progress.peer && progress.phase != sync::Phase::connecting) return *progress.peer;
      }
    }
  }

  Result<> play(device::DuelId id) {
    DuelClock::time_point last_seen = DuelClock::now();
    for (;; look()) {
      const std::shared_ptr<const LiveDuel> duel = state_->find(id);
      if (!duel) return fail(ErrorCode::refused, "That duel never began on the other device. Try again.");
      tell(*duel);
      if (duel->connected && !duel->outcome) last_seen = DuelClock::now();
      const DuelClock::duration waited = DuelClock::now() - last_seen;
      if (duel->settled || (duel->outcome && waited > time_to_part)) return finish(*duel);
      if (!duel->outcome && waited > patience_) {
        return fail(ErrorCode::unreachable,
                    "{} has not come back. The duel is kept: run this again to go on.", duel->profile.name);
      }
      for (const device::Invitation& it : state_->invitations) request(device::Decline{it.rival});
      if (duel->draft && !duel->draft->done()) MT_TRY(pick_in(*duel));
      if (duel->may_move) MT_TRY(move_in(*duel));
    }
  }

  Result<> pick_in(const LiveDuel& duel) {
    const drafting::Draft& draft = duel.draft.value();
    MT_ASSIGN(const std::optional<std::size_t> choice,
              computer_ ? std::optional(drafting::computer_pick(draft, whim_)) : ask_pick(call_, draft));
    choice ? request(device::DraftPick{duel.id, draft.picks(), *choice})
           : request(device::PlayMove{duel.id, fight::Move::give_up(duel.seat)});
    return {};
  }

  Result<> move_in(const LiveDuel& duel) {
    MT_ASSIGN(const fight::Move move, computer_
                                          ? computer_->choose(duel.fight->view(duel.seat), posix::all_cores())
                                          : ask_move(call_, *duel.fight, duel.profile.name));
    // The turn's time may have run out meanwhile.
    const auto now = session_->with([](device::Session& session) { return session.duels(); })->find(duel.id);
    if (now && now->history.size() == duel.history.size()) request(device::PlayMove{duel.id, move});
    return {};
  }

  void tell_terms(const device::DuelOptions& terms) {
    call_.note("It is a {} duel with {} cards, and counts on {} ladder.", format_name(terms.format),
               terms.home_made ? "home-made" : "built-in", terms.group ? "the" : "no");
  }

  void tell(const LiveDuel& duel) {
    if (!duel.outcome && std::exchange(connected_, duel.connected) != duel.connected)
      call_.note("{} {}.", duel.connected ? "Duelling with" : "Waiting for", duel.profile.name);
    if (!std::exchange(told_terms_, true)) tell_terms(duel.options);
    if (duel.history.size() > told_ && (!computer_ || !call_.wants_json()))
      tell_events(call_, *duel.fight, {duel.history.begin() + told_, duel.history.end()}, duel.seat,
                  duel.profile.name);
    told_ = duel.history.size();
    const LiveDuel::Said& said = duel.said[fight::rival_of(duel.seat)];
    if (std::exchange(emotes_, said.count) != said.count)
      call_.note("{}: {}", duel.profile.name, device::words_of(said.emote));
    const std::string& warning = duel.warning.empty() ? state_->trouble : duel.warning;
    if (std::exchange(warning_, warning) != warning && !warning.empty()) call_.note("{}", warning);
  }

  Result<> finish(const LiveDuel& duel) {
    constexpr std::array endings{"played_out", "gave_up", "cheated"};
    const device::DuelOutcome& outcome = *duel.outcome;
    const int turns = duel.fight ? duel.fight->state().turn : 0;
    call_.json = {{"winner", outcome.winner ? Json(outcome.winner->hex()) : Json()},
                  {"turns", turns},
                  {"transcript", duel.transcript.hex()},
                  {"ending", endings.at(static_cast<std::size_t>(outcome.ending))},
                  {"rules", format_name(duel.options.format)},
                  {"group", duel.options.group ? Json(duel.options.group->hex()) : Json()}};
    if (outcome.ending == device::DuelEnding::cheated && call_.wants_json()) call_.note("{}", outcome.words);
    call_.say("{} It took {}, and its transcript is {}.", outcome.words, counted(turns, "turn"),
              duel.transcript.hex());
    ask(device::Dismiss{duel.id});
    for (const auto end = DuelClock::now() + time_to_part;
         duel.settled && !session_->with([&](device::Session&) { return is_synced(duel); }) &&
         DuelClock::now() < end;)
      look();
    return {};
  }

  bool is_synced(const LiveDuel& duel) {
    if (!duel.options.group) return true;
    const auto group = device::Groups(device_).get(*duel.options.group);
    const auto results = device::Ladder(device_).results(*duel.options.group);
    return !group || !results ||
           (group->unsent == 0 && std::ranges::count(*results, duel.id, &device::DuelResult::id) > 0);
  }

  Call& call_;
  device::Device device_;
  cards::Deck deck_;
  std::chrono::seconds patience_;
  std::optional<ai::Computer> computer_;
  Rng whim_;  // For its picks.
  std::unique_ptr<posix::SessionThread> session_;
  std::shared_ptr<const DuelState> state_;

  // What the player has been told.
  bool connected_ = false;
  bool told_terms_ = false;
  std::size_t told_ = 0;
  int emotes_ = 0;
  std::string warning_;
};

Result<> host_duel(Call& call) {
  MT_ASSIGN(Sitting sitting, Sitting::prepare(call));
  MT_ASSIGN(const sync::Address listen, sync::Address::resolve(call.text("--listen")));
  return sitting.host(listen);
}

Result<> join_duel(Call& call) {
  if (call.has("--group") && call.has("--friendly"))
    return call.misuse("Give --group or --friendly, but not both.");
  if (call.has("--group") && call.has("--home-made"))
    return call.misuse("Home-made cards count on no ladder. Give --group or --home-made, but not both.");
  MT_ASSIGN(Sitting sitting, Sitting::prepare(call));
  MT_ASSIGN(const sync::Address host, sync::Address::resolve(call.text("ADDR")));
  return sitting.join(host);
}

Syntax with_player_options(Syntax syntax) {
  syntax.parameters.insert(
      syntax.parameters.end(),
      {{"[--as WHO]", "human (the default), random, greedy, easy, medium, hard or ismcts:ITERATIONS"},
       {"[--deck DECK]", "Unless it is a draft; by default the deck that this device fights with"},
       {"[--seed S]", "For a computer player's choices. Draws never follow a seed"},
       {"[--wait SECONDS]", "How long to wait for a rival who has gone, by default 600"}});
  return syntax;
}

}  // namespace

std::vector<Command> duel_commands() {
  return {{with_player_options({"duel host",
                                "Duel whoever joins first, or go on with an unfinished duel",
                                {{"--listen ADDR", "host:port; port 0 picks one"}}}),
           host_duel},
          {with_player_options(
               {"duel join",
                "Duel the player at an address, or go on with an unfinished duel",
                {{"ADDR", "What `duel host` printed"},
                 {"[--group GROUP]", "Where the result counts, by default the first group that both are in"},
                 {"[--friendly]", "The result counts nowhere"},
                 {"[--rules RULES]",
                  "draft, standard or classic; by default a draft where it counts and no deck is named"},
                 {"[--home-made]", "Home-made cards are allowed, and the result counts nowhere"}}}),
           join_duel}};
}

}  // namespace mythtrail::cli
