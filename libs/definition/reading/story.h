#pragma once

#include <string>
#include <vector>

#include "definition/markup/report.h"

// The text that a storyteller reads: prose with tags such as `<emotion fear 80>`.
namespace troupe::definition {

struct StoryTag {
  enum class Kind { behaviour, scene, illumination, emotion, pause };
  Kind kind = Kind::pause;
  std::string name;   ///< Empty for a pause.
  double amount = 0;  ///< An emotion's level, or a pause's seconds.
  Spot spot;          ///< Of its name.
  size_t words_before = 0;
};

/// Words that are spoken in one breath, and the tags among them. Tags that follow the last words of
/// a paragraph make a sentence with none.
struct Sentence {
  std::string text;
  size_t words = 0;
  std::vector<StoryTag> tags;
};

struct Paragraph {
  Spot spot;
  std::vector<Sentence> sentences;
};

/// Reports each tag that is badly formed, and leaves it out. Whether the teller knows a tag's name
/// is for the caller to check.
[[nodiscard]] std::vector<Paragraph> parse_story(const Source& source, Report& report);

[[nodiscard]] std::string_view word_for(StoryTag::Kind kind);

}  // namespace troupe::definition
