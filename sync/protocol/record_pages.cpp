#include "sync/protocol/record_pages.h"

#include <utility>

#include "sync/limits.h"

namespace mythtrail::sync {

std::size_t fill_page(const SpaceId& group, std::span<const RecordPtr> records, pb::Records& page) {
  constexpr std::size_t page_bytes = 32 * limits::kib;
  page.set_group(group.copy());
  std::size_t taken = 0;
  for (std::size_t bytes = 0; taken < records.size() && bytes < page_bytes; ++taken) {
    const SignedRecord& source = records[taken]->source;
    pb::SignedRecord& message = *page.add_records();
    message.set_record(source.bytes);
    message.set_signature(source.signature);
    message.set_invite_signature(source.invite_signature);
    bytes += message.ByteSizeLong();
  }
  page.set_more(taken < records.size());
  return taken;
}

Result<std::optional<RecordList>> RecordGatherer::add(const pb::Records& page) {
  const auto group = SpaceId::from(page.group());
  if (!group || (group_ && group_ != group)) return malformed(tr("a list of membership records"));
  group_ = group;
  bytes_ += page.ByteSizeLong() + page.records_size() * sizeof(SignedRecord);
  if (bytes_ > limits::record_list_bytes) {
    return fail(ErrorCode::limit,
                "A group's membership records are past the limit of {} MiB, and were refused.",
                limits::record_list_bytes / limits::mib);
  }
  for (const pb::SignedRecord& record : page.records()) {
    gathered_.push_back({record.record(), record.signature(), record.invite_signature()});
  }
  if (page.more()) return std::nullopt;

  RecordList list{.group = *std::exchange(group_, std::nullopt), .bytes = std::exchange(bytes_, 0)};
  for (SignedRecord& source : std::exchange(gathered_, {})) {
    MT_ASSIGN(list.records.emplace_back(), decode_record(std::move(source)));
  }
  return list;
}

}  // namespace mythtrail::sync
