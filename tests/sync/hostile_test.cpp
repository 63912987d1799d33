// Peers that lie, eavesdrop or overdo it.

#include <sodium.h>

#include "sync/protocol/record_pages.h"
#include "sync/space/issuing.h"
#include "sync/store/groups.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

Result<> outcome_of(const Progress& progress) {
  return progress.failure ? fail(*progress.failure) : Result<>();
}

// A first run, with a valid signature by `author`.
pb::Run run_by(const Identity& author, const SpaceId& space,
               const std::function<Bytes(const LogId&)>& sealed) {
  const LogId log{space, author.id(), random<WriterId>()};
  const Bytes change = sealed(log);
  pb::Run run;
  encode(log, *run.mutable_log());
  pack(*run.mutable_changes(), change);
  run.set_signature(author.key().sign(log.statement(next_point(log.origin(), "", change))));
  return run;
}

class LyingMember : public ::testing::Test {
 protected:
  LyingMember() {
    must(join(liar, victim, group));
    puppet.list(group.id);
    revision = victim.revision();
  }

  Result<> push(const pb::Run& run) {
    pb::Frame frame;
    *frame.mutable_push() = run;
    puppet.say(frame);
    return outcome_of(puppet.victims_progress());
  }

  pb::Run honest_run() {
    liar.write(group.id, "honest");
    return runs_of(liar, group.id).at(0);
  }

  Notebook victim, liar;
  Group group = victim.found();
  Wires wires;
  Puppet puppet{wires, victim, liar->recovery_code()};
  std::uint64_t revision = 0;
};

TEST_F(LyingMember, IsHeardWhileItIsHonest) {
  must(push(honest_run()));
  EXPECT_THAT(victim.notes(group.id), ElementsAre("honest"));
}

TEST_F(LyingMember, AChangedByteIsRefused) {
  pb::Run run = honest_run();
  run.mutable_changes()->back() ^= 1;
  EXPECT_TRUE(fails(push(run), ErrorCode::forged, "does not match its author's signature"));
  EXPECT_EQ(victim.revision(), revision);
}

TEST_F(LyingMember, CannotSpeakForAnother) {
  pb::Run run = honest_run();
  run.mutable_log()->set_author(victim->player().copy());
  EXPECT_TRUE(fails(push(run), ErrorCode::forged, "does not match its author's signature"));
  EXPECT_EQ(victim.revision(), revision);
}

TEST_F(LyingMember, CannotMoveAChangeFromItsHomeIntoAGroup) {
  liar.write(liar->home(), "elsewhere");
  pb::Run run = runs_of(liar, liar->home()).at(0);
  run.mutable_log()->set_group(group.id.copy());
  EXPECT_TRUE(fails(push(run), ErrorCode::forged, "signature"));
}

TEST_F(LyingMember, CannotCarryANonMembersChange) {
  const pb::Run run = run_by(Identity(new_recovery_code()), group.id, [](const LogId&) { return noise(60); });
  EXPECT_TRUE(fails(push(run), ErrorCode::refused, "not a member"));
  EXPECT_EQ(victim.revision(), revision);
}

TEST_F(LyingMember, AnUnreadableChangeBlocksNothingAfterIt) {
  const Identity author(liar->recovery_code());
  const LogId log{group.id, author.id(), random<WriterId>()};
  pb::Change change;
  change.set_lamport(2);
  change.set_kind(static_cast<std::uint32_t>(note_kind));
  change.set_payload("readable");
  // With a field that this version does not know, in an order that it would not write.
  const Bytes plain = "\x78\x01" + change.SerializeAsString();
  pb::Run run;
  encode(log, *run.mutable_log());
  Point head = log.origin();
  for (const Bytes& sealed :
       {noise(60), seal(*liar->store().space(group.id)->keys.sealing(""), plain, log.name().view())}) {
    pack(*run.mutable_changes(), sealed);
    head = next_point(head, "", sealed);
  }
  run.set_signature(author.key().sign(log.statement(head)));
  must(push(run));

  Notebook third;
  must(join(third, victim, group));
  EXPECT_THAT(third.notes(group.id), ElementsAre("readable"));
  EXPECT_EQ(must(third->verify()), 2U);
}

TEST_F(LyingMember, CannotRunUpTheCounter) {
  must(push(run_by(Identity(liar->recovery_code()), group.id, [&](const LogId& log) {
    pb::Change change;
    change.set_lamport(UINT64_MAX);
    return seal(*liar->store().space(group.id)->keys.sealing(""), change.SerializeAsString(),
                log.name().view());
  })));
  const Order order = must(victim->append(group.id, note_kind, "next"));
  EXPECT_EQ(from_big_endian(recast<Number>(order)), 2U);
}

TEST_F(LyingMember, AnnouncingWhatItDoesNotSendIsNamed) {
  pb::Frame news;
  pb::News::Head& head = *news.mutable_news()->add_heads();
  head.set_log(noise(LogName::size));
  encode(Point{5, {}}, *head.mutable_point());
  pb::Frame served;
  served.mutable_served()->set_name(puppet.say(news).at(0).want().name());
  EXPECT_TRUE(puppet.say(served).at(0).has_ranges()) << "the first time, it only compares again";
  puppet.say(news);
  puppet.say(served);
  EXPECT_THAT(puppet.victims_progress().problems.at(0).message, HasSubstr("did not send"));
}

TEST_F(LyingMember, CannotRemoveTheOwner) {
  const RecordPtr removal = issue_removal(*liar->store().space(group.id)->roster,
                                          Identity(liar->recovery_code()), {.player = victim->player()});
  pb::Frame frame;
  fill_page(group.id, {&removal, 1}, *frame.mutable_records());
  puppet.say(frame);
  EXPECT_TRUE(fails(outcome_of(puppet.victims_progress()), ErrorCode::forged, "other than the owner"));
  EXPECT_EQ(victim.revision(), revision);
}

TEST_F(LyingMember, AnOversizedFrameIsRefusedAndItsSenderTold) {
  const std::vector<pb::Frame> answer = puppet.say_bytes(Bytes(limits::frame_bytes + 1, 'x'));
  EXPECT_TRUE(
      fails(outcome_of(puppet.victims_progress()), ErrorCode::limit, "longer than the limit of 512 KiB"));
  EXPECT_THAT(answer.back().bye().text(), HasSubstr("past a limit"));
}

TEST_F(LyingMember, RepeatingAQuestionDoesNotMultiplyTheAnswer) {
  victim.write(group.id, "note");
  puppet.listen();
  pb::Frame frame;
  for (int i = 0; i < 500; ++i) frame.mutable_ranges()->add_ranges()->add_values(0);
  EXPECT_EQ(puppet.say(frame).at(0).news().heads_size(), 1);
}

TEST_F(LyingMember, AFrameOfAnUnknownKindIsSkipped) {
  puppet.say_bytes("\xF8\x07\x01");
  must(push(honest_run()));
}

TEST_F(LyingMember, ItsWordsAreHarmlessInATerminal) {
  pb::Frame frame;
  frame.mutable_bye()->set_text("\x1b[2J" + Bytes(10'000, 'x'));
  puppet.say(frame);
  const std::string message = puppet.victims_progress().failure.value().message;
  EXPECT_THAT(message, Not(HasSubstr("\x1b")));
  EXPECT_LT(message.size(), 500U);
}

TEST(Stranger, LearnsNoGroupsNameIdOrContent) {
  Notebook owner;
  const Group group = owner.found();
  owner.write(group.id, "a secret");
  Wires wires;
  for (const bool claims_to_be_a_relay : {false, true}) {
    Puppet stranger(wires, owner, new_recovery_code(), {.relay = claims_to_be_a_relay, .live = true});
    std::vector<pb::Frame> heard = stranger.listen();

    // It repeats the owner's own list, says that it has nothing, and even knows the log's name.
    pb::Frame nothing, want;
    nothing.mutable_ranges()->add_ranges()->add_values(0);
    want.mutable_want()->set_name(must(decode(runs_of(owner, group.id).at(0).log())).name().copy());
    for (const pb::Frame& frame : {pb::Frame(heard.at(0)), nothing, want}) {
      for (const pb::Frame& answer : stranger.say(frame)) heard.push_back(answer);
    }
    owner.write(group.id, "another");
    for (const pb::Frame& answer : stranger.listen()) heard.push_back(answer);

    for (const pb::Frame& frame : heard) {
      EXPECT_TRUE(frame.has_groups() || frame.has_settled() || frame.has_served()) << frame.kind_case();
      EXPECT_THAT(frame.SerializeAsString(), Not(HasSubstr(group.id.copy().substr(0, 8))));
    }
  }
}

TEST(Stranger, CannotFishForAHomeByListingItsPlayerInAGroup) {
  Notebook carrier, friend_of_carrier, fisher;
  must(join(friend_of_carrier, carrier, carrier.found()));
  friend_of_carrier.write(friend_of_carrier->home(), "private");
  must(meet(friend_of_carrier, carrier));

  const Group bait = fisher.found();
  must(join(carrier, fisher, bait));
  const Roster& roster = *fisher->store().space(bait.id)->roster;
  const RecordPtr merge = issue_merge(roster, Identity(fisher->recovery_code()));
  pb::Record record;
  record.ParseFromString(merge->source.bytes);
  record.mutable_epoch()->add_grants()->set_player(friend_of_carrier->player().copy());
  const SigningKey invite(random<Key>());
  record.mutable_epoch()->set_invite_key(invite.id().copy());
  SignedRecord listed{.bytes = record.SerializeAsString()};
  listed.signature = Identity(fisher->recovery_code()).key().sign(author_statement(record_id(listed.bytes)));
  listed.invite_signature = invite.sign(invite_statement(record_id(listed.bytes)));
  const RecordPtr listing = must(decode_record(listed));
  must(fisher->write([&](Transaction&) -> Result<> {
    store_roster(fisher->store(), must(roster.with({&listing, 1})));
    return {};
  }));

  EXPECT_EQ(must(meet(fisher, carrier)).changes_received, 0U);
  EXPECT_EQ(carrier.group(bait.id).members.size(), 3U);
  must(meet(fisher, friend_of_carrier));
  EXPECT_EQ(must(friend_of_carrier->groups()).size(), 1U);
}

TEST(Handshake, AnEavesdropperSeesNoKeyAndNoName) {
  Notebook owner, ana;
  const Group group = owner.found();
  owner.write(group.id, "a secret");
  Wires wires;
  Bytes traffic;
  wires.connect(ana, owner, {.invite = group.invite}).tamper = [&](Bytes& packet) { traffic += packet; };
  wires.run();
  ASSERT_THAT(ana.notes(group.id), ElementsAre("a secret"));
  for (const Bytes& secret : {Bytes("a secret"), Bytes("Class 4b"), group.id.copy(), ana->player().copy(),
                              owner->player().copy()}) {
    EXPECT_THAT(traffic, Not(HasSubstr(secret)));
  }
}

TEST(Handshake, AnyAlteredPacketEndsTheConnectionWithAReason) {
  Notebook owner;
  const Group group = owner.found();
  owner.write(group.id, "note");
  for (int victim = 0; victim < 8; ++victim) {
    Notebook ana;
    Wires wires;
    auto& wire = wires.connect(ana, owner, {.invite = group.invite});
    wire.tamper = [&, count = 0](Bytes& packet) mutable { packet.back() ^= count++ == victim ? 1 : 0; };
    wires.run();
    EXPECT_TRUE(wire.dialer.progress().failure) << victim;
    EXPECT_THAT(ana.notes(group.id), IsEmpty());
  }
}

// The attacker has done the key exchange, and sends the listener's own proof back as the dialer's.
TEST(Handshake, AReflectedProofIsRefused) {
  Channel listener(Identity(new_recovery_code()).key(), {.side = Side::listener});
  std::array<unsigned char, 32> ephemeral{}, secret{}, receiving{}, sending{};
  crypto_kx_keypair(ephemeral.data(), secret.data());
  pb::Hello hello;
  hello.set_version(2);
  hello.set_ephemeral(ephemeral.data(), ephemeral.size());
  must(listener.receive(hello.SerializeAsString()));
  hello.ParseFromString(listener.next_packet().value());
  ASSERT_EQ(crypto_kx_client_session_keys(receiving.data(), sending.data(), ephemeral.data(), secret.data(),
                                          raw(hello.ephemeral())),
            0);

  constexpr std::size_t header = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
  Bytes packet = listener.next_packet().value();
  Bytes proof(packet.size() - header - crypto_secretstream_xchacha20poly1305_ABYTES, '\0');
  crypto_secretstream_xchacha20poly1305_state stream;
  crypto_secretstream_xchacha20poly1305_init_pull(&stream, raw(packet), receiving.data());
  ASSERT_EQ(
      crypto_secretstream_xchacha20poly1305_pull(&stream, writable(proof), nullptr, nullptr,
                                                 raw(packet) + header, packet.size() - header, nullptr, 0),
      0);
  crypto_secretstream_xchacha20poly1305_init_push(&stream, writable(packet), sending.data());
  crypto_secretstream_xchacha20poly1305_push(&stream, writable(packet) + header, nullptr, raw(proof),
                                             proof.size(), nullptr, 0, 0);
  EXPECT_TRUE(fails(listener.receive(packet), ErrorCode::forged, "could not prove who it is"));
}

TEST(Handshake, ANewerProtocolIsNamed) {
  Channel listener(Identity(new_recovery_code()).key(), {.side = Side::listener});
  pb::Hello hello;
  hello.set_version(4);
  hello.set_oldest_version(3);
  EXPECT_TRUE(fails(listener.receive(hello.SerializeAsString()), ErrorCode::too_new, "Update Mythtrail"));
  EXPECT_TRUE(listener.next_packet());
}

// Version 0.1.0 tells its user to update when the other side's `oldest_version` is above 1.
TEST(Handshake, APeerOfTheFirstProtocolIsRefusedAndLearnsThatItMustUpdate) {
  Notebook ana;
  Node node(ana.replica);
  pb::Hello old;
  old.set_version(1);
  old.set_oldest_version(1);
  old.set_ephemeral(noise(BoxPublicKey::size));
  for (const ConnectionId id : {node.accept({}), must(node.dial({}, {}))}) {
    node.receive(id, old.SerializeAsString(), {});
    EXPECT_TRUE(fails(outcome_of(node.progress(id)), ErrorCode::refused, "Update Mythtrail there"));
    pb::Hello ours;
    ASSERT_TRUE(ours.ParseFromString(node.next_packet(id).value()));
    EXPECT_EQ(ours.oldest_version(), 2U);
    EXPECT_EQ(node.next_packet(id), std::nullopt);
  }
}

// The counterfeiter sees the invite's public key in the handshake, but has not the code.
TEST(Handshake, ACounterfeitGroupIsRefused) {
  Notebook owner, ana, counterfeiter;
  const Group real = owner.found();
  const Identity liar(counterfeiter->recovery_code());
  const RecordPtr own_group = issue_founding(liar, {"Class 4b"});
  pb::Record record;
  record.ParseFromString(own_group->source.bytes);
  record.mutable_epoch()->set_invite_key(invite_key(*real.invite).id().copy());
  SignedRecord forged = own_group->source;
  forged.bytes = record.SerializeAsString();
  forged.signature = liar.key().sign(author_statement(record_id(forged.bytes)));

  for (const RecordPtr& offered : {own_group, must(decode_record(forged))}) {
    Node node(ana.replica);
    const ConnectionId id = must(node.dial({.invite = real.invite}, {}));
    Channel channel(liar.key(), {.side = Side::listener});
    const auto carry = [&] {
      while (const auto packet = node.next_packet(id)) must(channel.receive(*packet));
      while (const auto packet = channel.next_packet()) node.receive(id, *packet, {});
      node.work({});
    };
    while (!channel.peer()) carry();
    pb::Frame frame;
    fill_page(offered->group, {&offered, 1}, *frame.mutable_records());
    frame.mutable_records()->set_purpose(pb::Records::INVITATION);
    channel.send(frame.SerializeAsString());
    carry();
    EXPECT_THAT(node.progress(id).failure.value().message, HasSubstr("invite code"));
    EXPECT_THAT(must(ana->groups()), IsEmpty());
  }
}

}  // namespace
}  // namespace mythtrail::test
