#include "reasoning.h"

int main(int argc, char** argv) { return troupe::bus::serve<troupe::mind::Reasoning>(argc, argv); }
