#include "reasoning.h"

#include "mind/answer.h"

namespace troupe::mind {

void Reasoning::step(v1::Lap::Stage stage, const v1::Lap& lap, v1::Lap& added) {
  cast_.open(stage, lap, added);
  if (stage == v1::Lap::ANSWER) {
    for (const v1::Question& question : lap.percepts().questions()) {
      *added.add_answers() = answer(question, cast_, lap.history(), lap.decided());
    }
    return;
  }
  cast_.follow(lap);
  if (!lap.percepts().idle()) {
    cast_.each_awake([&](Agent& agent, Vigil& vigil) { vigil.look(agent, added); });
  }
  cast_.dismiss(lap, added);
}

}  // namespace troupe::mind
