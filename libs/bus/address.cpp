#include "bus/address.h"

#include <arpa/inet.h>

#include <charconv>

#include "bus/folder.h"

namespace troupe::bus {
namespace {

std::string listed(const std::vector<std::string>& names) {
  std::string text;
  for (const auto& name : names) text += (text.empty() ? "" : ", ") + name;
  return text;
}

std::string only_cluster() {
  const auto names = running_clusters();
  if (names.empty()) throw UsageError("no cluster is running here; start one with `troupe run`");
  if (names.size() == 1) return names.front();
  auto worlds = names;
  std::erase_if(worlds, [](const std::string& name) { return !is_running(name, Role::world); });
  if (worlds.size() == 1) return worlds.front();
  throw UsageError("several clusters are running (" + listed(names) +
                   "); choose one with --cluster NAME");
}

}  // namespace

Address find_cluster(const std::string& name) {
  const char* preset = std::getenv("TROUPE_CLUSTER");
  std::string chosen = name.empty() && preset != nullptr ? preset : name;
  if (chosen.empty()) chosen = only_cluster();
  for (const Role role : {Role::world, Role::viewer}) {
    if (is_running(chosen, role)) return {.endpoint = socket_of(cluster_folder(chosen), role)};
  }
  const auto names = running_clusters();
  throw UsageError("no cluster called '" + chosen + "' is running here" +
                   (names.empty() ? "" : "; these are: " + listed(names)));
}

HostPort HostPort::parse(const std::string& text) {
  const std::string bare = text.starts_with("tcp://") ? text.substr(6) : text;
  const size_t colon = bare.rfind(':');
  HostPort parsed{.host = colon == std::string::npos ? "" : bare.substr(0, colon)};
  const char* end = bare.data() + bare.size();
  const auto [stop, error] = std::from_chars(bare.data() + (colon + 1), end, parsed.port);
  if (error != std::errc{} || stop != end) {
    throw UsageError("'" + text + "' is no address; write HOST:PORT, such as 127.0.0.1:7460");
  }
  if (parsed.host.empty() || parsed.host == "localhost") parsed.host = "127.0.0.1";
  if (parsed.host == "*") parsed.host = "0.0.0.0";
  return parsed;
}

bool HostPort::is_loopback() const {
  in_addr address{};
  return inet_pton(AF_INET, host.c_str(), &address) == 1 && ntohl(address.s_addr) >> 24 == 127;
}

std::string HostPort::endpoint() const { return "tcp://" + host + ":" + std::to_string(port); }

}  // namespace troupe::bus
