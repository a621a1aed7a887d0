#include "links/gate.h"

#include <fstream>
#include <zmq_addon.hpp>

#include "bus/folder.h"
#include "bus/log.h"

namespace troupe::world {

v1::Reply refusal(std::string why, v1::Reply::Error error) {
  v1::Reply reply = success(std::move(why));
  reply.set_error(error);
  return reply;
}

v1::Reply success(std::string what) {
  v1::Reply reply;
  reply.set_text(std::move(what));
  return reply;
}

Gate::Gate(const Settings& settings) : settings_(settings) {
  // Each listener keeps the options that the socket had when it was bound, so the private one
  // comes first and needs no keys.
  socket_.bind(bus::socket_of(settings.folder, bus::Role::world));
  if (settings.listen) listen(*settings.listen);
}

void Gate::listen(bus::HostPort address) {
  if (!settings_.keys.empty()) {
    bus::Address keys;
    bus::read_key_file(settings_.keys / "world.key", keys);
    allowed_ = bus::read_allow_list(settings_.keys);
    // Without a handler here, CURVE lets any key in.
    authenticator_.emplace(context_, zmq::socket_type::rep).bind("inproc://zeromq.zap.01");
    socket_.raw().set(zmq::sockopt::zap_domain, "troupe");
    socket_.raw().set(zmq::sockopt::curve_server, true);
    socket_.raw().set(zmq::sockopt::curve_secretkey, keys.secret_key);
  }
  // After a restart the peers look for the port that was drawn the first time.
  const std::filesystem::path port_file = settings_.folder / "world.port";
  if (address.port == 0) std::ifstream(port_file) >> address.port;
  socket_.bind(address.endpoint());
  const uint16_t port = bus::HostPort::parse(socket_.raw().get(zmq::sockopt::last_endpoint)).port;
  std::ofstream(port_file) << port << '\n';
  if (!address.is_loopback()) beacon_.emplace(settings_.cluster(), port);
}

bool Gate::wait(std::chrono::milliseconds timeout) {
  const auto ready = bus::await({&socket_, authenticator_ ? &*authenticator_ : nullptr}, timeout,
                                {beacon_ ? beacon_->descriptor() : -1});
  if (ready[1]) authenticate();
  if (ready[2] && beacon_) beacon_->answer();
  return ready[0];
}

/// Answers one request of the ZeroMQ Authentication Protocol.
void Gate::authenticate() {
  enum Field { version, request_id, domain, address, routing_id, mechanism, credentials, fields };
  zmq::multipart_t request;
  if (!authenticator_ || !request.recv(authenticator_->raw(), ZMQ_DONTWAIT)) return;
  std::string key;
  if (request.size() == fields && request[credentials].size() == 32) {
    std::array<char, 41> letters{};
    key = zmq_z85_encode(letters.data(), request[credentials].data<uint8_t>(), 32);
  }
  const bool admitted = !key.empty() && rights_of(key) != bus::Rights::none;
  if (!admitted && complaints_.due()) {
    bus::log_warning("turned away " + request[address].to_string() + ": its key " + key +
                     " is not on the allow-list");
  }
  zmq::multipart_t response;
  for (const std::string& frame : std::initializer_list<std::string>{
           "1.0", request[request_id].to_string(), admitted ? "200" : "400", "", key, ""}) {
    response.addstr(frame);
  }
  response.send(authenticator_->raw());
}

std::optional<bus::Parcel> Gate::receive() {
  auto parcel = socket_.receive();
  if (!parcel) return parcel;
  if (rights_of(parcel->key) == bus::Rights::none) {
    parcel->envelope.Clear();
  } else if (parcel->envelope.protocol() != bus::protocol_version) {
    refuse(parcel->from, bus::version_refusal(parcel->envelope.protocol()));
    parcel->envelope.Clear();
  }
  return parcel;
}

bus::Rights Gate::rights_of(const std::string& key) const {
  if (key.empty()) return bus::Rights::control;
  const auto entry = allowed_.find(key);
  return entry == allowed_.end() ? bus::Rights::none : entry->second;
}

void Gate::reread_allow_list() {
  if (!authenticator_) return;
  try {
    allowed_ = bus::read_allow_list(settings_.keys);
  } catch (const bus::UsageError& error) {
    if (complaints_.due()) bus::log_warning(std::string(error.what()) + "; keeping the old list");
  }
}

bus::Delivery Gate::send(const std::string& route, const v1::Envelope& envelope,
                         bus::Frames frames) {
  return socket_.send(envelope, std::move(frames), route);
}

void Gate::refuse(const std::string& route, const std::string& reason) {
  bus::Frames frames;
  frames.emplace_back(reason);
  send(route, bus::envelope(v1::Envelope::REFUSAL), std::move(frames));
}

void Gate::reply(const Ticket& ticket, v1::Reply reply) {
  if (ticket.caller.route.empty()) return;
  reply.set_id(ticket.id);
  reply.set_tick(tick_);
  send(ticket.caller.route, bus::envelope(v1::Envelope::REPLY, ticket.caller.peer),
       bus::frames_of(reply));
}

bool Gate::probe(const Caller& caller) {
  return rights_of(caller.key) != bus::Rights::none &&
         send(caller.route, bus::envelope(v1::Envelope::PROBE, caller.peer)) != bus::Delivery::gone;
}

}  // namespace troupe::world
