// A small group on the sync engine. The fuzzer holds all of its keys, so what it makes up can be signed.
#pragma once

#include <map>

#include "sync/space/record.h"
#include "tests/fuzz/peers/image.h"
#include "tests/sync/support/wire.h"

namespace mythtrail::fuzz {

class Club {
 public:
  enum class Who : std::uint8_t { owner, member, relay, newcomer };

  static const Club& get();

  [[nodiscard]] const sync::Group& group() const { return group_; }
  [[nodiscard]] const sync::SigningKey& key(Who who) const { return keys_.at(ids_.at(who)); }
  // As things stood when all had the same.
  [[nodiscard]] test::Notebook open(Who who) const;
  // Later: they have written, the owner has appointed, removed, admitted and withdrawn, and the relay has
  // heard of it.
  [[nodiscard]] test::Notebook open_later(Who who) const;

  // Seeds carry no signatures. This fills in each one that is missing, so a wrong one stays possible.
  template <typename FrameOrEntry>
  void sign(FrameOrEntry& message) const {
    if (message.has_run()) sign_run(*message.mutable_run());
    if (message.has_manifest()) sign_manifest(*message.mutable_manifest());
    if (message.has_records()) sign_records(*message.mutable_records());
  }
  void sign_run(sync::pb::Run& run) const;

  template <typename FrameOrEntry>
  static void strip(FrameOrEntry& message) {
    if (message.has_run()) message.mutable_run()->clear_signature();
    if (message.has_manifest()) message.mutable_manifest()->clear_signature();
    if (!message.has_records()) return;
    for (sync::pb::SignedRecord& record : *message.mutable_records()->mutable_records()) {
      record.clear_signature();
      record.clear_invite_signature();
    }
  }

 private:
  Club();
  void learn_invite(const sync::InviteCode& code);
  [[nodiscard]] Bytes signature(ByteView signer, const sync::Hash& statement) const;
  void sign_manifest(sync::pb::SignedManifest& message) const;
  void sign_records(sync::pb::Records& page) const;

  sync::Group group_;
  std::map<Who, sync::PlayerId> ids_;
  std::map<sync::PlayerId, sync::SigningKey> keys_;  // Of players and of invite codes.
  sync::PlayerId first_invite_;
  std::map<Who, Image> earlier_;
  std::map<Who, Image> later_;
};

}  // namespace mythtrail::fuzz
