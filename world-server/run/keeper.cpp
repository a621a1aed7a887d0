#include "run/keeper.h"

#include <fcntl.h>
#include <sys/file.h>

#include "base/replace_file.h"
#include "bus/log.h"
#include "definition/wire.h"
#include "logic/codec.h"

namespace troupe::world {
namespace {

using namespace std::chrono_literals;

/// A guess, until the first checkpoint has been timed.
constexpr bus::Seconds cost_per_agent{100e-6};
/// Of percepts, on disk.
constexpr size_t most_kept_bytes = size_t{1536} << 20;

definition::Loaded load_scenario(const std::filesystem::path& file) {
  v1::Bundle bundle;
  std::ifstream in(file, std::ios::binary);
  if (!in || !bundle.ParseFromIstream(&in)) throw bus::UsageError("cannot read " + file.string());
  definition::Loaded loaded = definition::load_bundle(definition::from_wire(bundle));
  if (!loaded.scenario) throw bus::UsageError(loaded.diagnostics.front().text());
  return loaded;
}

bus::Descriptor claim_state(const std::filesystem::path& folder) {
  bus::Descriptor lock(open((folder / "state.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) throw bus::UsageError("cannot write to " + folder.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw bus::UsageError("another world keeps its state in " + folder.string());
  }
  return lock;
}

}  // namespace

Keeper::Keeper(const Settings& settings, Gate& gate, Roster& roster, Run& run)
    : settings_(settings),
      gate_(gate),
      roster_(roster),
      run_(run),
      claim_(claim_state(settings.state)) {
  const bool same_launcher = std::filesystem::exists(settings.folder / "started");
  const bool restarted = std::filesystem::exists(settings.state / "checkpoint");
  const auto file = restarted ? settings.state / "checkpoint" : settings.saved_run;
  uint64_t journal = 0;
  if (file.empty()) {
    run.open(load_scenario(settings.bundle), settings.seed);
  } else {
    v1::SavedRun saved = read_run(file);
    run.recorder().resume(saved);
    // A checkpoint that an earlier launcher left is as good as a saved run.
    const bool same_cluster = restarted && same_launcher;
    roster.restore(saved, !same_cluster);
    try {
      run.restore(saved, same_cluster);
    } catch (const logic::Malformed& error) {
      throw bus::UsageError(file.string() + ": " + error.what());
    }
    journal = saved.journal();
    bus::log_info("resuming from " + file.string());
  }
  std::ofstream(settings.folder / "started").flush();
  to_repeat_ = journal_.open(settings.state / "journal", journal);
  if (!same_launcher) {
    // How an earlier launcher's run was paused or stopped does not bind this one.
    hurried_ = std::erase_if(to_repeat_, [](const auto& e) { return e.request().has_pace(); }) > 0;
  }
  ticks_run_ = run.ticks_run();
  cost_ = 5ms + cost_per_agent * static_cast<double>(run.world().scenario().agents.size());
}

/// Checkpoints take about 3% of a lockstep run. In real time, where they may make ticks late, 0.5%.
bool Keeper::is_due() const {
  if (hurried_) return true;
  if (run_.ticks_run() == ticks_run_) return false;
  if (settings_.checkpoint_every)
    return run_.ticks_run() >= ticks_run_ + *settings_.checkpoint_every;
  size_t kept = 0;
  for (const auto& [id, seat] : roster_.seats()) {
    if (seat.is_free()) kept += seat.errands.kept_bytes();
  }
  const bus::Seconds elapsed = bus::Clock::now() - written_;
  return kept > most_kept_bytes ||
         (settings_.lockstep && elapsed > 2s && run_.work() - work_ > 30 * cost_) ||
         (elapsed > 5s && elapsed > 200 * cost_);
}

void Keeper::tend() {
  auto& seats = roster_.seats();
  if (!begun_) {
    if (!is_due()) return;
    begun_ = bus::Clock::now();
    for (auto& [id, seat] : seats) seat.errands.want_snapshot();
  }
  // A node that cannot give a snapshot now is kept as its last one and the laps since.
  const bool snapshots_coming = std::any_of(seats.begin(), seats.end(), [](const auto& each) {
    const Seat& seat = each.second;
    return seat.errands.owes_snapshot() && seat.live && !seat.missing_since;
  });
  if (snapshots_coming || run_.minds_are_moving()) return;
  write();
  written_ = bus::Clock::now();
  cost_ = std::min<bus::Seconds>(written_ - *begun_, 4 * cost_);
  work_ = run_.work();
  ticks_run_ = run_.ticks_run();
  hurried_ = false;
  begun_.reset();
}

void Keeper::write() {
  std::string bytes;
  const uint64_t journal = bus::unique_number();
  run_.recorder().mark(journal);
  {
    v1::SavedRun saved;
    saved.set_protocol(bus::protocol_version);
    saved.set_journal(journal);
    run_.save(saved);
    roster_.save(saved);
    bytes = encode_run(saved);
  }
  // Nothing in the cluster's own folder is read after a reboot.
  const auto outlasts = settings_.state == settings_.folder ? Outlasts::crash : Outlasts::power_cut;
  if (const std::string problem = replace_file(settings_.state / "checkpoint", bytes, outlasts);
      problem.empty()) {
    journal_.open(settings_.state / "journal", journal);
    note_pace();
    for (const auto& entry : to_repeat_) journal_.add(entry);
    bus::log_info("wrote a checkpoint of " + std::to_string(bytes.size()) + " bytes");
  } else {
    bus::log_warning(problem);
  }
  for (const Ticket& ticket : std::exchange(savers_, {})) {
    v1::Reply reply;
    reply.set_saved(bytes);
    gate_.reply(ticket, bytes.size() < bus::max_frame_bytes
                            ? std::move(reply)
                            : refusal("the run is too large to send; copy the checkpoint in " +
                                      settings_.state.string()));
  }
}

/// A checkpoint says only whether the run is at rest. The journal begins with the rest of its pace.
void Keeper::note_pace() {
  const Pacer& pacer = run_.pacer();
  v1::Request request;
  v1::Request::Pace& pace = *request.mutable_pace();
  pace.set_verb(v1::Request::Pace::SPEED);
  pace.set_speed(pacer.speed());
  if (pacer.speed() != settings_.speed) note(request);
  pace.set_verb(v1::Request::Pace::STEP);
  pace.set_ticks(pacer.steps_left());
  if (pacer.steps_left() > 0) note(request);
}

void Keeper::save_for(const Ticket& ticket) {
  savers_.push_back(ticket);
  hurried_ = true;
}

void Keeper::start_over() {
  to_repeat_.clear();
  hurried_ = true;
}

void Keeper::note(const v1::Request& request) {
  v1::JournalEntry entry;
  entry.set_ticks_run(run_.ticks_run());
  *entry.mutable_request() = request;
  journal_.add(entry);
}

std::optional<v1::Request> Keeper::due_again() {
  if (to_repeat_.empty() || to_repeat_.front().ticks_run() > run_.ticks_run()) return std::nullopt;
  v1::Request request = to_repeat_.front().request();
  to_repeat_.pop_front();
  return request;
}

}  // namespace troupe::world
