#include "tests/fuzz/peers/club.h"

#include "sync/crypto/identity.h"
#include "sync/store/blobs.h"
#include "tests/fuzz/harness/target.h"

namespace mythtrail::fuzz {

using test::Notebook;

const Club& Club::get() {
  static const Club club;
  return club;
}

Club::Club() {
  fix_entropy(1);
  Notebook owner, member, leaver, newcomer;
  Notebook relay = Notebook::relay();
  const std::map<Who, Notebook*> all{
      {Who::owner, &owner}, {Who::member, &member}, {Who::relay, &relay}, {Who::newcomer, &newcomer}};
  for (Notebook* each : {&owner, &member, &leaver, &newcomer, &relay})
    keys_.emplace((*each)->player(), sync::Identity((*each)->recovery_code()).key());

  group_ = owner.found();
  learn_invite(*group_.invite);
  first_invite_ = sync::invite_key(*group_.invite).id();
  owner.write(group_.id, "first");
  const sync::BlobId picture = owner.add_blob(group_.id, "a picture");
  for (Notebook* joiner : {&leaver, &member}) {
    sure(test::join(*joiner, owner, group_));
    joiner->write(group_.id, "hello");
    sure(test::meet(*joiner, owner));
  }
  for (Notebook* player : {&owner, &member}) sure(test::add_relay(*player, relay));
  for (const auto& [who, notebook] : all) {
    ids_[who] = (*notebook)->player();
    earlier_.try_emplace(who, notebook->replica);
  }

  sure(owner->appoint_leader(group_.id, member->player()));
  learn_invite(sure(owner->remove_member(group_.id, leaver->player())));
  leaver.write_confidential(group_.id, "admitted");
  sure(test::import(owner, test::bundle_of(leaver)));
  sure(owner->admit(group_.id, leaver->player()));
  leaver.write(group_.id, "waiting");
  sure(test::import(owner, test::bundle_of(leaver)));
  sure(leaver->delete_group(group_.id));
  sure(test::meet(leaver, member));
  owner.withdraw(group_.id, picture);
  for (Notebook* player : {&owner, &member}) {
    player->write_many(group_.id, 2);
    player->write((*player)->home(), "private");
    player->add_blob(group_.id, "another picture");
  }
  sure(test::meet(owner, relay));
  for (const auto& [who, notebook] : all) later_.try_emplace(who, notebook->replica);
}

void Club::learn_invite(const sync::InviteCode& code) {
  const sync::SigningKey key = sync::invite_key(code);
  keys_.emplace(key.id(), key);
}

Notebook Club::open(Who who) const {
  return Notebook::open(earlier_.at(who).fresh_copy());
}

Notebook Club::open_later(Who who) const {
  return Notebook::open(later_.at(who).fresh_copy());
}

Bytes Club::signature(ByteView signer, const sync::Hash& statement) const {
  const auto key = keys_.find(sync::PlayerId::from(signer).value_or(sync::PlayerId()));
  return key == keys_.end() ? Bytes() : key->second.sign(statement);
}

void Club::sign_run(sync::pb::Run& run) const {
  const auto log = sync::decode(run.log());
  if (!log || !run.signature().empty()) return;
  const auto parent = run.has_parent() ? sync::decode(run.parent()) : log->origin();
  if (!parent) return;
  sync::Point head = *parent;
  for (ByteView rest = run.changes(); const auto sealed = sync::take_packed(rest);)
    head = sync::next_point(head, run.epochs(), *sealed);
  run.set_signature(signature(log->author.view(), log->statement(head)));
}

void Club::sign_manifest(sync::pb::SignedManifest& message) const {
  sync::pb::Manifest manifest;
  if (!message.signature().empty() || !manifest.ParseFromString(message.manifest())) return;
  message.set_signature(signature(
      manifest.author(), sync::hash_for("blob by author", {sync::blob_id(message.manifest()).view()})));
}

void Club::sign_records(sync::pb::Records& page) const {
  for (sync::pb::SignedRecord& source : *page.mutable_records()) {
    sync::pb::Record record;
    if (!source.signature().empty() || !record.ParseFromString(source.record())) continue;
    const sync::RecordId id = sync::record_id(source.record());
    source.set_signature(signature(record.author(), sync::author_statement(id)));
    const ByteView invite = record.has_join() ? first_invite_.view() : record.epoch().invite_key();
    source.set_invite_signature(signature(invite, sync::invite_statement(id)));
  }
}

}  // namespace mythtrail::fuzz
