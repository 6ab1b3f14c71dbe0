#include "tuning/study/webnlg/sparql.h"

#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/errors.h"

namespace ferrule::webnlg {
namespace {

using namespace std::chrono_literals;

constexpr int attempts = 4;
constexpr std::chrono::milliseconds first_wait = 500ms;
constexpr std::chrono::milliseconds longest_wait = 60s;

[[noreturn]] void fail(const std::string& url, const std::string& reason) {
  throw base::InputError("cannot query " + shown_url(url) + ": " + reason);
}

bool may_pass(const httplib::Result& result) {
  return !result || result->status == 408 || result->status == 429 || result->status >= 500;
}

std::chrono::milliseconds wait_after(const httplib::Result& result, int attempt) {
  const std::chrono::seconds asked(
      result ? std::min<std::size_t>(result->get_header_value_u64("Retry-After"), 3600) : 0);
  return std::clamp<std::chrono::milliseconds>(asked, first_wait * (1 << attempt), longest_wait);
}

}  // namespace

std::vector<base::JsonValue> select(const std::string& url, const std::string& query) {
  if (!url.starts_with("http://") && !url.starts_with("https://")) {
    fail(url, "an endpoint's URL starts with http:// or https://");
  }
  const std::size_t path_start = std::min(url.find('/', url.find("//") + 2), url.size());
  httplib::Client client(url.substr(0, path_start));
  if (!client.is_valid()) fail(url, "it is not a valid URL");
  client.set_follow_location(true);
  client.set_connection_timeout(10s);
  client.set_read_timeout(60s);
  const auto post = [&] {
    return client.Post(path_start < url.size() ? url.substr(path_start) : "/",
                       {{"Accept", "application/sparql-results+json"}},
                       httplib::Params{{"query", query}});
  };

  httplib::Result result = post();
  for (int attempt = 0; attempt + 1 < attempts && may_pass(result); ++attempt) {
    std::this_thread::sleep_for(wait_after(result, attempt));
    result = post();
  }
  if (!result) fail(url, httplib::to_string(result.error()));
  if (result->status != 200) fail(url, "it answered with status " + std::to_string(result->status));
  const auto reply = base::is_json(result->body) ? base::JsonValue::parse(result->body) : nullptr;
  const base::JsonValue bindings = reply["results"]["bindings"];
  if (!bindings.is(base::Json::Kind::array)) fail(url, "its answer is not SPARQL results in JSON");
  return bindings.items();
}

}  // namespace ferrule::webnlg
