#include "apps/server/metrics.h"

#include <sstream>

#include "base/text.h"

namespace ferrule::server {
namespace {

using Counters = model::DecoderCounters;

void declare(std::ostream& out, const char* name, const char* type, const char* help) {
  out << "# HELP ferrule_" << name << ' ' << help << "\n# TYPE ferrule_" << name << ' ' << type
      << '\n';
}

void write_counter(std::ostream& out, const char* name, const char* help, std::size_t value) {
  declare(out, name, "counter", help);
  out << "ferrule_" << name << ' ' << value << '\n';
}

std::string label(std::string_view value) {
  using base::replace_all;
  return '"' +
         replace_all(replace_all(replace_all(value, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") +
         '"';
}

}  // namespace

void Metrics::Histogram::add(Seconds time) {
  for (std::size_t i = 0; i < bounds.size(); ++i) within[i] += time.count() <= bounds[i] ? 1 : 0;
  ++count;
  sum += time.count();
}

void Metrics::Histogram::render(std::ostream& out, const char* name, const char* help) const {
  declare(out, name, "histogram", help);
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    out << "ferrule_" << name << "_bucket{le=\"" << bounds[i] << "\"} " << within[i] << '\n';
  }
  out << "ferrule_" << name << "_bucket{le=\"+Inf\"} " << count << '\n';
  out << "ferrule_" << name << "_sum " << std::to_string(sum) << "\nferrule_" << name << "_count "
      << count << '\n';
}

void Metrics::count_response(const std::string& route, int status) {
  const std::lock_guard lock(mutex_);
  ++responses_[{route, status}];
}

void Metrics::count_disconnect() {
  const std::lock_guard lock(mutex_);
  ++disconnects_;
}

void Metrics::count_first_token(Seconds wait) {
  const std::lock_guard lock(mutex_);
  first_token_.add(wait);
}

void Metrics::count_reply(const Usage& usage, std::size_t choices_cut_short, Seconds duration) {
  const std::lock_guard lock(mutex_);
  usage_.prompt_tokens += usage.prompt_tokens;
  usage_.cached_tokens += usage.cached_tokens;
  usage_.completion_tokens += usage.completion_tokens;
  cut_short_ += choices_cut_short;
  duration_.add(duration);
}

std::string Metrics::render(std::span<const ServedModel> models,
                            std::span<const Counters> decoders) const {
  std::ostringstream out;
  const auto by_model = [&](const char* name, const char* type, const char* help,
                            std::size_t Counters::* member) {
    declare(out, name, type, help);
    for (std::size_t i = 0; i < models.size(); ++i) {
      out << "ferrule_" << name << "{model=" << label(models[i].name) << "} " << decoders[i].*member
          << '\n';
    }
  };
  by_model("sequences_running", "gauge", "Replies that hold a slot.", &Counters::running);
  by_model("sequences_waiting", "gauge",
           "Replies that wait for a slot or for room in the KV cache.", &Counters::waiting);
  by_model("kv_cache_tokens", "gauge", "The size of the KV cache.", &Counters::context_size);
  by_model("batches_total", "counter", "Passes through the model.", &Counters::batches);
  by_model("computed_tokens_total", "counter", "Tokens in those passes.",
           &Counters::computed_tokens);

  const std::lock_guard lock(mutex_);
  declare(out, "requests_total", "counter", "Responses, by route and status.");
  for (const auto& [kind, count] : responses_) {
    out << "ferrule_requests_total{route=" << label(kind.first) << ",status=\"" << kind.second
        << "\"} " << count << '\n';
  }
  write_counter(out, "disconnects_total", "Requests whose client left before the end.",
                disconnects_);
  write_counter(out, "cut_short_total", "Replies that the budget ended.", cut_short_);
  write_counter(out, "prompt_tokens_total", "Tokens in the prompts of finished requests.",
                usage_.prompt_tokens);
  write_counter(out, "cached_tokens_total", "Those that were computed already.",
                usage_.cached_tokens);
  write_counter(out, "completion_tokens_total", "Tokens in their replies.",
                usage_.completion_tokens);
  first_token_.render(out, "time_to_first_token_seconds",
                      "From a request's arrival to its first output.");
  duration_.render(out, "request_duration_seconds", "From a request's arrival to its end.");
  return out.str();
}

}  // namespace ferrule::server
