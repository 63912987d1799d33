#include "game/device/groups/announcements.h"

#include "base/text.h"
#include "base/typeset.h"
#include "game/device/groups/profiles.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/field_day.pb.h"

namespace mythtrail::device {
namespace {

void fold_announcement(sync::Database& db, const sync::Change& change) {
  const auto message = parsed<pb::Announcement>(change.payload);
  if (!message || !change.by_leader || message->text().empty()) return;
  db.run("INSERT INTO announcements VALUES (?, ?, ?, ?)", change.space, change.order, change.author,
         first_bytes(message->text(), Announcements::longest));
}

}  // namespace

sync::View Announcements::view() {
  return {.name = "announcements",
          .tables = {"announcements"},
          .schema = R"(CREATE TABLE announcements (space BLOB, ord BLOB, author BLOB, text TEXT,
                         PRIMARY KEY (space, ord)) WITHOUT ROWID)",
          .kinds = {kind::announcement},
          .fold = fold_announcement};
}

LocalTable Announcements::table() {
  return {"announcements_seen",
          "CREATE TABLE announcements_seen (space BLOB, ord BLOB, PRIMARY KEY (space, ord)) WITHOUT ROWID"};
}

Result<> Announcements::make(const GroupId& group, std::string_view text) {
  text = trimmed(text);
  if (text.empty()) return fail(ErrorCode::invalid, "The message is empty. Type something to say.");
  if (text.size() > longest)
    return fail(ErrorCode::limit, "An announcement has at most {} bytes. Make it shorter.", longest);
  if (printable(text) != text)
    return fail(ErrorCode::invalid,
                "The announcement holds signs that cannot be shown. Type it as plain text.");
  pb::Announcement message;
  message.set_text(text.data(), text.size());
  return append_as_leader(device_.replica(), group, kind::announcement, message.SerializeAsString(),
                          tr("make an announcement"));
}

Result<std::vector<Announcement>> Announcements::pending() {
  return device_.replica().read([&](sync::Database& db) -> Result<std::vector<Announcement>> {
    std::vector<Announcement> all;
    for (const GroupId& group : db.column<GroupId>("SELECT DISTINCT space FROM announcements")) {
      const auto first = std::ssize(all);
      for (auto rows =
               db.query(R"(SELECT ord, author, text FROM announcements WHERE space = ?1 AND author != ?2
                 AND ord NOT IN (SELECT ord FROM announcements_seen WHERE space = ?1)
                 AND ord NOT IN (SELECT ord FROM chat_hidden WHERE space = ?1) ORDER BY ord DESC LIMIT ?3)",
                        group, device_.player(), most_pending);
           rows.next();) {
        const auto author = rows.get<PlayerId>(1);
        MT_ASSIGN(const Profile from, Profiles(device_).of(group, author));
        all.push_back(
            {group, {rows.get<sync::Order>(0), author, from, typeset::bare(rows.get<std::string>(2)), true}});
      }
      std::reverse(all.begin() + first, all.end());
    }
    return all;
  });
}

Result<> Announcements::acknowledge(std::span<const Announcement> seen) {
  return device_.replica().write([&](sync::Transaction& transaction) -> Result<> {
    for (const auto& [group, message] : seen)
      transaction.db().run("INSERT OR IGNORE INTO announcements_seen VALUES (?, ?)", group, message.order);
    return {};
  });
}

}  // namespace mythtrail::device
