#include "planner_scheduler.h"

namespace troupe::deliberation {

void PlannerScheduler::step(v1::Lap::Stage stage, const v1::Lap& lap, v1::Lap& added) {
  cast_.open(stage, lap, added);
  cast_.follow(lap);
  if (!lap.percepts().idle()) {
    report(lap.carried(), true);
    report(lap.settled(), false);
    deliver(lap.conclusions());
    deliver(lap.percepts().events());
    Measures measures;
    for (Agent& agent : cast_.agents()) cast_.state(agent).step(agent, measures);
    measures.report(added);
  }
  cast_.dismiss(lap, added);
}

void PlannerScheduler::report(const v1::Log& log, bool late) {
  for (const v1::Progress& progress : log.progress()) {
    if (Agent* agent = cast_.find(progress.agent())) {
      cast_.state(*agent).hear(*agent, progress, late);
    }
  }
}

template <typename Message>
void PlannerScheduler::deliver(const google::protobuf::RepeatedPtrField<Message>& messages) {
  for (const Message& message : messages) {
    if (Agent* agent = cast_.find(message.agent())) cast_.state(*agent).hear(*agent, message);
  }
}

}  // namespace troupe::deliberation
