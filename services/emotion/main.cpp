#include "emotion.h"

int main(int argc, char** argv) { return troupe::bus::serve<troupe::mind::Emotion>(argc, argv); }
