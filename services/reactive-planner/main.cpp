#include "reactive_planner.h"

int main(int argc, char** argv) {
  return troupe::bus::serve<troupe::mind::ReactivePlanner>(argc, argv);
}
