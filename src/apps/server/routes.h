#pragma once

#include <httplib.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "apps/server/admission.h"
#include "apps/server/generation.h"
#include "apps/server/server.h"

namespace ferrule::server {

struct Route {
  using Handler =
      std::function<void(const httplib::Request&, std::string_view body, httplib::Response&)>;

  /// Its label in the metrics.
  std::string name;
  std::string method;
  Handler handle;
  bool needs_key = true;
};

/// What each path does. Handlers throw ApiError or ClientLeft. Thread-safe.
class Routes {
 public:
  Routes(Catalog catalog, const ServerOptions& options, Admission& admission, Metrics& metrics);

  /// Null if there is none.
  [[nodiscard]] const Route* find(std::string_view path) const;

 private:
  using Content = std::function<std::string(const httplib::Request&)>;

  Route& add(const std::string& name, const char* method, Route::Handler handle);
  Route& add_get(const std::string& name, const char* type, Content content);
  void add_api(const std::string& path, const Api& api);
  void add_task(const ServedTask& task);
  void add_models();
  void add_pages();
  std::unique_ptr<Exchange> admit(const httplib::Request& request);

  Catalog catalog_;
  Access access_;
  Admission& admission_;
  Metrics& metrics_;
  SchemaCache schemas_;
  Engine engine_;
  std::map<std::string, Route, std::less<>> routes_;
};

}  // namespace ferrule::server
