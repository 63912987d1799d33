// The real mythtrail-relay on loopback, pinned to one core. Its settings are the defaults, but for room for
// all devices.
#pragma once

#include <filesystem>

#include "base/result.h"

namespace mythtrail::bench {

class RelayProcess {
 public:
  explicit RelayProcess(std::filesystem::path data) : data_(std::move(data)) {}
  RelayProcess(const RelayProcess&) = delete;
  RelayProcess& operator=(const RelayProcess&) = delete;
  ~RelayProcess() { kill(); }

  // Returns when it listens: after a kill(), where it did before.
  Result<> start();
  void kill();

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] double cpu_seconds() const;
  [[nodiscard]] double peak_mebibytes() const;

 private:
  std::filesystem::path data_;
  std::string address_ = "127.0.0.1:0";
  int pid_ = 0;
};

}  // namespace mythtrail::bench
