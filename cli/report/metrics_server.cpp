#include <httplib.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "bus/client.h"
#include "report/metrics.h"

namespace troupe::cli {

struct MetricsServer::Site {
  explicit Site(const bus::Address& world) : client(world) {}

  v1::Status status() {
    v1::Request request;
    request.mutable_status();
    const std::lock_guard one_at_a_time(turn);
    return client.call(request, std::chrono::seconds{2}).status();
  }

  bus::Client client;
  std::mutex turn;
  std::atomic<unsigned> world_restarts = 0;
  httplib::Server server;
  std::string url;
  std::atomic<bool> finished = false;
  std::thread thread;
};

MetricsServer::MetricsServer(const bus::HostPort& address, const bus::Address& world)
    : site_(std::make_unique<Site>(world)) {
  Site& site = *site_;
  site.server.new_task_queue = [] { return new httplib::ThreadPool(2); };
  site.server.set_payload_max_length(0).set_keep_alive_max_count(1).set_keep_alive_timeout(1);
  // The default, SO_REUSEPORT, would let two clusters share a port without a word.
  site.server.set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  site.server.Get("/metrics", [&site](const httplib::Request&, httplib::Response& response) {
    response.set_content(metrics_text(site.status(), site.world_restarts),
                         "text/plain; version=0.0.4");
  });
  site.server.Get("/healthz", [&site](const httplib::Request&, httplib::Response& response) {
    const bool up = site.status().has_world();
    response.status = up ? 200 : 503;
    response.set_content(up ? "ok\n" : "the world does not answer\n", "text/plain");
  });

  int port = address.port;
  if (port == 0) {
    port = site.server.bind_to_any_port(address.host);
  } else if (!site.server.bind_to_port(address.host, port)) {
    port = -1;
  }
  if (port < 0) throw bus::UsageError("cannot serve metrics on " + address.endpoint());
  site.url = "http://" + address.host + ":" + std::to_string(port) + "/metrics";
  site.thread = std::thread([&site] {
    site.server.listen_after_bind();
    site.finished = true;
  });
}

MetricsServer::~MetricsServer() {
  // `stop` does nothing to a server that has not begun to listen.
  while (!site_->server.is_running() && !site_->finished) std::this_thread::yield();
  site_->server.stop();
  site_->thread.join();
}

std::string MetricsServer::url() const { return site_->url; }

void MetricsServer::set_world_restarts(unsigned restarts) { site_->world_restarts = restarts; }

}  // namespace troupe::cli
