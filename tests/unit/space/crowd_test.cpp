#include "space/crowd.h"

#include <gtest/gtest.h>

#include <deque>

#include "scenery.h"

namespace troupe::space {
namespace {

using namespace scenery;

/// Drives a crowd as a world does, and watches how close its bodies get.
class Crowds : public ::testing::Test {
 protected:
  void add(Vec3 from, std::optional<Vec3> to = {}) {
    paths.push_back(to ? space.find_path({}, from, *to).value() : Path{});
    bodies.push_back({.position = from, .path = &paths.back()});
  }

  void tick(double seconds) {
    for (Body& body : bodies) {
      if (!space.follow({}, body.position, *body.path)) {
        *body.path = space.find_path({}, body.position, body.path->back()).value();
      }
    }
    const std::vector<Body> before = bodies;
    crowd.step(space, bodies, seconds);
    for (size_t i = 0; i < bodies.size(); ++i) {
      if (!space.is_free({}, before[i].position)) continue;
      EXPECT_TRUE(space.is_free({}, bodies[i].position));
      EXPECT_LE(ground_distance(before[i].position, bodies[i].position), 2 * seconds + 1e-6);
    }
    if (bodies.size() <= 50) closest = std::min(closest, least_distance());
  }

  /// The seconds until all have arrived, or infinity.
  double walk(double limit, double seconds = 0.1) {
    for (int ticks = 1; ticks * seconds < limit; ++ticks) {
      tick(seconds);
      if (std::all_of(paths.begin(), paths.end(), [](const Path& p) { return p.empty(); })) {
        return ticks * seconds;
      }
    }
    return infinity;
  }

  [[nodiscard]] double least_distance() const {
    double least = infinity;
    for (size_t i = 0; i < bodies.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        least = std::min(least, ground_distance(bodies[i].position, bodies[j].position));
      }
    }
    return least;
  }

  void build_doorway(double width, double depth) {
    space.add(1, block(-depth / 2, -60, depth / 2, -width / 2), wall);
    space.add(2, block(-depth / 2, width / 2, depth / 2, 60), wall);
  }

  Space space{120, 120};
  Crowd crowd;
  std::deque<Path> paths;
  std::vector<Body> bodies;
  double closest = infinity;
};

TEST_F(Crowds, OneAloneKeepsFullSpeedRoundCorners) {
  space.add(1, block(0, -3, 0.1, 3), wall);
  add({-3, 0, 0}, Vec3{3, 0, 0});
  const double expected = length_of({-3, 0, 0}, paths[0]) / 1.5;
  EXPECT_NEAR(walk(20), expected, 0.11);
  EXPECT_EQ(bodies[0].position, (Vec3{3, 0, 0}));
}

TEST_F(Crowds, TwoPassHeadOnWithoutTouching) {
  add({-6, 0, 0}, Vec3{6, 0, 0});
  add({6, 0, 0}, Vec3{-6, 0, 0});
  EXPECT_LT(walk(20), 8.8);
  EXPECT_GE(closest, 0.5999);
}

TEST_F(Crowds, OneWhoStandsIsWalkedRoundAndNotPushed) {
  add({});
  add({-6, 0, 0}, Vec3{6, 0, 0});
  EXPECT_LT(walk(20), 8.8);
  EXPECT_GE(closest, 0.5999);
  EXPECT_EQ(bodies[0].position, Vec3{});
}

TEST_F(Crowds, ARingSwapsSidesThroughItsMiddle) {
  for (int i = 0; i < 24; ++i) {
    const Vec3 from{8 * std::cos(i * 0.2618), 0, 8 * std::sin(i * 0.2618)};
    add(from, from * -1);
  }
  EXPECT_LT(walk(60), 35) << "perfect symmetry locks the ring until some squeeze through";
}

TEST_F(Crowds, TwoGetPastEachOtherInAnyDoorway) {
  for (const double seconds : {0.02, 0.1, 0.5}) {
    for (const double width : {0.7, 0.9, 1.1, 1.4}) {
      for (const double depth : {0.2, 6.0}) {
        build_doorway(width, depth);
        bodies.clear();
        paths.clear();
        add({-5, 0, 0}, Vec3{5, 0, 0});
        add({5, 0, 0}, Vec3{-5, 0, 0});
        EXPECT_LT(walk(40, seconds), 14) << width << " by " << depth << " at " << seconds;
      }
    }
  }
}

TEST_F(Crowds, OneWhoStandsInADoorwayIsSqueezedPast) {
  build_doorway(0.9, 0.2);
  add({});
  add({-3, 0, 1}, Vec3{3, 0, 1});
  EXPECT_LT(walk(40), 12);
  EXPECT_EQ(bodies[0].position, Vec3{});
}

TEST_F(Crowds, TwoStreamsShareOneDoor) {
  build_doorway(1.2, 0.2);
  for (int i = 0; i < 40; ++i) {
    const Vec3 from{(i % 2 == 0 ? 1 : -1) * (4.0 + i % 5), 0, i * 0.4 - 8};
    add(from, Vec3{-from.x, 0, from.z});
  }
  EXPECT_LT(walk(200), 70);
}

TEST_F(Crowds, FiveHundredLeaveAHallByTwoDoors) {
  Handle handle = 0;
  for (const double side : {-15.0, 14.8}) {
    space.add(++handle, block(-15, side, 15, side + 0.2), wall);
    space.add(++handle, block(side, -15, side + 0.2, -0.6), wall);
    space.add(++handle, block(side, 0.6, side + 0.2, 15), wall);
  }
  for (int i = 0; i < 500; ++i) {
    const int row = i / 25;
    const Vec3 from{i % 25 - 12.0, 0, row - 10.0};
    add(from, Vec3{from.x * 1.5 + (from.x < 0 ? -30 : 30), 0, from.z * 1.5});
  }
  walk(30);
  EXPECT_GE(least_distance(), 0.3) << "they queue, and do not walk through each other";
  EXPECT_LT(walk(400), 200);
}

TEST_F(Crowds, OverlapsAreEasedApart) {
  space.add(1, block(4, -1, 6, 1), wall);
  add({5.2, 0, 0});
  for (int i = 0; i < 20; ++i) add({});
  for (int i = 0; i < 100; ++i) tick(0.1);
  EXPECT_GE(least_distance(), 0.59);
  EXPECT_NEAR(bodies[0].position.x, 6.3, 0.01);
}

TEST_F(Crowds, ManyArriveAtOneSpot) {
  for (int i = 0; i < 12; ++i) add({i - 6.0, 0, 5}, Vec3{});
  EXPECT_LT(walk(100), 40);
  for (int i = 0; i < 150; ++i) tick(0.1);
  EXPECT_GE(least_distance(), 0.59);
}

}  // namespace
}  // namespace troupe::space
