// Starts the real programs from a test. It needs nlohmann/json and POSIX, and no test framework:
// a wait that does not end throws `std::runtime_error`, with all that the programs have printed.
//
//   Cluster cluster;
//   cluster.run({"lamp.xml", "--lockstep", "--paused"});
//   cluster.command({"step", "150"});
//   EXPECT_TRUE(cluster.holds("power(lamp, on)"));
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::testing {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// What a program left when it ended.
struct Finished {
  int status = 0;  ///< As a shell gives it: 128 plus the number of the signal that killed it.
  std::string out;
  std::string err;

  /// Standard output, parsed.
  [[nodiscard]] Json json() const;
};
std::ostream& operator<<(std::ostream& out, const Finished& finished);

/// A running program, in a process group of its own. It cannot outlive this object or its thread.
class Program {
 public:
  /// `environment` holds NAME=value entries, on top of the test's own.
  explicit Program(Words command, const std::filesystem::path& folder = ".",
                   const Words& environment = {});
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  [[nodiscard]] pid_t pid() const { return pid_; }
  bool running();
  void signal(int number);
  /// Signals the whole group, as Ctrl-C in a terminal does, and waits for the end.
  Finished interrupt();
  Finished wait();

  [[nodiscard]] std::string out() const;
  [[nodiscard]] std::string err() const;
  /// Waits until either stream has a whole line with `text`, and returns the rest of that line.
  std::string await_line(std::string_view text);
  /// The command and the end of its output, for a failing test.
  [[nodiscard]] std::string report() const;

 private:
  Words command_;
  int out_ = -1;
  int err_ = -1;
  pid_t pid_ = 0;
  std::optional<int> status_;
};

/// A private place to run `troupe`, as if on a machine of its own: its commands see no other
/// cluster, and work in a fresh folder. Everything ends and is removed with the object.
///
/// The program is the one that the variable TROUPE_PROGRAM names, else the one that the macro of
/// that name did when this was compiled, else `troupe` on the PATH.
class Cluster {
 public:
  /// `prefix` goes before every command: {"ip", "netns", "exec", "lab"}, say.
  explicit Cluster(Words prefix = {});
  ~Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Writes a file in the folder, making its parents, and returns its full path.
  std::string write(const std::filesystem::path& name, std::string_view content);

  /// Starts `troupe ARGUMENTS`, and returns at once.
  Program& start(const Words& arguments);
  /// Starts any other program in the same surroundings, so that it finds the cluster.
  Program& start_other(const Words& command);
  /// Starts `troupe run ARGUMENTS`, and returns once tick 0 has begun.
  Program& run(Words arguments);
  /// Runs `troupe ARGUMENTS` to its end.
  Finished troupe(const Words& arguments);
  /// The same, but it returns standard output, and throws unless the command succeeds.
  std::string command(const Words& arguments);

  /// What `troupe ps --json` prints.
  Json status();
  /// Whether the condition is true in the world, or is believed by `agent`.
  bool holds(const std::string& condition, const std::string& agent = {});
  /// The first process of this name in the status, such as "troupe-emotion".
  pid_t pid_of(const std::string& process);
  /// The ZeroMQ endpoint of the running cluster's world, or with "viewer" of its viewer.
  std::string endpoint(const std::string& part = "world");

  void await(const std::string& what, const std::function<bool()>& happened);
  /// Returns the first status that fits. The cluster need not be up yet.
  Json await_status(const std::string& what, const std::function<bool(const Json&)>& fits);
  void await_holds(const std::string& condition, const std::string& agent = {});

 private:
  [[nodiscard]] Words command_for(const Words& arguments) const;
  [[nodiscard]] Words environment() const;
  [[nodiscard]] std::string report() const;
  std::optional<Json> try_status();

  Words prefix_;
  std::filesystem::path folder_;
  std::list<Program> programs_;
};

/// Whether the process exists and has not ended.
[[nodiscard]] bool is_alive(pid_t pid);

}  // namespace troupe::testing
