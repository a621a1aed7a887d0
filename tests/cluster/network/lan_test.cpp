// Several hosts, and bad lines between them.
#include "lan.h"

#include "cluster/yard.h"
#include "relay.h"

namespace troupe::testing {
namespace {

#define SKIP_WITHOUT_NAMESPACES() \
  if (!Lan::possible()) GTEST_SKIP() << "needs root, to make network namespaces"

/// Gives a host nothing but one key file.
std::string copy_key(Cluster& from, const std::string& name, Cluster& to) {
  return to.write(name + ".key", read_file(from.folder() / "keys" / (name + ".key")));
}

/// The TCP and UDP sockets that listen on a host, one on each line.
std::string listeners_on(Cluster& host) {
  const Finished listed =
      host.start_other({"ss", "--no-header", "--numeric", "--listening", "--tcp", "--udp"}).wait();
  EXPECT_EQ(listed.status, 0) << listed;
  return listed.out;
}

TEST(Lan, ThreeHostsRunTheHouseOverCurveWithTheTraceOfOneMachine) {
  SKIP_WITHOUT_NAMESPACES();
  Lan lan;
  Cluster& first = lan.add_host();
  Cluster& second = lan.add_host();
  Cluster& third = lan.add_host();
  const Words run{house(), "--ticks", "600"};
  first.command({"keygen", "keys", "--agents", "second", "--agents", "third"});

  // One looks for the world by name, before there is one; the other dials it.
  second.start({"node", "--world", "house", "--key", copy_key(first, "second", second)})
      .await_line("Waiting for a world called house");
  third.start({"node", "--world", "10.77.0.1:7460", "--key", copy_key(first, "third", third)});
  Program& world = first.run(run + Words{"--lockstep", "--paused", "--json", "--listen", "*:7460",
                                         "--keys", "keys", "--wait-for-nodes", "3"});
  const Json status = third.status();
  ASSERT_EQ(status.at("nodes").size(), 3);
  for (const Json& node : status.at("nodes")) EXPECT_EQ(node.at("agents"), 1);
  EXPECT_TRUE(ends_with(third.troupe({"resume"}), 2, "needs a key with the right `control`"));
  // A joining host only dials out.
  EXPECT_EQ(listeners_on(second), "");

  first.command({"step", "100"});
  lan.plug(3, false);
  first.command({"resume"});
  world.await_line("Waiting for node");
  lan.plug(3, true);
  const std::string trace = trace_of(world);
  Cluster alone;
  EXPECT_EQ(trace, run_to_end(run, alone).at("trace"));
}

TEST(Lan, NothingListensBeyondLoopbackUnlessToldTo) {
  SKIP_WITHOUT_NAMESPACES();
  Lan lan;
  Cluster& host = lan.add_host();
  Cluster& other = lan.add_host();
  write_yard(host);
  EXPECT_TRUE(ends_with(host.troupe({"run", "yard.xml", "--listen", "*:7460"}), 2, "--insecure"));

  Program& plain = host.run({"yard.xml"});
  EXPECT_EQ(listeners_on(host), "");
  EXPECT_TRUE(ends_with(other.troupe({"ps", "--world", "yard"}), 2, "no world called 'yard'"));
  plain.interrupt();

  host.run({"yard.xml", "--listen", "*:7460", "--insecure"});
  EXPECT_THAT(listeners_on(host), HasSubstr(":7460"));
  other.await("the world to be found by name", [&] {
    return other.troupe({"ask", "--world", "yard", "class(lamp, C)"}).out == "C = lamp\n";
  });
}

/// Each counts to the other, and notes any number that is not the next.
constexpr const char* counting_xml = R"xml(<scenario name="counting">
  <world><dimension x="20" y="5" z="20"/><scene/></world>
  <role name="counter">
    <KnowledgeBase><beliefs>sent(0). received(0).</beliefs></KnowledgeBase>
    <Reactions>
      <reaction name="check" when="message(Id, _, number(N))">
        if(received(N), (-received(N), +received(N + 1)), +disorder(N))
      </reaction>
    </Reactions>
    <Planning>
      <goal name="count" when="sent(N), \+ enough"
            perform="tell(all, number(N)), -sent(N), +sent(N + 1)"/>
    </Planning>
  </role>
  <agent name="far" is="counter" at="0, 0"/>
  <agent name="near" is="counter" at="5, 0"/>
</scenario>)xml";

class Partition : public ::testing::TestWithParam<Relay::Line> {};

TEST_P(Partition, OfFiveSecondsWithDelayLosesDoublesAndReordersNoMessage) {
  Cluster home;
  Cluster away;
  home.write("counting.xml", counting_xml);
  home.command({"keygen", "keys"});
  Program& world = home.start({"run", "counting.xml", "--listen", "127.0.0.1:0", "--keys", "keys",
                               "--wait-for-nodes", "2"});
  Relay relay(std::stoi(world.await_line("listens on 127.0.0.1:")), std::chrono::milliseconds{50});
  away.start({"node", "--name", "away", "--world", relay.address(), "--key",
              copy_key(home, "node", away)});
  ASSERT_EQ(node_of(await_state(home, "running"), "far"), "away-1");
  const auto count = [&](const std::string& agent, const std::string& what) {
    return std::stoi(home.command({"ask", agent, what + "(N)"}).substr(4));
  };

  home.await_holds("received(N), N >= 2", "near");
  relay.set(GetParam());
  const int before = count("near", "sent");
  const uint64_t healed_at = home.status().at("tick").get<uint64_t>() + 50;
  home.await_status("five seconds", [&](const Json& now) { return now.at("tick") >= healed_at; });
  EXPECT_GT(count("near", "sent"), before) << "real time waits for nobody";
  const int heard = count("near", "received");
  relay.set(Relay::Line::whole);
  home.await_holds("received(N), N > " + std::to_string(heard + 1), "near");

  home.command({"do", "inform(far, enough), inform(near, enough)"});
  home.command({"step", "10"});
  EXPECT_EQ(count("far", "received"), count("near", "sent"));
  EXPECT_EQ(count("near", "received"), count("far", "sent"));
  EXPECT_FALSE(home.holds("disorder(_)", "far"));
  EXPECT_FALSE(home.holds("disorder(_)", "near"));
}

INSTANTIATE_TEST_SUITE_P(Line, Partition, ::testing::Values(Relay::Line::stalled, Relay::Line::cut),
                         [](const auto& info) {
                           return info.param == Relay::Line::cut ? "cut" : "stalled";
                         });

}  // namespace
}  // namespace troupe::testing
