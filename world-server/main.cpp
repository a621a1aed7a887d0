#include <iostream>

#include "replay/replay_server.h"
#include "server.h"

int main(int argc, char** argv) {
  using namespace troupe;
  bool refused = false;
  const int status = bus::run_program("troupe-world", [&] {
    bus::catch_stop_signals();
    try {
      const world::Settings settings = world::read_settings(bus::Arguments(argc, argv));
      if (settings.replay.empty()) {
        world::Server(settings).serve();
      } else {
        world::ReplayServer(settings).serve();
      }
    } catch (const bus::UsageError& error) {
      // The launcher leaves the user's files to the world, so this is the command's own error.
      std::cerr << "troupe: " + std::string(error.what()) + "\n";
      refused = true;
    }
  });
  return refused ? bus::exit_bad_usage : status;
}
