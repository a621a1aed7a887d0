#include "cluster.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <ostream>
#include <stdexcept>
#include <system_error>
#include <thread>

#ifndef TROUPE_PROGRAM
#define TROUPE_PROGRAM "troupe"
#endif

namespace troupe::testing {
namespace {

/// No test relies on it: it only turns a hang into a failure.
constexpr std::chrono::minutes longest_wait{4};

/// Looks often at first, and then at a rate that leaves the machine to the programs.
bool comes_true(const std::function<bool()>& happened) {
  const auto deadline = std::chrono::steady_clock::now() + longest_wait;
  for (int pause_ms = 2; !happened(); pause_ms = std::min(pause_ms * 2, 150)) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{pause_ms});
  }
  return true;
}

int output_file() {
  const int file = memfd_create("output", MFD_CLOEXEC);
  if (file < 0) throw std::system_error(errno, std::generic_category(), "cannot keep output");
  fcntl(file, F_SETFL, O_APPEND);
  return file;
}

std::string content_of(int file) {
  std::string text(lseek(file, 0, SEEK_END), '\0');
  text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
  return text;
}

std::string end_of(const std::string& text) {
  constexpr size_t shown = 4000;
  return text.size() <= shown ? text : "..." + text.substr(text.size() - shown);
}

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Words on_top_of_own_environment(const Words& entries) {
  Words all = entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "=") + 1);
    const auto replaces = [&](const std::string& each) { return each.rfind(name, 0) == 0; };
    if (name != "TROUPE_CLUSTER=" && std::none_of(entries.begin(), entries.end(), replaces)) {
      all.emplace_back(*entry);
    }
  }
  return all;
}

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

Json Finished::json() const {
  Json parsed = Json::parse(out, nullptr, false);
  if (parsed.is_discarded()) throw std::runtime_error("no JSON was printed:\n" + out + err);
  return parsed;
}

std::ostream& operator<<(std::ostream& out, const Finished& finished) {
  return out << "exit status " << finished.status << '\n'
             << end_of(finished.out) << end_of(finished.err);
}

Program::Program(Words command, const std::filesystem::path& folder, const Words& environment)
    : command_(std::move(command)), out_(output_file()), err_(output_file()) {
  Words entries = on_top_of_own_environment(environment);
  const std::vector<char*> argv = pointers_to(command_);
  const std::vector<char*> envp = pointers_to(entries);
  pid_ = fork();
  if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a program");
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(out_, STDOUT_FILENO);
  dup2(err_, STDERR_FILENO);
  if (chdir(folder.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Program::~Program() {
  if (running()) {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  close(out_);
  close(err_);
}

bool Program::running() {
  if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }
  return !status_;
}

void Program::signal(int number) {
  if (running()) kill(pid_, number);
}

Finished Program::interrupt() {
  if (running()) kill(-pid_, SIGINT);
  return wait();
}

Finished Program::wait() {
  if (!comes_true([&] { return !running(); })) throw std::runtime_error("never ended: " + report());
  return {status_.value_or(0), out(), err()};
}

std::string Program::out() const { return content_of(out_); }
std::string Program::err() const { return content_of(err_); }

std::string Program::await_line(std::string_view text) {
  std::optional<std::string> rest;
  comes_true([&] {
    const bool ended = !running();
    for (const std::string& stream : {out(), err()}) {
      const size_t at = stream.find(text);
      const size_t end = stream.find('\n', at);
      if (end != std::string::npos) rest = stream.substr(at + text.size(), end - at - text.size());
    }
    return rest || ended;
  });
  if (!rest) throw std::runtime_error("never printed '" + std::string(text) + "': " + report());
  return *rest;
}

std::string Program::report() const {
  std::string text = "$";
  for (const std::string& word : command_) text += " " + word;
  return text + "\n" + end_of(out()) + end_of(err());
}

Cluster::Cluster(Words prefix) : prefix_(std::move(prefix)) {
  // Not under TMPDIR, which may be too long for the path of a socket.
  std::string pattern = "/tmp/troupe-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Cluster::~Cluster() {
  programs_.clear();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Cluster::write(const std::filesystem::path& name, std::string_view content) {
  const std::filesystem::path file = folder_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

Words Cluster::command_for(const Words& arguments) const {
  const char* chosen = std::getenv("TROUPE_PROGRAM");
  return joined(joined(prefix_, {chosen != nullptr ? chosen : TROUPE_PROGRAM}), arguments);
}

Words Cluster::environment() const { return {"TROUPE_RUNTIME_DIR=" + folder_.string()}; }

Program& Cluster::start(const Words& arguments) {
  return programs_.emplace_back(command_for(arguments), folder_, environment());
}

Program& Cluster::start_other(const Words& command) {
  return programs_.emplace_back(joined(prefix_, command), folder_, environment());
}

Program& Cluster::run(Words arguments) {
  arguments.insert(arguments.begin(), "run");
  Program& launcher = start(arguments);
  await("the run to begin", [&] {
    if (!launcher.running()) throw std::runtime_error("ended at once: " + launcher.report());
    const auto now = try_status();
    return now && now->at("state") != "starting";
  });
  return launcher;
}

Finished Cluster::troupe(const Words& arguments) {
  return Program(command_for(arguments), folder_, environment()).wait();
}

std::string Cluster::command(const Words& arguments) {
  Program program(command_for(arguments), folder_, environment());
  Finished finished = program.wait();
  if (finished.status != 0) throw std::runtime_error("failed: " + program.report() + report());
  return std::move(finished.out);
}

Json Cluster::status() { return Json::parse(command({"ps", "--json"})); }

std::optional<Json> Cluster::try_status() {
  const Finished finished = troupe({"ps", "--json", "--timeout", "5s"});
  if (finished.status != 0) return std::nullopt;
  return finished.json();
}

bool Cluster::holds(const std::string& condition, const std::string& agent) {
  const std::string answer =
      command(agent.empty() ? Words{"ask", "--", condition} : Words{"ask", "--", agent, condition});
  return answer != "false\n";
}

pid_t Cluster::pid_of(const std::string& process) {
  const Json now = status();
  for (const Json& each : now.at("processes")) {
    if (each.at("name") == process) return each.at("pid");
  }
  throw std::runtime_error("there is no " + process + " in " + now.dump());
}

std::string Cluster::endpoint(const std::string& part) {
  std::filesystem::path found;
  await("the socket of the " + part, [&] {
    std::error_code ignored;
    for (const auto& each :
         std::filesystem::directory_iterator(folder_ / "troupe-clusters", ignored)) {
      if (std::filesystem::exists(each.path() / part, ignored)) found = each.path() / part;
    }
    return !found.empty();
  });
  return "ipc://" + found.string();
}

void Cluster::await(const std::string& what, const std::function<bool()>& happened) {
  if (!comes_true(happened)) throw std::runtime_error("waited in vain for " + what + report());
}

Json Cluster::await_status(const std::string& what, const std::function<bool(const Json&)>& fits) {
  Json last;
  const bool found = comes_true([&] {
    const auto now = try_status();
    if (now) last = *now;
    return now && fits(last);
  });
  if (!found)
    throw std::runtime_error("waited in vain for " + what + ": " + last.dump() + report());
  return last;
}

void Cluster::await_holds(const std::string& condition, const std::string& agent) {
  await(condition, [&] { return holds(condition, agent); });
}

std::string Cluster::report() const {
  std::string text;
  for (const Program& program : programs_) text += "\n" + program.report();
  return text;
}

bool is_alive(pid_t pid) {
  std::string stat;
  std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/stat"), stat);
  // The state follows the name, which is in brackets.
  const size_t name_end = stat.rfind(") ");
  return name_end != std::string::npos && stat[name_end + 2] != 'Z' && stat[name_end + 2] != 'X';
}

}  // namespace troupe::testing
