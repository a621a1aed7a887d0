#include "knowledge_base.h"

int main(int argc, char** argv) {
  return troupe::bus::serve<troupe::mind::KnowledgeBase>(argc, argv);
}
