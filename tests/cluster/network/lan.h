#pragma once

#include <list>
#include <string>

#include "support/cluster.h"

namespace troupe::testing {

/// Hosts on a bridge, each in a network namespace of its own. The bridge is in one too, so nothing
/// that they send can leave the test, and all of it goes when the object does.
class Lan {
 public:
  /// Whether this user may make network namespaces.
  static bool possible();

  Lan();

  /// A new host. The first has the address 10.77.0.1, the next 10.77.0.2, and so on.
  Cluster& add_host();
  /// Pulls out or puts back the cable of a host, counted from 1.
  void plug(int host, bool in);

 private:
  Program& add_namespace();

  std::list<Program> namespaces_;  ///< Each keeps one alive. The first is the bridge's.
  std::list<Cluster> hosts_;
};

}  // namespace troupe::testing
