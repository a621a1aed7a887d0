#include "base/replace_file.h"

#include <gtest/gtest.h>

#include "support/files.h"

namespace troupe {
namespace {

TEST(ReplaceFile, LeavesTheNewBytesAndNoDraft) {
  testing::TemporaryFolder folder;
  for (const Outlasts outlasts : {Outlasts::crash, Outlasts::power_cut}) {
    const auto file = folder.write("run", "old and long");
    EXPECT_EQ(replace_file(file, "new", outlasts), "");
    EXPECT_EQ(testing::read_file(file), "new");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "run.new"));
  }
}

TEST(ReplaceFile, AFailureIsNamedAndLeavesWhatWasThere) {
  testing::TemporaryFolder folder;
  const auto inner = folder.write("taken/file", "old");
  const std::string taken = inner.parent_path();
  EXPECT_EQ(replace_file(taken, "new", Outlasts::power_cut),
            "cannot write " + taken + ": Is a directory");
  EXPECT_EQ(testing::read_file(inner), "old");
  EXPECT_FALSE(std::filesystem::exists(taken + ".new"));
}

}  // namespace
}  // namespace troupe
