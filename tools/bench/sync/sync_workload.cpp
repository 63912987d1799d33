#include "tools/bench/sync/sync_workload.h"

#include <sstream>

#include "game/device/groups/chat.h"
#include "game/device/groups/groups.h"
#include "game/device/kinds.h"
#include "proto/game/chat.pb.h"
#include "proto/sync/log.pb.h"
#include "sync/bundle.h"
#include "sync/limits.h"
#include "sync/store/run_intake.h"
#include "sync/store/run_output.h"
#include "sync/store/schema.h"
#include "sync/store/store.h"
#include "sync/store/unsealing.h"
#include "tools/bench/measure.h"

namespace mythtrail::bench {
namespace {

// With commits SQLite uses the room of its log again, which is cheaper than one log of everything.
constexpr std::size_t bytes_per_commit = 2 * sync::limits::mib;

std::uint64_t share_of(const Workload& workload, std::uint64_t writer) {
  return (workload.changes + workload.writers - 1 - writer) / workload.writers;
}

Result<> write_chat(sync::Replica& writer, const sync::SpaceId& group, std::uint64_t count) {
  return writer.write([&](sync::Transaction& transaction) -> Result<> {
    for (; count > 0; --count) MT_TRY(transaction.append(group, device::kind::chat, chat_payload()));
    return {};
  });
}

// Without a view and in memory, since only what it writes is of interest.
Result<sync::Replica> new_classmate(sync::Replica& owner, const sync::InviteCode& invite) {
  MT_ASSIGN(auto classmate, sync::Replica::create(":memory:", sync::new_recovery_code(), {}));
  MT_TRY(write_chat(classmate, classmate.home(), 1));
  std::stringstream there;
  std::stringstream back;
  MT_TRY(sync::export_bundle(owner, there));
  MT_TRY(sync::import_bundle(classmate, there, invite));
  MT_TRY(sync::export_bundle(classmate, back));
  MT_TRY(sync::import_bundle(owner, back));
  return classmate;
}

// What a connection would carry from `writer` to `source`, which is inside a transaction.
Result<> hand_over(sync::Store& writer, sync::Store& source, const sync::SpaceId& group) {
  for (const sync::Log& log : sync::logs_of(writer, writer.space(group))) {
    if (log.id.author != writer.player()) continue;
    const auto held = sync::find_log(source, log.id.name());
    const auto had = held ? sync::points_had(source, *held, false) : std::vector<sync::Point>();
    for (const sync::Stretch& stretch : sync::plan_runs(writer, log, had).runs) {
      sync::pb::Run run;
      sync::read_run(writer, log, stretch, run);
      MT_TRY(sync::take_run(source, run));
    }
  }
  return {};
}

struct BareRun {
  const sync::Log* log;
  sync::Point parent;
  Bytes changes;
  Bytes signature;
};

void add_bare_runs(const sync::Log& log, const sync::SigningKey& author, const sync::Key& key,
                   ByteView epochs, std::uint64_t changes, std::vector<BareRun>& runs) {
  for (sync::Point head = log.id.origin(); head.position < changes;) {
    BareRun& run = runs.emplace_back(BareRun{&log, head});
    while (head.position < std::min(changes, run.parent.position + sync::limits::run_changes)) {
      sync::pb::Change change;
      change.set_lamport(head.position + 1);
      change.set_kind(static_cast<std::uint32_t>(device::kind::chat));
      change.set_payload(chat_payload());
      const Bytes sealed = sync::seal(key, change.SerializeAsString(), log.id.name().view());
      sync::pack(run.changes, sealed);
      head = sync::next_point(head, epochs, sealed);
    }
    run.signature = author.sign(log.id.statement(head));
  }
}

// The file is set up as a replica's is.
void create_bare_file(sync::Database& db, const sync::View& view) {
  sync::choose_file_layout(db, false);
  db.script("PRAGMA synchronous = FULL; CREATE TABLE runs (changes BLOB);" + view.schema);
}

}  // namespace

Bytes chat_payload() {
  constexpr std::size_t payload_bytes = 100;
  pb::ChatMessage message;
  message.set_text(sync::random<FixedBytes<struct TextTag, (payload_bytes - 2) / 2>>().hex());
  Bytes payload = message.SerializeAsString();
  MT_CHECK(payload.size() == payload_bytes);
  return payload;
}

Result<sync::InviteCode> seed_class(const posix::Home& source, const Workload& workload) {
  MT_ASSIGN(device::Device owner, source.create({.name = "Source"}));
  MT_ASSIGN(const sync::Group group, device::Groups(owner).create("Class"));
  std::vector<sync::Replica> classmates;
  while (classmates.size() + 1 < workload.writers) {
    MT_ASSIGN(sync::Replica classmate, new_classmate(owner.replica(), *group.invite));
    classmates.push_back(std::move(classmate));
  }
  // One outer transaction spares the disk, and leaves the same rows.
  const Result<> seeded = owner.replica().write([&](sync::Transaction&) -> Result<> {
    for (std::uint64_t written = 0; written < share_of(workload, 0); written += workload.per_transaction) {
      for (std::uint64_t writer = 0; writer < workload.writers; ++writer) {
        const std::uint64_t count = std::min(workload.per_transaction, share_of(workload, writer) - written);
        sync::Replica& replica = writer == 0 ? owner.replica() : classmates[writer - 1];
        MT_TRY(write_chat(replica, group.id, count));
        if (writer > 0) MT_TRY(hand_over(replica.store(), owner.replica().store(), group.id));
      }
    }
    return {};
  });
  MT_TRY(seeded);
  return *group.invite;
}

Result<double> time_bare_receiver(const std::filesystem::path& file, const Workload& workload) {
  const auto space = std::make_shared<const sync::Space>(sync::Space{.home_of = sync::PlayerId()});
  const auto key = sync::random<sync::Key>();
  const Bytes epochs = sync::random<sync::Hash>().copy();
  std::vector<sync::Log> logs(workload.writers);
  std::vector<BareRun> runs;
  for (std::uint64_t writer = 0; writer < workload.writers; ++writer) {
    const sync::SigningKey author(sync::random<sync::Key>());
    logs[writer] = {.id = {.author = author.id()}, .space = space};
    add_bare_runs(logs[writer], author, key, epochs, share_of(workload, writer), runs);
  }

  return sync::catching_storage_failure([&]() -> Result<double> {
    const sync::View view = device::Chat::view();
    sync::Database db(file);
    create_bare_file(db, view);
    const sync::Identity reader(sync::new_recovery_code());
    const double start = cpu_seconds();
    db.run("BEGIN");
    std::size_t uncommitted = 0;
    for (const BareRun& run : runs) {
      MT_ASSIGN(const auto links, sync::follow(run.parent, epochs, run.changes));
      MT_CHECK(sync::signed_by(run.log->id.author, run.log->id.statement(links.back().point), run.signature));
      db.run("INSERT INTO runs VALUES (?)", sync::Binary{run.changes});
      sync::Unsealer unsealer(reader, *run.log);
      view.fold_many(db, unsealer.open(key, links));
      uncommitted += run.changes.size();
      if (uncommitted < bytes_per_commit) continue;
      db.script("COMMIT; BEGIN");
      uncommitted = 0;
    }
    db.run("COMMIT");
    const double seconds = cpu_seconds() - start;
    MT_CHECK(db.value<std::uint64_t>("SELECT count(*) FROM chat") == workload.changes);
    return seconds;
  });
}

}  // namespace mythtrail::bench
