#include <sstream>

#include "examples.h"
#include "support/files.h"

namespace troupe::planning::examples {
namespace {

using troupe::testing::read_file;
using troupe::testing::shared_folder;

struct Row {
  std::string name;
  std::string domain;
  std::string problem;
  double cost = 0;
};

std::vector<Row> rows_of(const std::string& table) {
  const std::filesystem::path file = shared_folder() / "corpus" / table;
  std::istringstream lines(read_file(file));
  std::vector<Row> rows;
  std::string line;
  for (std::getline(lines, line); std::getline(lines, line);) {
    Row& row = rows.emplace_back();
    std::istringstream(line) >> row.domain >> row.name >> row.cost;
    row.domain = read_file(file.parent_path() / row.domain);
    row.problem = read_file(file.parent_path() / row.name);
  }
  EXPECT_FALSE(rows.empty());
  return rows;
}

TEST(PlanningCorpus, OptimalCostsAreThePublishedOnes) {
  SKIP_WITHOUT_SHARED();
  for (const Row& row : rows_of("pddl/expected.tsv")) {
    SCOPED_TRACE(row.name);
    EXPECT_EQ(validated_cost(row.domain, row.problem), row.cost);
  }
}

TEST(PlanningCorpus, SatisficingCostsAreWithinAFifthOfThePeersOverall) {
  SKIP_WITHOUT_SHARED();
  double own = 0;
  double peer = 0;
  for (const Row& row : rows_of("pddl/satisficing.tsv")) {
    SCOPED_TRACE(row.name);
    own += validated_cost(row.domain, row.problem, {});
    peer += row.cost;
  }
  EXPECT_LE(own, 1.2 * peer);
}

TEST(PlanningCorpus, HierarchicalPlansHaveValidDecompositions) {
  SKIP_WITHOUT_SHARED();
  for (const Row& row : rows_of("hddl/problems.tsv")) {
    SCOPED_TRACE(row.name);
    EXPECT_GT(validated_cost(row.domain, row.problem, {}), 0);
  }
}

TEST(PlanningCorpus, NumericProblemsAreSolvedInBothModes) {
  SKIP_WITHOUT_SHARED();
  int solved = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(shared_folder() / "corpus/numeric")) {
    if (entry.path().extension() != ".pddl" || entry.path().stem() == "domain") continue;
    SCOPED_TRACE(entry.path());
    const std::string domain = read_file(entry.path().parent_path() / "domain.pddl");
    const std::string problem = read_file(entry.path());
    EXPECT_LE(validated_cost(domain, problem), validated_cost(domain, problem, {}));
    ++solved;
  }
  EXPECT_GE(solved, 4);
}

}  // namespace
}  // namespace troupe::planning::examples
