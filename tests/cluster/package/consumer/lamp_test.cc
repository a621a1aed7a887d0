#include <troupe/cluster.h>

int main(int /*argc*/, char** argv) {
  troupe::testing::Cluster cluster;
  cluster.run({argv[1], "--lockstep", "--paused"});
  const bool lit_before = cluster.holds("power(lamp, on)");
  cluster.command({"step", "20"});
  return !lit_before && cluster.holds("power(lamp, on)") ? 0 : 1;
}
