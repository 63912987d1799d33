#include "tools/bench/relay/light_device.h"

#include <deque>

#include "sync/net/enet/enet_transport.h"
#include "sync/protocol/conversation.h"
#include "sync/protocol/marks.h"
#include "sync/space/keyring.h"
#include "tools/bench/relay/websocket_dialer.h"

namespace mythtrail::bench {
namespace {

class LightDevice final : public CrowdDevice {
 public:
  LightDevice(const Enrolment& enrolment, const sync::Address& relay,
              std::unique_ptr<sync::Transport> transport)
      : key_(enrolment.player.key()),
        log_{enrolment.roster.founding().group, key_.id(), sync::random<sync::WriterId>()},
        head_(log_.origin()),
        roster_digest_(enrolment.roster.digest()),
        group_key_(*sync::Keyring::of_group(enrolment.roster, enrolment.player).sealing({})),
        relay_(relay),
        transport_(std::move(transport)),
        channel_(key_, {.claims = {.live = true}, .expected = enrolment.relay.key}) {}

  [[nodiscard]] int socket() const override { return transport_->socket(); }
  [[nodiscard]] bool is_level() const override { return relay_settled_at_ == out_.counted_frames(); }

  Result<> dial() override {
    MT_ASSIGN(line_, transport_->dial(relay_));
    return {};
  }

  void prepare(const std::vector<CrowdClock::duration>& stamps) override {
    for (const CrowdClock::duration stamp : stamps) prepared_.push_back(next_push(stamp));
  }

  Result<> write(CrowdClock::duration /*stamp*/) override {
    out_.send(prepared_.front());
    prepared_.pop_front();
    sync::pb::Frame confirm;
    confirm.mutable_live()->set_counted(true);
    out_.send(confirm);
    return {};
  }

  Result<std::vector<CrowdClock::duration>> poll() override {
    for (const sync::Transport::Event& event : transport_->receive()) {
      if (event.kind != sync::Transport::Event::Kind::packet)
        return fail(ErrorCode::unreachable, "A device lost its connection to the relay.");
      MT_TRY(channel_.receive(event.packet));
    }
    if (channel_.peer()) MT_TRY(converse());
    while (transport_->is_ready(line_)) {
      const auto packet = channel_.next_packet();
      if (!packet) break;
      transport_->send(line_, *packet);
    }
    transport_->flush();
    return std::exchange(arrived_, {});
  }

 private:
  struct HeardLog {
    sync::LogName name;
    sync::Position position = 0;
  };

  sync::pb::Frame next_push(CrowdClock::duration stamp) {
    sync::pb::Change change;
    change.set_lamport(head_.position + 1);
    change.set_kind(static_cast<std::uint32_t>(stamped_kind));
    change.set_payload(stamped_payload(stamp));
    const Bytes sealed = sync::seal(group_key_, change.SerializeAsString(), log_.name().view());
    const sync::Point parent = std::exchange(head_, next_point(head_, {}, sealed));
    const auto fill = [&](auto& push) {
      sync::pack(*push.mutable_changes(), sealed);
      push.set_signature(key_.sign(log_.statement(head_)));
    };
    sync::pb::Frame frame;
    if (parent.position == 0) {
      encode(log_, *frame.mutable_push()->mutable_log());
      fill(*frame.mutable_push());
    } else {
      encode(log_.name(), parent, channel_.salt(), *frame.mutable_live()->mutable_push()->mutable_parent());
      fill(*frame.mutable_live()->mutable_push());
    }
    return frame;
  }

  Result<> converse() {
    if (out_.counted_frames() == 0) greet();
    for (sync::pb::Frame frame; channel_.has_message();) {
      MT_ASSIGN(const auto message, channel_.next_message());
      if (!frame.ParseFromString(*message)) return sync::malformed("a frame");
      bytes_taken_ += message->size();
      frames_taken_ += sync::is_counted(frame) ? 1 : 0;
      MT_TRY(take(frame));
    }
    sync::pb::Frame frame;
    if (credit_.renew(bytes_taken_, {.share = sync::limits::credit_bytes})) {
      frame.set_credit(credit_.limit());
      out_.send(frame);
    }
    if (const std::pair counts{frames_taken_, out_.counted_frames()};
        std::exchange(settled_at_, counts) != counts) {
      frame.set_settled(frames_taken_);
      out_.send(frame);
    }
    return {};
  }

  // It lists its group, and compares as one who has nothing.
  void greet() {
    sync::pb::Frame frame;
    frame.mutable_groups()->add_tags(sync::short_hash(channel_.salt(), "D" + log_.space.copy()));
    frame.mutable_groups()->add_digests(sync::short_hash(channel_.salt(), roster_digest_.view()));
    out_.send(frame);
    frame.mutable_ranges()->add_ranges()->add_values(0);
    out_.send(frame);
  }

  Result<> take(const sync::pb::Frame& frame) {
    if (frame.has_settled()) relay_settled_at_ = frame.settled();
    if (frame.has_push()) {
      MT_ASSIGN(const sync::LogId log, sync::decode(frame.push().log()));
      const sync::LogName name = log.name();
      heard_.try_emplace(prefix_of(name), HeardLog{name});
      return open(prefix_of(name), frame.push().parent().position(), frame.push().changes());
    }
    if (frame.live().has_push()) {
      const sync::pb::ShortPush& push = frame.live().push();
      return open(sync::LogPrefix{push.parent().log()}, push.parent().position(), push.changes());
    }
    if (frame.has_news() || frame.has_problem() || frame.has_bye())
      return fail(ErrorCode::refused, "The relay refused a change, or fell too far behind to push one.");
    return {};
  }

  Result<> open(sync::LogPrefix prefix, sync::Position after, ByteView changes) {
    const auto log = heard_.find(prefix);
    if (log == heard_.end() || log->second.position != after)
      return fail(ErrorCode::damaged, "The relay repeated a change, or left one out.");
    for (Bytes plain; const auto sealed = sync::take_packed(changes); ++log->second.position) {
      sync::pb::Change change;
      if (!sync::unseal(group_key_, *sealed, log->second.name.view(), plain) ||
          !change.ParseFromString(plain))
        return fail(ErrorCode::damaged, "The relay passed on a change that does not open.");
      arrived_.push_back(stamp_in(change.payload()));
    }
    return {};
  }

  sync::SigningKey key_;
  sync::LogId log_;
  sync::Point head_;
  sync::Hash roster_digest_;
  sync::Key group_key_;
  sync::Address relay_;
  std::unique_ptr<sync::Transport> transport_;
  sync::Line line_{};
  sync::Channel channel_;
  sync::Outbox out_{channel_, [] {}};

  std::deque<sync::pb::Frame> prepared_;
  std::map<sync::LogPrefix, HeardLog> heard_;
  std::vector<CrowdClock::duration> arrived_;
  sync::CreditWindow credit_;
  std::uint64_t bytes_taken_ = 0;
  std::uint64_t frames_taken_ = 0;
  std::pair<std::uint64_t, std::uint64_t> settled_at_;
  std::optional<std::uint64_t> relay_settled_at_;
};

}  // namespace

Result<std::unique_ptr<CrowdDevice>> make_light_device(const Enrolment& enrolment) {
  MT_ASSIGN(const sync::Address relay, sync::Address::resolve(enrolment.relay.address));
  MT_ASSIGN(auto transport,
            enrolment.by_websocket ? open_websocket_dialer() : sync::open_enet_transport({.lines = 1}));
  return std::make_unique<LightDevice>(enrolment, relay, std::move(transport));
}

}  // namespace mythtrail::bench
