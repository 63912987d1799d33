#include "sync/net/webrtc/data_channel.h"

namespace mythtrail::sync {
namespace {

constexpr std::uint32_t text_protocol = 51;
constexpr std::uint32_t binary_protocol = 53;
constexpr std::uint32_t empty_binary_protocol = 57;  // SCTP has no empty messages, so a byte stands in.

}  // namespace

bool DataChannel::receive(ByteView datagram) {
  const std::vector<Bytes> packets = dtls_.receive(datagram);
  if (!sctp_ && dtls_.state() == Dtls::State::open) sctp_.emplace(budget_);
  if (!sctp_) return false;
  for (const Bytes& packet : packets) sctp_->receive(packet);
  return !packets.empty();
}

std::vector<DataChannel::Message> DataChannel::take_messages(Instant now) {
  std::vector<Message> messages;
  while (std::optional<SctpMessage> message = sctp_ ? sctp_->next_message() : std::nullopt) {
    if (message->protocol == empty_binary_protocol) {
      messages.emplace_back();
    } else if (message->protocol == binary_protocol || message->protocol == text_protocol) {
      messages.push_back({std::move(message->bytes), message->protocol == text_protocol});
    } else {
      sctp_->abort();
    }
  }
  if (sctp_) {
    sctp_->adapt(now);
    state_ = sctp_->state();
  }
  if (dtls_.state() == Dtls::State::ended) state_ = State::ended;
  send_waiting();
  return messages;
}

void DataChannel::send(Message message) {
  if (message.bytes.empty()) {
    waiting_.push_back({empty_binary_protocol, Bytes(1, '\0')});
  } else {
    waiting_.push_back({message.is_text ? text_protocol : binary_protocol, std::move(message.bytes)});
  }
  send_waiting();
}

std::vector<Bytes> DataChannel::take_datagrams() {
  seal_packets();
  return dtls_.take_datagrams();
}

void DataChannel::close() {
  if (sctp_) sctp_->abort();
  seal_packets();
  dtls_.close();
  state_ = State::ended;
}

void DataChannel::send_waiting() {
  while (sctp_ && !waiting_.empty() && sctp_->send(waiting_.front())) waiting_.pop_front();
}

void DataChannel::seal_packets() {
  if (!sctp_) return;
  for (const Bytes& packet : sctp_->take_packets()) dtls_.send(packet);
}

}  // namespace mythtrail::sync
