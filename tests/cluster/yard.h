// What the tests of the runtime share: a small scenario, and ways to read a cluster's status.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "support/cluster.h"
#include "support/files.h"

namespace troupe::testing {

using ::testing::HasSubstr;
using ::testing::Not;

/// Lights any lamp that is off.
constexpr const char* keeper_xml = R"xml(<agent name="ann">
  <Emotion><emotion name="joy"/></Emotion>
  <Action>
    <ability name="light(Lamp)">
      <preconditions>power(Lamp, off)</preconditions>
      <effects>walk_to(Lamp), access(Lamp, switch), +power(Lamp, on)</effects>
    </ability>
  </Action>
  <Planning><goal name="see_well" when="power(L, off)" achieve="power(L, on)"/></Planning>
</agent>)xml";

/// Says hello as soon as it has a mind.
constexpr const char* visitor_xml = R"xml(<agent name="visitor" at="0, -5">
  <Planning><goal name="greet" perform="say(hello)"/></Planning>
</agent>)xml";

/// Writes yard.xml, with ann.xml and visitor.xml beside it. Ann needs about 35 ticks to light the
/// lamp, Bob wanders for ever, and the statue is an empty shell.
inline void write_yard(Cluster& cluster) {
  cluster.write("ann.xml", keeper_xml);
  cluster.write("visitor.xml", visitor_xml);
  cluster.write("yard.xml", R"xml(<scenario name="yard">
  <world>
    <dimension x="30" y="5" z="30"/>
    <scene>
      <item name="lamp" class="lamp" translation="6, 0, 0">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
      </item>
    </scene>
  </world>
  <agent name="ann" src="ann.xml" at="0, 0"/>
  <agent name="bob" at="-8, 8">
    <Planning><goal name="roam" perform="wander" repeat="true"/></Planning>
  </agent>
  <agent name="statue" mind="none" at="-5, -5"/>
</scenario>)xml");
}

inline std::string house() { return source_folder() / "scenarios/house"; }

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// What `troupe run --lockstep --json` prints.
inline Json run_to_end(const Words& arguments, Cluster& cluster) {
  return Json::parse(cluster.command(Words{"run", "--lockstep", "--json"} + arguments));
}

/// The trace of a run with `--json`, once it has ended well.
inline std::string trace_of(Program& launcher) {
  const Finished finished = launcher.wait();
  EXPECT_EQ(finished.status, 0) << finished;
  return finished.json().at("trace");
}

/// The node of an agent's mind, as a status has it; empty for a shell.
inline std::string node_of(const Json& status, const std::string& agent) {
  for (const Json& each : status.at("agents")) {
    if (each.at("name") == agent) return each.at("node");
  }
  return "(no such agent)";
}

/// The processes of a status; only those of `node`, if one is named.
inline std::vector<pid_t> pids_of(const Json& status, const std::string& node = {}) {
  std::vector<pid_t> pids;
  for (const Json& each : status.at("processes")) {
    if (node.empty() || each.at("node") == node) pids.push_back(each.at("pid"));
  }
  return pids;
}

inline void await_end_of(const std::vector<pid_t>& pids, Cluster& cluster) {
  cluster.await("processes to end",
                [&] { return std::none_of(pids.begin(), pids.end(), is_alive); });
}

inline Json await_state(Cluster& cluster, const std::string& state) {
  return cluster.await_status(state, [&](const Json& now) { return now.at("state") == state; });
}

/// Waits until exactly so many nodes are ready for laps.
inline Json await_nodes(Cluster& cluster, int count) {
  return cluster.await_status(std::to_string(count) + " nodes", [&](const Json& now) {
    const Json& nodes = now.at("nodes");
    return count == std::count_if(nodes.begin(), nodes.end(), [](const Json& node) {
             return node.at("state") == "ready" || node.at("state") == "late";
           });
  });
}

/// Whether a command ended with this status, and had `text` on standard error.
inline ::testing::AssertionResult ends_with(const Finished& finished, int status,
                                            const std::string& text) {
  if (finished.status == status && finished.err.find(text) != std::string::npos) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << finished;
}

}  // namespace troupe::testing
