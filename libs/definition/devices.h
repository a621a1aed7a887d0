#pragma once

#include "definition/model.h"

// A scenario's <devices>. proto/troupe/devices.proto says what each field means to a device.
namespace troupe::definition {

struct Marker {
  Symbol name;
  uint32_t id = 0;
  double size = 0.08;
  Symbol drives;
  bool flat = true;
  bool anchor = false;
};

struct SpokenCommand {
  std::string words;
  std::string shortcut;
};

struct Inflection {
  Symbol gauge;
  double pitch = 0;
  double rate = 0;
  double volume = 0;
  double range = 0;
};

struct Voice {
  Symbol agent;
  std::string speaker = "en-us";
  double pitch = 1;
  double rate = 1;
  double volume = 1;
  std::vector<Inflection> inflections;
};

struct Devices {
  Vec3 camera_at{0, 12, 12};
  Vec3 camera_target;
  double scale = 25;
  std::vector<Marker> markers;
  std::vector<SpokenCommand> phrases;
  std::vector<Voice> voices;  ///< The last has no agent: it is that of everybody else.
  bool voiced = false;
  std::vector<Rule> rules;  ///< Each has a `signal`.
};

}  // namespace troupe::definition
