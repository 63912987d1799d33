// Every bound of the engine. Each is far above real use, and going past it is refused with ErrorCode::limit.
#pragma once

#include <chrono>
#include <cstddef>

namespace mythtrail::sync::limits {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

// Logs
inline constexpr std::size_t payload_bytes = 64 * kib;
inline constexpr std::size_t run_changes = 256;
inline constexpr std::size_t run_bytes = 128 * kib;
inline constexpr std::size_t branches_per_log = 1024;
inline constexpr std::size_t logs_per_author = 4096;

// Blobs
inline constexpr std::size_t blob_bytes = 256 * mib;
inline constexpr std::size_t chunk_bytes = 64 * kib;

// Groups
inline constexpr std::size_t group_name_bytes = 200;
inline constexpr std::size_t members = 1000;
inline constexpr std::size_t joins = 10'000;  // Ever, with departures and those of removed members.
inline constexpr std::size_t join_bytes = 512;
inline constexpr std::size_t record_bytes = 384 * kib;
inline constexpr std::size_t concurrent_epochs = 64;      // And again leaders' keys.
inline constexpr std::size_t vouches_per_removal = 2048;  // Heads, and again blobs.
inline constexpr std::size_t leaders = 50;
inline constexpr std::size_t leader_records = 500;  // After that, nobody more is appointed.
inline constexpr std::size_t blobs_per_withdrawal = 4096;
inline constexpr std::size_t withdrawal_bytes = 4 * mib;  // Of all records but the owner's.

// Blobs leave an eighth of a quota to changes, so that photos never keep out answers.
constexpr std::uint64_t share_for_blobs(std::uint64_t quota) {
  return quota - quota / 8;
}
inline constexpr std::size_t disk_left_to_changes = 512 * kib;  // The same, above a disk's reserve.

// Waiting work
inline constexpr std::size_t waiting_bytes_per_player = 8 * mib;
inline constexpr std::size_t waiting_bytes = 128 * mib;  // Of all who wait to be let in.
inline constexpr std::size_t waiting_players = 500;      // This and the next bound what a non-member brings.
inline constexpr std::size_t records_per_waiting_player = 4;

// Connections
inline constexpr std::size_t packet_bytes = 16 * kib;
inline constexpr std::size_t handshake_bytes = kib;
inline constexpr std::size_t frame_bytes = 512 * kib;
inline constexpr std::size_t token_bytes = 256;
inline constexpr std::size_t credit_bytes = 256 * kib;       // On their way to one peer, to begin with.
inline constexpr std::size_t least_credit_bytes = 32 * kib;  // The same, when many send at once.
inline constexpr std::size_t most_credit_bytes = 8 * mib;    // The same, on a long and fast link.
inline constexpr std::size_t least_queued_bytes = 32 * kib;  // Ready for the transport, for one peer.
inline constexpr std::size_t most_queued_bytes = 512 * kib;
inline constexpr std::size_t backlog_bytes = 32 * mib;  // Unsent or unread, for all peers together.
inline constexpr std::size_t record_list_bytes = 16 * mib;
inline constexpr std::size_t listed_groups = 16'384;
inline constexpr std::size_t announced_offers = 16'384;  // At a time; further ones wait their turn.
inline constexpr std::size_t open_wants = 256;           // Of each stage.
inline constexpr std::size_t points_in_wants = 32 * branches_per_log;  // Of all that are open.
inline constexpr std::size_t handshakes_per_address = 64;              // A whole school may share one.
inline constexpr std::chrono::seconds handshake_time{5};
inline constexpr std::chrono::seconds stall_time{30};

// Private lines
inline constexpr std::size_t lines = 64;  // Of one device.
inline constexpr std::size_t lines_per_caller = 4;
inline constexpr std::size_t line_backlog_bytes = 512 * kib;

}  // namespace mythtrail::sync::limits
