#include "bus/client.h"

#include "bus/wire.h"

namespace troupe::bus {
namespace {

v1::Reply failure(uint64_t id, v1::Reply::Error error, std::string text) {
  v1::Reply reply;
  reply.set_id(id);
  reply.set_error(error);
  reply.set_text(std::move(text));
  return reply;
}

}  // namespace

struct Client::Connection {
  Address address;
  zmq::context_t context{1};
  Socket socket{context, zmq::socket_type::dealer};
  uint64_t last_id = 0;
};

Client::Client(const Address& address) : connection_(std::make_unique<Connection>()) {
  connection_->address = address;
  // A fixed identity lets the client keep its bodies when its connection is made anew.
  connection_->socket.raw().set(zmq::sockopt::routing_id,
                                "client-" + std::to_string(unique_number()));
  // Probes pile up while the caller is busy elsewhere, and must not crowd out a reply.
  connection_->socket.raw().set(zmq::sockopt::rcvhwm, 0);
  connection_->socket.connect(address);
}

Client::~Client() = default;
Client::Client(Client&&) noexcept = default;
Client& Client::operator=(Client&&) noexcept = default;

uint64_t Client::send(v1::Request request) {
  request.set_id(++connection_->last_id);
  connection_->socket.send(envelope(v1::Envelope::REQUEST), frames_of(request));
  return request.id();
}

std::optional<v1::Reply> Client::receive(std::chrono::milliseconds timeout) {
  const auto deadline = Clock::now() + timeout;
  do {
    const auto parcel = connection_->socket.receive(time_until(deadline));
    if (!parcel) continue;
    if (parcel->envelope.kind() == v1::Envelope::REFUSAL && !parcel->frames.empty()) {
      return failure(connection_->last_id, v1::Reply::WRONG_VERSION, parcel->frames[0].to_string());
    }
    v1::Reply reply;
    if (parcel->envelope.kind() == v1::Envelope::REPLY && parcel->parse(reply)) return reply;
  } while (Clock::now() < deadline);
  return std::nullopt;
}

v1::Reply Client::call(v1::Request request, std::chrono::milliseconds timeout) {
  const auto deadline = Clock::now() + timeout;
  const uint64_t id = send(std::move(request));
  while (auto reply = receive(time_until(deadline))) {
    if (reply->id() == id) return std::move(*reply);
  }
  const Address& address = connection_->address;
  return failure(id, v1::Reply::UNREACHABLE,
                 "no answer from the world at " + address.endpoint +
                     (address.world_key.empty() ? "" : "; is this key on its allow-list?"));
}

}  // namespace troupe::bus
