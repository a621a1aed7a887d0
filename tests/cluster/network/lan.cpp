#include "lan.h"

#include <stdexcept>

namespace troupe::testing {
namespace {

Words inside(const Program& keeper) {
  return {"nsenter", "--net", "--target", std::to_string(keeper.pid())};
}

void configure(const Program& keeper, const std::string& script) {
  Words command = inside(keeper);
  command.insert(command.end(), {"sh", "-ec", "PATH=$PATH:/usr/sbin:/sbin; " + script});
  Program program(command);
  if (program.wait().status != 0) throw std::runtime_error("failed: " + program.report());
}

}  // namespace

bool Lan::possible() { return Program({"unshare", "--net", "true"}).wait().status == 0; }

Lan::Lan() { configure(add_namespace(), "ip link add lan type bridge; ip link set lan up"); }

Program& Lan::add_namespace() {
  Program& keeper = namespaces_.emplace_back(
      Words{"unshare", "--net", "sh", "-c", "echo ready; exec sleep infinity"});
  // Until then it may still be in the namespace of the machine itself.
  keeper.await_line("ready");
  return keeper;
}

Cluster& Lan::add_host() {
  const Program& host = add_namespace();
  const std::string number = std::to_string(hosts_.size() + 1);
  configure(namespaces_.front(), "ip link add port" + number + " type veth peer name eth0 netns " +
                                     std::to_string(host.pid()) + "; ip link set port" + number +
                                     " master lan up");
  configure(host, "ip link set lo up; ip address add 10.77.0." + number +
                      "/24 dev eth0; ip link set eth0 up");
  return hosts_.emplace_back(inside(host));
}

void Lan::plug(int host, bool in) {
  // The host still sees a live link, so its packets vanish without an error.
  configure(namespaces_.front(),
            "ip link set port" + std::to_string(host) + (in ? " master lan" : " nomaster"));
}

}  // namespace troupe::testing
