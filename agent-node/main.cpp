#include "node.h"

int main(int argc, char** argv) {
  using namespace troupe;
  const int status = bus::run_program(
      "troupe-node", [&] { node::Node(node::read_settings(bus::Arguments(argc, argv))).run(); });
  return status == 0 ? bus::exit_gave_up : status;
}
