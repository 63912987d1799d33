// Bundles, and in them runs, membership records and blobs. An input names the reader and lists the entries,
// which are signed and sealed for it. Under the name "file" it is the bundle's own bytes.
#include <sstream>

#include "proto/sync/bundle.pb.h"
#include "sync/bundle.h"
#include "tests/fuzz/harness/fields.h"
#include "tests/fuzz/peers/club.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

constexpr std::string_view bundle_heading = "Mythtrail bundle 2\n";

Bytes sealed_bundle(const std::vector<Field>& entries) {
  Bytes bundle(bundle_heading);
  sync::Hash seal;
  sync::pb::BundleEntry entry;
  for (const Field& field : entries) {
    if (!entry.ParseFromString(field.bytes)) continue;
    Club::get().sign(entry);
    const Bytes encoded = entry.SerializeAsString();
    seal = sync::hash_for("bundle", {seal.view(), encoded});
    sync::pack(bundle, encoded);
  }
  entry.set_end(seal.copy());
  sync::pack(bundle, entry.SerializeAsString());
  return bundle;
}

Bytes entries_in(ByteView bundle) {
  std::vector<Field> entries;
  bundle.remove_prefix(bundle_heading.size());
  for (sync::pb::BundleEntry entry;
       entry.ParseFromString(Bytes(*sync::take_packed(bundle))) && !entry.has_end();) {
    Club::strip(entry);
    entries.push_back({1, entry.SerializeAsString()});
  }
  return message_of(entries);
}

// It is refused whole, or it leaves a sound replica that can pass on what it took.
bool import_any_bundle(ByteView input) {
  const auto [name, rest] = split_name(input);
  const Club& club = Club::get();
  fix_entropy(2);
  const Club::Who who = name == "owner"      ? Club::Who::owner
                        : name == "newcomer" ? Club::Who::newcomer
                                             : Club::Who::member;
  std::istringstream bundle(name == "file" ? Bytes(rest) : sealed_bundle(fields_of(rest)));
  sync::Hash digest;
  {
    test::Notebook reader = club.open(who);
    const std::uint64_t revision = reader.revision();
    const auto invite = who == Club::Who::newcomer ? club.group().invite : std::nullopt;
    if (!accepted(sync::import_bundle(reader.replica, bundle, invite))) {
      MT_CHECK(reader.revision() == revision);
      return false;
    }
    sure(reader->verify());
    const auto group = reader->group(club.group().id);
    if (!group || group->standing != sync::Standing::member) return true;
    digest = group->digest;
    bundle = std::istringstream(test::bundle_of(reader));
  }
  test::Notebook twin = club.open(who);
  sure(sync::import_bundle(twin.replica, bundle));
  MT_CHECK(twin.group(club.group().id).digest == digest);
  return true;
}

std::vector<Bytes> bundle_seeds() {
  const Club& club = Club::get();
  test::Notebook owner = club.open_later(Club::Who::owner);
  test::Notebook member = club.open_later(Club::Who::member);
  const Bytes owners = test::bundle_of(owner);
  const Bytes members = test::bundle_of(member);
  sure(owner->close_group(club.group().id));
  return {named("file", owners),
          named("member", entries_in(owners)),
          named("owner", entries_in(owners)),
          named("member", entries_in(test::bundle_of(owner))),
          named("owner", entries_in(members)),
          named("newcomer", entries_in(members))};
}

}  // namespace

Target bundles_target() {
  return {"bundles", import_any_bundle, bundle_seeds,
          [](ByteView input) { return !input.starts_with("file\n"); }};
}

}  // namespace mythtrail::fuzz
