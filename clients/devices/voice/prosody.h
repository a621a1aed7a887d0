#pragma once

#include <string>
#include <string_view>

#include "troupe/scene.pb.h"

namespace troupe::devices {

/// How something is said. Each is a factor, 1 for the speaker's own way.
struct Prosody {
  double pitch = 1;
  double rate = 1;
  double volume = 1;
  double range = 1;  ///< How far the pitch swings.
};

/// The voice of the agent with this name. The world always lists one for everybody else.
[[nodiscard]] const v1::Devices::Voice& voice_of(const v1::Devices& devices,
                                                 const std::string& agent);
/// The voice as the speaker's feelings inflect it.
[[nodiscard]] Prosody prosody_of(const v1::Devices::Voice& voice, const v1::Activity& speaker);

/// What to read out for a `say`: a text as it is, and a term such as `found(old_key)` as its words.
[[nodiscard]] std::string words_of(const v1::Occurrence& speech);
/// SSML for eSpeak NG. Nothing in `words` is taken for markup, phonemes or a command.
[[nodiscard]] std::string ssml_of(std::string_view words, const Prosody& prosody);

}  // namespace troupe::devices
