#include "server.h"

int main(int argc, char** argv) {
  using namespace troupe;
  return bus::run_program("troupe-world", [&] {
    bus::catch_stop_signals();
    world::Server(world::read_settings(bus::Arguments(argc, argv))).serve();
  });
}
