// The commands that look into and change a running cluster, and those that start its parts.
#include <csignal>

#include "cluster/yard.h"

namespace troupe::testing {
namespace {

std::string replaced(std::string text, const std::string& part, const std::string& by) {
  return text.replace(text.find(part), part.size(), by);
}

/// Ann, who now also rejoices in the light.
std::string edited_keeper() {
  return replaced(
      keeper_xml, "</Planning>",
      R"xml(<goal name="cheer" when="power(_, on)" perform="say(hurrah)"/></Planning>)xml");
}

/// `url` is what follows "http://127.0.0.1:" in the address of the metrics.
std::string http_get(const std::string& url, const std::string& path) {
  const char* script =
      R"(exec 3<>/dev/tcp/127.0.0.1/$0; printf 'GET %s HTTP/1.0\r\n\r\n' $1 >&3; cat <&3)";
  return Program({"bash", "-c", script, url.substr(0, url.find('/')), path}).wait().out;
}

/// The yard in lockstep, paused after tick 0.
class Yard : public ::testing::Test {
 protected:
  Program& open(const Words& flags = {}) {
    write_yard(cluster);
    return cluster.run(Words{"yard.xml", "--lockstep", "--paused"} + flags);
  }
  void step(int ticks) { cluster.command({"step", std::to_string(ticks)}); }

  Cluster cluster;
};

TEST_F(Yard, AskWhyAndDoWorkWhilePaused) {
  open();
  EXPECT_EQ(cluster.command({"step", "10"}), "paused at tick 10\n");
  EXPECT_EQ(cluster.command({"ask", "power(lamp, P)"}), "P = off\n");
  EXPECT_EQ(cluster.command({"ask", "ann", "intends(Goal)"}), "Goal = see_well\n");
  EXPECT_THAT(cluster.command({"why", "ann"}), HasSubstr("see_well"));
  EXPECT_THAT(cluster.command({"ps"}), HasSubstr("paused in lockstep at 1.0s (tick 10), 3 agents"));

  cluster.command({"do", "set(lamp, power, on), inform(bob, rumour(1))"});
  step(1);
  EXPECT_TRUE(cluster.holds("achieved(see_well)", "ann"));
  EXPECT_TRUE(cluster.holds("rumour(1)", "bob"));
}

TEST_F(Yard, MistakesAreRefusedAndTheRunGoesOn) {
  Program& launcher = open();
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"ask", "anne", "true"}, "did you mean ann"},
      {{"ask", "ann", "sees("}, "expected a term"},
      {{"ask", "statue", "true"}, "empty shell"},
      {{"do", "set(lamp, power, dim)"}, "dim"},
      {{"attach", "ann.xml"}, "has a mind already"},
      {{"attach", "visitor.xml", "--node", "far"}, "no node called far"},
      {{"detach", "statue"}, "empty shell"},
      {{"move", "ann", "far"}, "no node called far"},
      {{"reload", "absent.xml"}, "absent.xml"}};
  for (const auto& [command, message] : mistakes) {
    EXPECT_TRUE(ends_with(cluster.troupe(command), 2, message));
  }
  step(50);
  cluster.command({"stop"});
  EXPECT_THAT(launcher.wait().out, HasSubstr("ann achieves see_well"));
}

TEST_F(Yard, AnAttachedAgentActsWithinTenTicks) {
  open();
  step(5);
  cluster.command({"attach", "visitor.xml"});
  step(10);
  EXPECT_TRUE(cluster.holds("did(say(hello))", "visitor"));
  EXPECT_TRUE(cluster.holds("hears(visitor, hello)", "ann"));
}

TEST_F(Yard, AShellStandsUntilItHasAMindAndAgainAfter) {
  open();
  step(5);
  EXPECT_EQ(node_of(cluster.status(), "statue"), "");
  cluster.command({"attach", "ann.xml", "--as", "statue"});
  EXPECT_TRUE(cluster.holds("at(statue, -5.0, _, -5.0)"));
  step(10);
  EXPECT_FALSE(cluster.holds("at(statue, -5.0, _, -5.0)"));

  cluster.command({"detach", "statue"});
  EXPECT_EQ(node_of(cluster.status(), "statue"), "");
  const std::string place = cluster.command({"ask", "at(statue, X, _, Z)"});
  step(10);
  EXPECT_EQ(cluster.command({"ask", "at(statue, X, _, Z)"}), place);
}

TEST_F(Yard, AnOwnNodeComesAndGoesWithItsAgent) {
  open();
  cluster.command({"attach", "visitor.xml", "--own-node"});
  step(10);
  EXPECT_TRUE(cluster.holds("did(say(hello))", "visitor"));
  const Json status = cluster.status();
  const std::vector<pid_t> own = pids_of(status, node_of(status, "visitor"));
  EXPECT_NE(node_of(status, "visitor"), node_of(status, "ann"));
  EXPECT_EQ(own.size(), 6);

  cluster.command({"detach", "visitor"});
  await_end_of(own, cluster);
  step(1);
  EXPECT_EQ(cluster.status().at("nodes").size(), 1);
  EXPECT_TRUE(cluster.holds("class(visitor, agent)"));
}

TEST_F(Yard, AnOwnNodeEndsWhenItsAgentIsRemoved) {
  open();
  cluster.command({"attach", "visitor.xml", "--own-node"});
  step(1);
  const std::vector<pid_t> own = pids_of(cluster.status(), "own-visitor");
  EXPECT_THAT(own, Not(::testing::IsEmpty()));
  cluster.command({"do", "remove(visitor)"});
  step(1);
  await_end_of(own, cluster);
}

TEST_F(Yard, AMindCanLeaveBeforeItsFirstTick) {
  open({"--nodes", "2"});
  cluster.command({"attach", "ann.xml", "--as", "statue"});
  EXPECT_TRUE(ends_with(cluster.troupe({"ask", "statue", "me(X)"}), 2, "with the next tick"));
  cluster.command({"detach", "statue"});
  EXPECT_EQ(node_of(cluster.status(), "statue"), "");

  cluster.command({"attach", "visitor.xml", "--own-node"});
  cluster.command({"move", "visitor", "node-2"});
  step(10);
  EXPECT_EQ(node_of(cluster.status(), "visitor"), "node-2");
  EXPECT_TRUE(cluster.holds("did(say(hello))", "visitor"));
  await_nodes(cluster, 2);
}

TEST_F(Yard, MovesAndDetachmentsAreNarrated) {
  Program& launcher = open({"--nodes", "2"});
  step(1);
  cluster.command({"move", "ann", "node-2"});
  EXPECT_EQ(launcher.await_line("At tick 1: moved "), "ann to node node-2 on local");
  cluster.command({"detach", "bob"});
  EXPECT_EQ(launcher.await_line("At tick 1: detached bob"), "; its body stays as a shell");

  // A mind that has yet to arrive leaves by another way.
  cluster.command({"attach", "visitor.xml"});
  cluster.command({"detach", "visitor"});
  EXPECT_EQ(launcher.await_line("At tick 1: detached visitor"), "; its body stays as a shell");
}

TEST_F(Yard, AQuestionWaitsForAMindThatWasJustAttached) {
  write_yard(cluster);
  cluster.run({"yard.xml", "--speed", "0.1"});
  cluster.command({"attach", "visitor.xml"});
  EXPECT_TRUE(cluster.holds("me(visitor)", "visitor"));
}

TEST(Move, MindsArriveIntactSoTheTraceIsUnchanged) {
  Cluster cluster;
  const Words run{house(), "--ticks", "500", "--nodes", "2"};
  const std::string undisturbed = run_to_end(run, cluster).at("trace");
  Program& launcher = cluster.run(run + Words{"--lockstep", "--paused", "--json"});
  for (const char* node : {"node-2", "node-1", "node-2"}) {
    for (const char* agent : {"ada", "ben", "cleo"}) {
      cluster.command({"step", "37"});
      cluster.command({"move", agent, node});
    }
    EXPECT_EQ(node_of(cluster.status(), "cleo"), node);
  }
  cluster.command({"resume"});
  EXPECT_EQ(trace_of(launcher), undisturbed);
}

TEST_F(Yard, AShellKeepsItsAttachedMindThroughAReload) {
  open();
  cluster.command({"attach", "ann.xml", "--as", "statue"});
  step(1);
  cluster.command({"reload"});
  step(1);
  EXPECT_TRUE(cluster.holds("ability(light(_))", "statue"));
}

TEST_F(Yard, AReloadReachesAgentsAttachedUnderOtherNames) {
  open();
  cluster.command({"attach", "visitor.xml", "--as", "guest"});
  step(5);
  cluster.write("visitor.xml",
                replaced(visitor_xml, "</Planning>",
                         R"xml(<goal name="part" perform="say(bye)"/></Planning>)xml"));
  EXPECT_EQ(cluster.command({"reload", "visitor.xml"}), "reloaded 1 agent\n");
  step(10);
  EXPECT_TRUE(cluster.holds("did(say(bye))", "guest"));
  EXPECT_FALSE(cluster.holds("class(visitor, _)"));
}

TEST_F(Yard, AReloadKeepsBeliefsGaugesAndItemState) {
  open();
  cluster.command({"do", "inform(ann, secret(7)), feel(ann, joy, 30)"});
  step(50);
  cluster.write("ann.xml", edited_keeper());
  cluster.command({"reload", "ann.xml"});
  step(15);
  EXPECT_TRUE(cluster.holds("achieved(cheer), secret(7), joy(J), J =:= 30", "ann"));

  cluster.write("yard.xml", replaced(read_file(cluster.folder() / "yard.xml"), "</scene>",
                                     R"(<item name="bench" translation="2, 0, 9"/></scene>)"));
  cluster.command({"reload"});
  cluster.command({"reload"});
  step(1);
  EXPECT_TRUE(cluster.holds("sees(bench), secret(7), count(did(light(_)), 1)", "ann"));
  EXPECT_TRUE(cluster.holds("power(lamp, on)"));
}

TEST_F(Yard, ABadEditIsRefusedAndTheOldDefinitionRunsOn) {
  open();
  cluster.write("ann.xml", replaced(keeper_xml, "walk_to(Lamp)", "walk_to(Lamp"));
  EXPECT_TRUE(ends_with(cluster.troupe({"reload", "ann.xml"}), 2, "ann.xml:6:"));
  EXPECT_TRUE(ends_with(cluster.troupe({"reload"}), 2, "ann.xml:6:"));
  step(50);
  EXPECT_TRUE(cluster.holds("power(lamp, on)"));
}

TEST_F(Yard, WatchReloadsOnSave) {
  Program& launcher = open({"--watch"});
  cluster.write("ann.xml", "<agent");
  launcher.await_line("The edit is refused");
  cluster.write("ann.xml", edited_keeper());
  launcher.await_line("eloaded the world");
  step(60);
  EXPECT_TRUE(cluster.holds("achieved(cheer)", "ann"));
}

TEST_F(Yard, MetricsTellOfEachServiceLatenessQueuesAndRestarts) {
  const std::string url = open({"--metrics", "127.0.0.1:0"}).await_line("http://127.0.0.1:");
  step(10);
  const std::string metrics = http_get(url, "/metrics");
  for (const char* sample :
       {"\ntroupe_tick 10\n", "\ntroupe_late_ticks_total 0\n", "\ntroupe_queued_requests 0\n",
        R"(troupe_node_queued_ticks{viewer="local",node="node-1"} 0)",
        R"(troupe_node_restarts_total{viewer="local",node="node-1"} 0)",
        R"(troupe_service_seconds_total{viewer="local",node="node-1",service="reasoning")",
        R"(service="emotion",stage="feel"} 11)"}) {
    EXPECT_THAT(metrics, HasSubstr(sample));
  }
  EXPECT_THAT(http_get(url, "/healthz"), HasSubstr("200 OK"));
}

TEST_F(Yard, AWaitingRequestIsDroppedWhenItsClientGoes) {
  const std::string url = open({"--metrics", "127.0.0.1:0"}).await_line("http://127.0.0.1:");
  const auto await_queued = [&](int count) {
    const std::string sample = "\ntroupe_queued_requests " + std::to_string(count) + "\n";
    cluster.await(sample,
                  [&] { return http_get(url, "/metrics").find(sample) != std::string::npos; });
  };
  step(1);
  const pid_t emotion = cluster.pid_of("troupe-emotion");
  kill(emotion, SIGSTOP);
  Program& stepping = cluster.start({"step"});
  await_queued(1);
  Program& attaching = cluster.start({"attach", "visitor.xml"});
  await_queued(2);
  attaching.signal(SIGKILL);
  await_queued(1);

  kill(emotion, SIGCONT);
  EXPECT_EQ(stepping.wait().status, 0);
  step(1);
  EXPECT_FALSE(cluster.holds("class(visitor, _)"));
}

TEST(Parts, StartInAnyOrder) {
  Cluster alone;
  write_yard(alone);
  const std::string expected = run_to_end({"yard.xml", "--ticks", "50"}, alone).at("trace");
  std::vector<std::string> order{"node", "viewer", "world"};
  do {
    Cluster cluster;
    write_yard(cluster);
    Program* world = nullptr;
    for (const std::string& part : order) {
      if (part == "world") {
        world = &cluster.start({"world", "yard.xml", "--lockstep", "--ticks", "50", "--json"});
        cluster.endpoint();
      } else {
        cluster.start({part}).await_line(" ");
      }
    }
    EXPECT_EQ(trace_of(*world), expected) << ::testing::PrintToString(order);
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Parts, AViewerAndItsNodesServeTheNextWorldAfresh) {
  Cluster cluster;
  write_yard(cluster);
  cluster.start({"viewer", "--nodes", "1"});
  const Words world{"world", "yard.xml", "--lockstep", "--json", "--checkpoint-every", "5"};
  trace_of(cluster.start(world + Words{"--ticks", "30", "--seed", "1"}));
  const Words second{"--ticks", "20", "--seed", "2"};
  const std::string trace = trace_of(cluster.start(world + second));
  EXPECT_EQ(trace, run_to_end(Words{"yard.xml"} + second, cluster).at("trace"));
}

TEST(Parts, AWorldThatAwaitsANodeRefusesRequestsAndDoesNotDoThemLater) {
  Cluster cluster;
  write_yard(cluster);
  cluster.start({"world", "yard.xml", "--lockstep", "--paused"});
  await_state(cluster, "starting");
  for (const Words& command : {Words{"ask", "true"}, Words{"attach", "visitor.xml"}}) {
    EXPECT_TRUE(ends_with(cluster.troupe(command), 3, "waiting for 1 of 1 node to join"));
  }
  cluster.start({"viewer", "--nodes", "1"});
  await_state(cluster, "paused");
  cluster.command({"step"});
  EXPECT_FALSE(cluster.holds("class(visitor, _)"));
}

TEST(Parts, AnEditThatIsSavedBeforeTheFirstNodeJoinsIsTakenOn) {
  Cluster cluster;
  write_yard(cluster);
  Program& world = cluster.start({"world", "yard.xml", "--lockstep", "--paused", "--watch"});
  world.await_line("Waiting for ");
  cluster.write("ann.xml", edited_keeper());
  cluster.start({"viewer", "--nodes", "1"});
  EXPECT_EQ(world.await_line("reloaded the world and "), "3 agents");
}

TEST(Parts, AWorldSaysWhomItWaitsFor) {
  Cluster cluster;
  write_yard(cluster);
  Program& world = cluster.start({"world", "yard.xml", "--wait-for-nodes", "2", "--state", "kept"});
  EXPECT_EQ(world.await_line("Waiting for "), "2 of 2 nodes to join");
  EXPECT_EQ(world.interrupt().status, 0);
}

}  // namespace
}  // namespace troupe::testing
