#include "planner_scheduler.h"

int main(int argc, char** argv) {
  return troupe::bus::serve<troupe::deliberation::PlannerScheduler>(argc, argv);
}
