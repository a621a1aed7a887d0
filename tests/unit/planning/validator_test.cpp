#include "examples.h"

namespace troupe::planning::examples {
namespace {

TEST(PlanValidator, RejectsEveryFlawInAFlatPlan) {
  const std::string plan =
      "(refuel)\n(load depot)\n(drive depot ayr)\n(load ayr)\n(drive ayr bath)\n"
      "(drop box bath)\n(drop card bath)\n; cost = 6.75\n";
  EXPECT_EQ(validator::validate(courier_domain, courier_problem, plan), 6.75);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"(refuel)", ""},
           {"(load ayr)", ""},
           {"(drop card bath)\n; cost = 6.75", "; cost = 5.75"},
           {"(load depot)", "(load box)"},
           {"(load depot)", "(load)"},
           {"6.75", "6"}}) {
    EXPECT_ANY_THROW(validator::validate(courier_domain, courier_problem, replaced(plan, from, to)))
        << from;
  }
}

TEST(PlanValidator, RejectsEveryFlawInADecomposition) {
  const std::string plan =
      "==>\n0 wash\n1 begin soup\n2 begin pie\n3 serve soup\n4 serve pie\nroot 5 6\n"
      "5 cook soup -> cook-fresh 7 3\n6 cook pie -> cook-fresh 8 4\n"
      "7 prepare soup -> from-scratch 0 1\n8 prepare pie -> reheat 2\n<==\n";
  EXPECT_EQ(validator::validate(kitchen_domain, kitchen_problem, plan), 5);
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"0 wash\n1 begin soup", "1 begin soup\n0 wash"},
           {"root", "9 wash\nroot"},
           {"root 5 6", "root 5"},
           {"reheat", "from-scratch"},
           {"7 3\n6 cook pie -> cook-fresh 8 4", "7 4\n6 cook pie -> cook-fresh 8 3"}}) {
    EXPECT_ANY_THROW(validator::validate(kitchen_domain, kitchen_problem, replaced(plan, from, to)))
        << from;
  }
  const std::string all_fresh = replaced(kitchen_problem, "(stale pie)", "");
  EXPECT_ANY_THROW(validator::validate(kitchen_domain, all_fresh, plan));
}

}  // namespace
}  // namespace troupe::planning::examples
