#pragma once

#include <map>
#include <optional>
#include <string>

#include "bus/beacon.h"
#include "bus/keys.h"
#include "bus/wire.h"
#include "settings.h"

namespace troupe::world {

/// A client, whether it is connected itself or sits behind a viewer.
struct Caller {
  std::string route;  ///< Empty for a request that the journal makes again.
  std::string peer;   ///< Its address behind the viewer at `route`, if it is behind one.
  std::string key;

  /// Whom limits apply to. A key cannot get more by opening more connections.
  [[nodiscard]] Caller account() const { return key.empty() ? *this : Caller{.key = key}; }
  auto operator<=>(const Caller&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Where a reply is owed.
struct Ticket {
  Caller caller;
  uint64_t id = 0;
};

[[nodiscard]] v1::Reply refusal(std::string why, v1::Reply::Error error = v1::Reply::BAD_REQUEST);
[[nodiscard]] v1::Reply success(std::string what = {});

/// The world's one socket, and who may come through it.
class Gate {
 public:
  /// Throws `bus::UsageError` if it cannot listen.
  explicit Gate(const Settings& settings);

  /// Sleeps until a message comes or time is up, and meanwhile lets peers in. True if one came.
  bool wait(std::chrono::milliseconds timeout);
  /// The next message. Its kind is UNKNOWN if its sender has no rights or another version.
  std::optional<bus::Parcel> receive();
  [[nodiscard]] bus::Rights rights_of(const std::string& key) const;
  /// Takes on edits of the allow-list, so that a key can be added or revoked during a run.
  void reread_allow_list();

  bus::Delivery send(const std::string& route, const v1::Envelope& envelope,
                     bus::Frames frames = {});
  void refuse(const std::string& route, const std::string& reason);
  /// A caller that does not read its replies loses them.
  void reply(const Ticket& ticket, v1::Reply reply);
  /// False if the caller is known to have gone. For one behind a viewer, GONE may follow later.
  bool probe(const Caller& caller);
  /// Stamps replies from now on.
  void set_tick(uint64_t tick) { tick_ = tick; }
  [[nodiscard]] uint64_t tick() const { return tick_; }

 private:
  void listen(bus::HostPort address);
  void authenticate();

  const Settings& settings_;
  zmq::context_t context_{1};
  std::optional<bus::Socket> authenticator_;
  bus::Socket socket_{context_, zmq::socket_type::router};
  std::optional<bus::Beacon> beacon_;
  std::map<std::string, bus::Rights> allowed_;
  bus::Pulse complaints_{std::chrono::seconds{10}};
  uint64_t tick_ = 0;
};

}  // namespace troupe::world
