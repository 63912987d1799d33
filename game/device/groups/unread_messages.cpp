#include "game/device/groups/unread_messages.h"

#include "game/device/groups/chat.h"

namespace mythtrail::device {
namespace {

// It goes author by author, as the table's key does, so the cost does not follow the length of the chat.
std::map<PlayerId, int> unread_by_author(sync::Database& db, const GroupId& group, const PlayerId& reader) {
  std::map<PlayerId, int> unread;
  for (const auto& author :
       db.column<PlayerId>("SELECT DISTINCT author FROM chat_logs WHERE space = ?", group)) {
    if (author == reader) continue;
    const auto count =
        db.value<int>(R"(SELECT count(*) FROM (SELECT 1 FROM chat WHERE space = ?1 AND author = ?2
        AND ord > coalesce((SELECT ord FROM chat_read WHERE (space, author) = (?1, ?2)), x'')
        AND ord NOT IN (SELECT ord FROM chat_hidden WHERE space = ?1) LIMIT ?3))",
                      group, author, UnreadMessages::most_counted);
    if (count > 0) unread[author] = *count;
  }
  return unread;
}

}  // namespace

// By author, since one who was offline brings messages that stand before others which were read.
LocalTable UnreadMessages::table() {
  return {"chat_read",
          "CREATE TABLE chat_read (space BLOB, author BLOB, ord BLOB, PRIMARY KEY (space, author)) WITHOUT "
          "ROWID"};
}

Result<std::vector<Unread>> UnreadMessages::count() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Unread>> {
    MT_ASSIGN(const auto groups, device_.replica().groups());
    std::vector<Unread> all;
    for (const sync::Group& group : groups) {
      MT_ASSIGN(const bool is_on, Chat(device_).is_on(group.id));
      if (!is_on) continue;
      int messages = 0;
      for (const auto& [author, count] : unread_by_author(db, group.id, device_.player())) messages += count;
      if (messages > 0) all.push_back({group.id, std::min(messages, most_counted)});
    }
    return all;
  });
}

Result<> UnreadMessages::mark_read(const GroupId& group) {
  MT_ASSIGN(const std::vector<Unread> unread, count());
  if (std::ranges::count(unread, group, &Unread::group) == 0) return {};
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    for (const auto& [author, count] : unread_by_author(transaction.db(), group, device_.player())) {
      transaction.db().run(
          R"(REPLACE INTO chat_read SELECT ?1, ?2, max((SELECT max(ord) FROM chat_messages WHERE log = id))
             FROM chat_logs WHERE space = ?1 AND author = ?2)",
          group, author);
    }
    return {};
  });
}

}  // namespace mythtrail::device
