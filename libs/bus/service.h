#pragma once

#include <string>
#include <string_view>

#include "troupe/mind.pb.h"

namespace troupe::bus {

/// One part of a mind, for all the agents of a node: a deterministic state machine with no sockets,
/// threads or clock in it.
class Service {
 public:
  virtual ~Service() = default;

  /// Does this service's work at `stage`. `added` starts empty and takes only what is new.
  virtual void step(v1::Lap::Stage stage, const v1::Lap& lap, v1::Lap& added) = 0;

  /// If not, a lap without questions may lack the notes of `carried` and `settled`.
  [[nodiscard]] virtual bool reads_notes() const { return true; }

  /// The whole state, between two laps.
  [[nodiscard]] virtual std::string snapshot() = 0;
  /// Takes on a snapshot, in a service that has done nothing yet. Throws if it cannot be read.
  virtual void restore(std::string_view snapshot) = 0;
};

enum class Part { knowledge_base, reasoning, planner_scheduler, reactive_planner, emotion };

/// Runs `service` as a process of a node, and returns its exit status.
int serve(Service& service, Part part, int argc, char** argv);

template <typename ServiceType>
int serve(int argc, char** argv) {
  ServiceType service;
  return serve(service, ServiceType::part, argc, argv);
}

}  // namespace troupe::bus
