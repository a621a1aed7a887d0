#include "base/source.h"

#include <gtest/gtest.h>

namespace troupe {
namespace {

using namespace std::string_literals;

TEST(Source, ReadsEveryWayOfSavingAsTheSameText) {
  for (const std::string& bytes :
       {"é\nb"s, "\xEF\xBB\xBFé\r\nb"s, "\xE9\rb"s, "\xFF\xFE\xE9\0\r\0\n\0b\0"s,
        "\xFE\xFF\0\xE9\0\n\0b"s, "\xE9\0\n\0b\0"s}) {
    EXPECT_EQ(Source("f", bytes).text(), "é\nb");
  }
}

TEST(Source, OneStrayByteLeavesTheRestOfUtf8Alone) {
  EXPECT_EQ(Source("f", "été \xE0").text(), "été à");
  EXPECT_EQ(Source("f", "\xAB \xE9t\xC9\xBB").text(), "« étÉ»");
}

TEST(Source, CountsColumnsInCharacters) {
  const Source source("ann.xml", "first\nçé powr\n");
  EXPECT_EQ(source.diagnose(Severity::warning, source.text().find("powr"), "unknown", 4).text(),
            "ann.xml:2:4: warning: unknown\nçé powr\n   ^~~~");
}

TEST(Diagnostic, SuggestsOnlyCloseWords) {
  const std::vector<std::string> words{"power", "colour"};
  EXPECT_EQ(did_you_mean("pwoer", words), "; did you mean power?");
  EXPECT_EQ(did_you_mean("weight", words), "");
}

}  // namespace
}  // namespace troupe
