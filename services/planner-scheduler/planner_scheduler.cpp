#include "planner_scheduler.h"

namespace troupe::deliberation {

void PlannerScheduler::step(v1::Lap::Stage stage, const v1::Lap& lap, v1::Lap& added) {
  cast_.open(stage, lap, added);
  cast_.follow(lap);
  if (!lap.percepts().idle()) {
    deliver(lap.carried().progress(), true);
    deliver(lap.settled().progress(), false);
    deliver(lap.conclusions());
    deliver(lap.percepts().events());
    Measures measures;
    for (Agent& agent : cast_.agents()) cast_.state(agent).step(agent, measures);
    measures.report(added);
  }
  cast_.dismiss(lap, added);
}

template <typename Message, typename... More>
void PlannerScheduler::deliver(const google::protobuf::RepeatedPtrField<Message>& messages,
                               More... more) {
  for (const Message& message : messages) {
    if (Agent* agent = cast_.find(message.agent()))
      cast_.state(*agent).hear(*agent, message, more...);
  }
}

}  // namespace troupe::deliberation
