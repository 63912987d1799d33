#include "tests/sim/world/liar.h"

#include "sync/space/issuing.h"
#include "sync/store/store.h"
#include "tests/sim/world/entropy.h"

namespace mythtrail::sim {
namespace {

namespace pb = sync::pb;

sync::Channel twin_of(const Birth& birth, bool live) {
  const Rng resumed = std::exchange(entropy(), birth.entropy);
  sync::Channel twin(birth.device.replica().store().identity().key(),
                     {.side = birth.side, .claims = {birth.device.holdings().is_relay, live}});
  entropy() = resumed;
  return twin;
}

// A change in the name of `author`, sealed with the group's real key, but signed by the liar or not at all.
pb::Run forged_run(Rng& rng, const sync::Identity& liar, const sync::Space& group,
                   const sync::PlayerId& author) {
  const sync::LogId log{group.id, author, sync::random<sync::WriterId>()};
  pb::Change change;
  change.set_kind(static_cast<std::uint32_t>(note_kind));
  const Bytes sealed =
      sync::seal(group.keys.sealing({}).value_or(sync::Key()), change.SerializeAsString(), log.name().view());
  pb::Run run;
  encode(log, *run.mutable_log());
  sync::pack(*run.mutable_changes(), sealed);
  if (rng.one_in(2)) run.set_signature(liar.key().sign(log.statement(next_point(log.origin(), {}, sealed))));
  return run;
}

// A closing by the liar, or the join of someone who never had the code.
pb::SignedRecord forged_record(Rng& rng, const sync::Identity& liar, const sync::Roster& roster) {
  const sync::Identity stranger(sync::new_recovery_code());
  const bool closes = rng.one_in(2) && liar.id() != roster.owner();
  const sync::Identity& author = closes ? liar : stranger;
  pb::Record record;
  record.set_group(roster.founding().group.copy());
  record.set_author(author.id().copy());
  record.add_parents(roster.current_epochs().front().copy());
  if (closes) {
    record.mutable_closing();
  } else {
    record.mutable_join();
  }
  pb::SignedRecord forged;
  forged.set_record(record.SerializeAsString());
  const sync::RecordId id = sync::record_id(forged.record());
  forged.set_signature(author.key().sign(sync::author_statement(id)));
  if (!closes) forged.set_invite_signature(liar.key().sign(sync::invite_statement(id)));
  return forged;
}

}  // namespace

Liar::Liar(World& world, const Birth& own, const Birth& victim, bool live)
    : world_(world), device_(own.device), mouth_(twin_of(own, live)), ear_(twin_of(victim, live)) {}

void Liar::overhear(ByteView packet) {
  // A packet that the network has spoiled ends the connection at the honest node as well.
  if (!mouth_.peer()) std::ignore = mouth_.receive(packet);
}

void Liar::intercept(ByteView packet) {
  if (!ear_.receive(packet)) return;
  while (ear_.has_message()) {
    pb::Frame frame;
    MT_CHECK(frame.ParseFromString(Bytes(*surely(ear_.next_message()))));
    said_.push_back(frame);
    const bool carries_data =
        frame.has_run() || frame.has_push() || frame.has_live() || frame.has_records() || frame.has_chunk();
    if (device_.lies && world_.rng.one_in(carries_data ? 3 : 10)) {
      has_lied_ = true;
      world_.story.tell("  {} {}", device_.name(), lie(frame));
      world_.story.count("lies");
    }
    mouth_.send(frame.SerializeAsString());
  }
}

std::string_view Liar::lie(pb::Frame& frame) {
  Rng& rng = world_.rng;
  if (rng.one_in(2)) {
    if (frame.has_run()) return distort(*frame.mutable_run());
    if (frame.has_push()) return distort(*frame.mutable_push());
    if (frame.has_live()) return distort(*frame.mutable_live());
    if (frame.has_records()) return distort(*frame.mutable_records());
    if (frame.has_chunk()) {
      flip_a_bit(rng, *frame.mutable_chunk()->mutable_sealed());
      return "alters a chunk of a blob";
    }
  }
  switch (rng.below(6)) {
    case 0: {
      Bytes bytes = frame.SerializeAsString();
      flip_a_bit(rng, bytes);
      if (!frame.ParseFromString(bytes)) mouth_.send(bytes);
      return "flips a bit in a frame";
    }
    case 1:
      frame.Clear();
      return "withholds a frame";
    case 2:
      frame.mutable_news()->Clear();
      return "withholds a frame, and sends an empty one to keep the count";
    case 3:
      frame = any_of(rng, said_);
      return "replays a frame in place of another";
    case 4:
      mouth_.send(any_of(rng, said_).SerializeAsString());
      return "replays a frame";
    default:
      return invent(frame);
  }
}

std::string_view Liar::distort(pb::Run& run) {
  Rng& rng = world_.rng;
  switch (rng.below(4)) {
    case 0:
      flip_a_bit(rng, *run.mutable_changes());
      return "alters a change";
    case 1:
      sync::pack(*run.mutable_changes(), noise(rng, 60));
      return "adds a change to a signed run";
    case 2:
      run.set_epochs(run.epochs().empty() ? noise(rng, sync::RecordId::size) : "");
      return "names another key for a run";
    default:
      run.clear_signature();
      run.clear_parent_signature();
      return "strips a run of its signatures";
  }
}

std::string_view Liar::distort(pb::Live& live) {
  Rng& rng = world_.rng;
  if (live.has_push() && rng.one_in(2)) {
    flip_a_bit(rng, *live.mutable_push()->mutable_changes());
    return "alters a change in a short push";
  }
  if (live.has_push()) {
    live.mutable_push()->mutable_parent()->set_position(rng.next() >> rng.below(64));
    return "names another parent for a short push";
  }
  for (const auto& [id, group] : device_.holdings().groups) live.add_prune(id.copy());
  live.add_hints()->set_fingerprint(rng.next());
  return "prunes without cause, and hints at nothing";
}

std::string_view Liar::distort(pb::Records& page) {
  Rng& rng = world_.rng;
  if (page.records().empty()) return "has no record to distort";
  if (rng.one_in(3)) {
    flip_a_bit(rng, *any_of(rng, *page.mutable_records()).mutable_record());
    return "alters a membership record";
  }
  page.mutable_records()->DeleteSubrange(rng.between(0, page.records_size() - 1), 1);
  return "withholds a membership record";
}

std::string_view Liar::invent(pb::Frame& frame) {
  Rng& rng = world_.rng;
  if (device_.holdings().groups.empty()) return "has no group to lie about";
  sync::Store& store = device_.replica().store();
  const auto& [id, group] = any_of(rng, device_.holdings().groups);
  const sync::SpacePtr space = store.space(id);
  if (const sync::PlayerId& author = any_of(rng, group.members); author != store.player()) {
    *frame.mutable_push() = forged_run(rng, store.identity(), *space, author);
    return "invents a change by another member";
  }
  pb::Records& page = *frame.mutable_records();
  page.set_group(id.copy());
  *page.add_records() = forged_record(rng, store.identity(), *space->roster);
  return "invents a membership record";
}

}  // namespace mythtrail::sim
