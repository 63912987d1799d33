// What players do on their devices.

#include <sstream>

#include "sync/bundle.h"
#include "sync/limits.h"
#include "tests/sim/world/school.h"

namespace mythtrail::sim {
namespace {

using sync::limits::kib;

// Mostly small, but now and then more than a run, a chunk or a peer's credit can take.
struct Batch {
  Batch(Rng& rng, const Ledger& ledger) {
    if (rng.one_in(6)) blob_bytes = rng.one_in(8) ? rng.between(60 * kib, 330 * kib) : rng.between(8, 2000);
    if (rng.one_in(4)) notes = rng.between(2, 20);
    if (rng.one_in(300) && ledger.size() < most_items / 4) notes = rng.between(250, 300);
    if (rng.one_in(40) && notes < 8) note_bytes = rng.between(4 * kib, sync::limits::payload_bytes);
  }

  int notes = 1;
  std::size_t note_bytes = 20;
  std::size_t blob_bytes = 0;
};

}  // namespace

void School::write_on(Device& device) {
  if (device.holdings().is_relay) return;
  for (int left = world_.rng.between(1, 3); left > 0; --left) write_once(device);
}

void School::write_once(Device& device) {
  Rng& rng = world_.rng;
  Ledger& ledger = world_.ledger;
  const Holdings& holdings = device.holdings();
  const sync::Group* group =
      holdings.groups.empty() || rng.one_in(4) ? nullptr : &any_of(rng, holdings.groups).second;
  const sync::SpaceId space = group != nullptr ? group->id : device.replica().home();
  const Batch batch(rng, ledger);
  const bool gives_up = rng.one_in(20);
  if (ledger.size() > most_items * 3 / 4) return;

  Item item{.space = space, .author = holdings.player, .known = holdings.stored};
  if (group != nullptr) {
    item.was_written_waiting = group->standing == sync::Standing::needs_new_code;
    item.is_confidential = rng.one_in(3);
    item.sealed_to = holdings.rolls.at(space).leaders_keys;
  }
  std::optional<sync::PlayerId> reader;
  if (item.is_confidential && rng.one_in(3)) reader = any_of(rng, group->members);
  // The owner reads as a leader.
  if (reader && reader != group->owner) item.reader = reader;

  Items made;
  const auto note_down = [&](Type type, ByteView id, ByteView content) {
    item.type = type;
    item.id = id;
    item.checksum = checksum_of(content);
    made.set(ledger.add(id.substr(id.size() - sync::Hash::size), item).number);
  };
  const Result<> outcome = device.replica().write([&](sync::Transaction& transaction) -> Result<> {
    if (batch.blob_bytes > 0) {
      const Bytes content = noise(rng, batch.blob_bytes);
      MT_ASSIGN(const sync::BlobId id, transaction.add_blob(space, content));
      note_down(Type::blob, id.view(), content);
    }
    for (int i = 0; i < batch.notes; ++i) {
      const Bytes text = noise(rng, batch.note_bytes);
      MT_ASSIGN(const sync::Order place, item.is_confidential
                                             ? transaction.append_confidential(space, note_kind, text, reader)
                                             : transaction.append(space, note_kind, text));
      note_down(Type::note, place.view(), text);
    }
    return gives_up ? fail(ErrorCode::refused, "The application gives up.") : Result<>();
  });
  world_.story.tell("{} writes in {}{}: {}", device.name(), ledger.name_of(space.view()),
                    item.is_confidential ? ", in confidence" : "", ledger.list(made));

  const bool is_shut_out = group != nullptr && (group->closed || group->standing == sync::Standing::removed);
  const bool awaits_key = !outcome && outcome.error().message.find("being renewed") != std::string::npos;
  if (succeeded(device, outcome, gives_up || is_shut_out || awaits_key)) {
    if (is_shut_out) throw Violation("members", "{} writes where it may not", device.name());
    ledger.acknowledged |= made;
    world_.story.count("acknowledged changes", batch.notes);
    if (item.is_confidential) world_.story.count("confidential changes", batch.notes);
    if (item.was_written_waiting)
      world_.story.count("changes written while waiting to be let in", batch.notes);
    if (batch.blob_bytes > 0) world_.story.count("blobs");
  } else if (!device.has_stopped()) {
    ledger.refused |= made;
  }
  device.conduct.written |= made;
  network_.review(device);
}

Device& School::meet_someone(Device& device) {
  constexpr std::size_t crowd = 6;
  if (network_.connections() >= crowd) network_.hang_up_one();
  Rng& rng = world_.rng;
  Device* dialer = &device;
  Device* listener = &any_but(device);
  if (rng.one_in(2)) std::swap(dialer, listener);
  if (dialer->holdings().is_relay) std::swap(dialer, listener);
  network_.connect(*dialer, *listener,
                   {.live = rng.one_in(2), .add_as_relay = listener->holdings().is_relay && !rng.one_in(4)});
  return dialer == &device ? *listener : *dialer;
}

// Any later comparison would make up for a change that is dropped here, so the network comes to rest at once.
void School::write_while_meeting() {
  Device& device = any_player();
  meet_someone(device);
  let_packets_flow(10);
  write_on(device);
  if (world_.rng.one_in(3)) calm_down();
}

// Only a ring brings a change twice, so that connections are pruned, carry hints, and are grafted again.
void School::chat_in_a_ring() {
  constexpr std::size_t room_for_a_ring = 4;
  if (network_.connections() > room_for_a_ring) return;
  Rng& rng = world_.rng;
  const std::array ring{&any_player(), &any_player(), &any_player()};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    Device* const next = ring.at((i + 1) % ring.size());
    if (ring.at(i) != next) network_.connect(*ring.at(i), *next, {.live = true});
  }
  let_packets_flow(200);
  for (int left = rng.between(3, 8); left > 0; --left) {
    write_once(*any_of(rng, ring));
    let_packets_flow(30);
    if (rng.one_in(6)) network_.cut_one();
    network_.let_pass(std::chrono::milliseconds(rng.between(0, 900)));
  }
}

void School::collect_invites() {
  for (const Device& device : devices_) {
    for (const auto& [id, group] : device.holdings().groups) {
      if (group.invite && std::ranges::count(invites_, *group.invite, &Invite::code) == 0) {
        invites_.push_back({id, *group.invite});
      }
    }
  }
}

// Any code that a leader's device has shown, but mostly the latest.
const School::Invite& School::any_invite() {
  collect_invites();
  return world_.rng.one_in(3) ? any_of(world_.rng, invites_) : invites_.back();
}

void School::join_by_code() {
  const Invite invite = any_invite();
  std::vector<Device*> outsiders;
  std::vector<Device*> holders;
  for (Device& device : devices_) {
    const auto& groups = device.holdings().groups;
    const auto held = groups.find(invite.group);
    const bool is_in = held != groups.end() && held->second.standing == sync::Standing::member;
    if (held != groups.end()) holders.push_back(&device);
    if (!device.holdings().is_relay && (!is_in || world_.rng.one_in(20))) outsiders.push_back(&device);
  }
  if (outsiders.empty() || holders.empty()) return;
  Device& newcomer = *any_of(world_.rng, outsiders);
  Device& holder = *any_of(world_.rng, holders);
  if (&newcomer != &holder) join(newcomer, holder, invite.group, invite.code, world_.rng.one_in(3));
}

void School::join(Device& newcomer, Device& member, const sync::SpaceId& group, const sync::InviteCode& code,
                  bool live) {
  newcomer.conduct.invited.insert(group);
  network_.connect(newcomer, member, {.live = live, .invite = code});
}

void School::found_group() {
  if (groups_founded_ < 3) found_on(any_player());
}

void School::found_on(Device& owner) {
  const std::string name = fmt::format("G{}", ++groups_founded_);
  world_.story.tell("{} founds {}", owner.name(), name);
  const auto group = owner.replica().create_group({name});
  if (succeeded(owner, group)) invites_.push_back({group->id, *group->invite});
  network_.review(owner);
  for (const auto& [id, held] : owner.holdings().groups) {
    if (held.charter.name == name) world_.ledger.name(id.view(), name);
  }
}

void School::delete_group() {
  const auto chosen =
      any_holder([](const Device& device, const sync::Group&) { return !device.holdings().is_relay; });
  if (!chosen || network_.is_joining(*chosen->first)) return;
  const auto& [device, group] = *chosen;
  world_.story.tell("{} deletes {}", device->name(), world_.ledger.name_of(group.id.view()));
  spotlight_ = device;
  device->conduct.deleting = group.id;
  device->conduct.invited.erase(group.id);
  const bool done = succeeded(*device, device->replica().delete_group(group.id));
  network_.review(*device);
  device->conduct.deleting.reset();
  if (!done) return;
  world_.story.count("deletions");
  const Holdings& left = device->holdings();
  if (!left.deleted.contains(group.id) || ((left.stored | left.begun) & world_.ledger.in(group.id)).any()) {
    throw Violation("deleted", "{} has kept some of the group, or no tombstone", device->name());
  }
}

void School::export_bundle_from(Device& device) {
  std::ostringstream out;
  surely(sync::export_bundle(device.replica(), out));
  bundles_.push_back({out.str(), device.holdings()});
  world_.story.tell("{} exports bundle {}", device.name(), bundles_.size());
  import_bundle();
}

void School::import_bundle() {
  if (bundles_.empty()) return;
  Rng& rng = world_.rng;
  Device& device = any_player();
  const Bundle& bundle = rng.one_in(3) ? any_of(rng, bundles_) : bundles_.back();
  Bytes bytes = bundle.bytes;
  if (rng.one_in(8)) flip_a_bit(rng, bytes);
  if (rng.one_in(8)) bytes.resize(rng.below(bytes.size()));
  const bool is_whole = bytes == bundle.bytes;
  std::optional<sync::InviteCode> code;
  if (const Invite& invite = any_invite();
      rng.one_in(device.holdings().groups.contains(invite.group) ? 8 : 2)) {
    code = invite.code;
    device.conduct.invited.insert(invite.group);
  }
  world_.story.tell("{} imports bundle {}{}{}", device.name(), &bundle - bundles_.data() + 1,
                    is_whole ? "" : ", damaged", code ? ", with a code" : "");

  std::istringstream in(bytes);
  const auto outcome = sync::import_bundle(device.replica(), in, code);
  if (outcome && !is_whole) throw Violation("bundle", "{} takes in a damaged bundle", device.name());
  const bool may_be_foreign = code || owed(world_.ledger, bundle.holdings, device.holdings()).none();
  const bool done = is_whole && succeeded(device, outcome, may_be_foreign);
  const bool crashed = device.has_stopped();
  const Items before = device.holdings().stored;
  network_.review(device);
  if (!done && !crashed && device.holdings().stored != before) {
    throw Violation("atomic", "{} keeps some of a bundle that it refused", device.name());
  }
  if (!done) return;
  world_.story.count("bundles taken in");
  if (const Items lacking = owed(world_.ledger, bundle.holdings, device.holdings()); lacking.any()) {
    throw Violation("bundle", "{} still lacks {}", device.name(), world_.ledger.list(lacking));
  }
}

}  // namespace mythtrail::sim
