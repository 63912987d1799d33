#include "sync/log/chain.h"

#include <google/protobuf/io/coded_stream.h>

#include "proto/sync/log.pb.h"
#include "sync/crypto/identity.h"
#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

using google::protobuf::io::CodedOutputStream;

// Far from overflowing SQLite's integers.
constexpr Position last_position = Position{1} << 48;

}  // namespace

Point LogId::origin() const {
  return {0, hash_for("log", {space.view(), author.view(), writer.view()})};
}

bool LogId::in_home() const {
  return space == home_of(author);
}

Hash LogId::statement(const Point& head) const {
  return hash_for("head", {space.view(), author.view(), writer.view(), big_endian(head.position).view(),
                           head.hash.view()});
}

Point next_point(const Point& parent, ByteView epochs, ByteView sealed) {
  const char count = static_cast<char>(epochs.size() / Hash::size);
  return {parent.position + 1, hash({parent.hash.view(), ByteView(&count, 1), epochs, sealed})};
}

void pack(Bytes& packed, ByteView item) {
  packed.append(length_prefix(item.size())).append(item);
}

std::optional<ByteView> take_packed(ByteView& packed) {
  const auto prefix = read_length_prefix(packed);
  if (!prefix || prefix->length > packed.size() - prefix->bytes) return std::nullopt;
  const ByteView item = packed.substr(prefix->bytes, static_cast<std::size_t>(prefix->length));
  packed.remove_prefix(prefix->bytes + item.size());
  return item;
}

Bytes length_prefix(std::size_t length) {
  std::array<std::uint8_t, longest_length_prefix> prefix{};
  return {prefix.data(), CodedOutputStream::WriteVarint64ToArray(length, prefix.data())};
}

std::optional<LengthPrefix> read_length_prefix(ByteView packed) {
  constexpr unsigned more_follows = 0x80;
  LengthPrefix prefix;
  for (const unsigned char byte : packed.substr(0, longest_length_prefix)) {
    prefix.length |= std::uint64_t{byte & ~more_follows} << (7 * prefix.bytes++);
    if (byte < more_follows) return prefix;
  }
  if (prefix.bytes < longest_length_prefix) return std::nullopt;
  return LengthPrefix{UINT64_MAX, prefix.bytes};
}

Result<std::vector<Link>> follow(const Point& parent, ByteView epochs, ByteView packed) {
  if (epochs.size() % Hash::size != 0 || epochs.size() / Hash::size > limits::concurrent_epochs) {
    return malformed(tr("the epochs of a run"));
  }
  std::vector<Link> links;
  links.reserve(std::min(limits::run_changes, packed.size() / seal_overhead));
  for (ByteView rest = packed; !rest.empty();) {
    if (links.size() == limits::run_changes || packed.size() > limits::run_bytes) {
      return fail(ErrorCode::limit, "A run of changes is longer than {} changes or {} KiB, and was refused.",
                  limits::run_changes, limits::run_bytes / limits::kib);
    }
    const auto sealed = take_packed(rest);
    if (!sealed) return malformed(tr("the changes of a run"));
    const Point point = next_point(links.empty() ? parent : links.back().point, epochs, *sealed);
    links.push_back({point, *sealed, packed.size() - rest.size()});
  }
  if (links.empty()) return malformed(tr("an empty run"));
  return links;
}

std::optional<SpaceId> space_named(ByteView group, const PlayerId& author) {
  return group.empty() ? home_of(author) : SpaceId::from(group);
}

void encode(const LogId& log, pb::Log& message) {
  if (!log.in_home()) message.set_group(log.space.copy());
  message.set_author(log.author.copy());
  message.set_writer(log.writer.copy());
}

void encode(const Point& point, pb::Point& message) {
  message.set_position(point.position);
  message.set_hash(point.hash.copy());
}

Result<LogId> decode(const pb::Log& message) {
  const auto author = PlayerId::from(message.author());
  const auto writer = WriterId::from(message.writer());
  const auto space = author ? space_named(message.group(), *author) : std::nullopt;
  if (!space || !writer) return malformed(tr("the name of a log"));
  return LogId{*space, *author, *writer};
}

Result<Point> decode(const pb::Point& message) {
  const auto digest = Hash::from(message.hash());
  if (!digest || message.position() == 0 || message.position() > last_position) {
    return malformed(tr("a place in a log"));
  }
  return Point{message.position(), *digest};
}

tl::unexpected<Error> malformed(std::string_view what) {
  return fail(ErrorCode::invalid, "The sync data is malformed ({}), and was refused.", what);
}

}  // namespace mythtrail::sync
