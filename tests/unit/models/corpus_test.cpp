#include <sstream>

#include "base/random.h"
#include "folder.h"
#include "support/files.h"

namespace troupe::models {
namespace {

using namespace samples;

Folder corpus() {
  Folder folder;
  for (const auto& entry :
       std::filesystem::directory_iterator(testing::shared_folder() / "corpus/models")) {
    if (entry.is_regular_file()) folder.files[entry.path().filename()] = testing::read_file(entry);
  }
  return folder;
}

TEST(ModelCorpus, BoundsMatchThoseOfAnotherReader) {
  SKIP_WITHOUT_SHARED();
  Folder folder = corpus();
  std::istringstream table(folder.files.at("expected.tsv"));
  std::string rest;
  std::string name;
  Vec3 low;
  Vec3 high;
  int rows = 0;
  while (std::getline(table, rest) &&
         table >> name >> low.x >> low.y >> low.z >> high.x >> high.y >> high.z) {
    SCOPED_TRACE(name);
    const Reading reading = folder.read(name);
    ASSERT_TRUE(reading.model) << messages_of(reading);
    expect_sound(reading);
    const Vec3 size = high - low;
    expect_bounds(*reading.model, low, high, 0.02 * std::max({size.x, size.y, size.z}));
    ++rows;
  }
  EXPECT_GE(rows, 17);
}

TEST(ModelCorpus, DamagedFilesGiveASoundModelOrAnError) {
  SKIP_WITHOUT_SHARED();
  Folder folder = corpus();
  const std::array<std::string, 8> words{"-1", "0", "99999", "1e12", "-", "\"", " ", ""};
  Random random{1};
  for (auto& [name, content] : folder.files) {
    if (name.ends_with(".bin") || name.ends_with(".md")) continue;
    const std::string whole = content;
    for (int round = 0; round < 100; ++round) {
      SCOPED_TRACE(name + ", round " + std::to_string(round));
      const size_t digit = whole.find_first_of("0123456789", random.below(whole.size()));
      content.replace(std::min(digit, whole.size()), 1, words[random.below(words.size())]);
      expect_sound(folder.read(name));
      content = whole;
    }
  }
}

}  // namespace
}  // namespace troupe::models
