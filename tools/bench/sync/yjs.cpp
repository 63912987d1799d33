#include "tools/bench/sync/yjs.h"

#include "game/posix/child_process.h"
#include "tools/bench/benchmarks.h"

namespace mythtrail::bench {

Result<double> time_yjs(const std::filesystem::path& folder, const Workload& workload) {
  constexpr std::size_t longest_report = 4096;
  const std::string script = std::filesystem::absolute(folder / "bench.mjs").string();
  posix::ChildProcess node;
  MT_TRY(node.start({"node", script, "--peer=yjs", fmt::format("--changes={}", workload.changes),
                     fmt::format("--writers={}", workload.writers)},
                    ""));
  std::string report(longest_report, '\0');
  report.resize(node.read(std::as_writable_bytes(std::span(report))));
  if (const Result<> ended = node.verdict("It crashed."); !ended) {
    return fail(ErrorCode::io,
                "Yjs did not run. Copy tools/bench/peers to {}, and run `npm install` there. {}",
                folder.string(), ended.error().message);
  }
  const auto first_sync = cli::Json::parse(report.substr(0, report.find('\n')), nullptr, false);
  if (!first_sync.contains("cpu_seconds") || !first_sync.at("cpu_seconds").is_number())
    return fail(ErrorCode::invalid, "{} printed no figures.", script);
  return first_sync.at("cpu_seconds").get<double>();
}

}  // namespace mythtrail::bench
