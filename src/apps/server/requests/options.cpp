#include "apps/server/requests/options.h"

#include <utility>

#include "apps/server/requests/formats.h"
#include "base/text.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;

constexpr std::int64_t max_choices = 128;
constexpr std::size_t max_stops = 32;
constexpr std::size_t max_stop_bytes = 256;

void read_sampling(Fields& fields, ApiRequest& request) {
  model::Sampling& sampling = request.reply.generation.sampling;
  if (const Json* value = fields.take("temperature")) request.temperature = as_number(*value, 0, 2);
  if (const Json* value = fields.take("top_p")) request.top_p = as_number(*value, 0, 1);
  if (const Json* value = fields.take("min_p")) sampling.min_p = as_number(*value, 0, 1);
  // In vLLM and llama-server, -1 turns a setting off.
  if (const Json* value = fields.take("top_k"))
    sampling.top_k = std::max<std::int64_t>(as_integer(*value, -1, INT32_MAX), 0);
  if (const Json* value = fields.take("seed")) {
    if (const std::int64_t seed = as_integer(*value, INT64_MIN, INT64_MAX); seed != -1)
      sampling.seed = seed;
  }
}

void read_bias(const Json& bias, chat::Steering& steering) {
  if (!bias.is(Kind::object)) throw bad_field(bias, "must be an object of token ids and numbers");
  for (const Json* amount : bias.children) {
    const std::optional<TokenId> token = base::parse_number<TokenId>(amount->key);
    if (!token) throw bad_field(*amount, "its key must be a token id");
    steering.bias[*token] = as_number(*amount, -100, 100);
  }
}

void read_steering(Fields& fields, chat::Steering& steering) {
  if (const Json* value = fields.take("logit_bias")) read_bias(*value, steering);
  if (const Json* value = fields.take("presence_penalty"))
    steering.presence_penalty = as_number(*value, -2, 2);
  if (const Json* value = fields.take("frequency_penalty"))
    steering.frequency_penalty = as_number(*value, -2, 2);
  if (const Json* value = fields.take("repetition_penalty")) {
    steering.repetition_penalty = as_number(*value, 0.1F, 10);
  } else if (const Json* recent = fields.take("repeat_penalty")) {
    steering.repetition_penalty = as_number(*recent, 0.1F, 10);
    steering.repetition_window = 64;
  }
  if (const Json* value = fields.take("repeat_last_n")) {
    const std::int64_t window = as_integer(*value, -1, INT32_MAX);
    steering.repetition_window = window < 0 ? SIZE_MAX : window;
  }
}

void read_stops(const Json& stops, ApiRequest& request) {
  const Json* lone = &stops;
  for (const Json* stop :
       stops.is(Kind::array) ? as_array(stops, max_stops) : std::span(&lone, 1)) {
    const std::string text = as_string(*stop);
    if (text.size() > max_stop_bytes)
      throw bad_field(*stop, "may have at most " + std::to_string(max_stop_bytes) + " bytes");
    if (!text.empty()) request.reply.stops.push_back(text);
  }
}

void read_budget(Fields& fields, std::initializer_list<std::string_view> names,
                 ApiRequest& request) {
  request.budget_param = *names.begin();
  for (const std::string_view name : names) {
    const Json* value = fields.take(name);
    if (value == nullptr) continue;
    const std::size_t budget = value->text == "-1" ? SIZE_MAX : as_integer(*value, 1, INT32_MAX);
    if (budget > request.reply.generation.max_tokens.value_or(SIZE_MAX)) continue;
    request.reply.generation.max_tokens = budget;
    request.budget_param = name;
  }
}

void read_streaming(Fields& fields, ApiRequest& request) {
  if (const Json* stream = fields.take("stream")) request.stream = as_bool(*stream);
  if (const Json* given = fields.take("stream_options")) {
    Fields options(*given);
    if (const Json* usage = options.take("include_usage")) request.stream_usage = as_bool(*usage);
    options.ignore({"include_obfuscation"});
    options.allow_only({{"continuous_usage_stats", "false"}});
    options.finish();
  }
}

void read_template_options(const Json& options, ApiRequest& request) {
  Fields fields(options);
  for (const char* name : {"enable_thinking", "thinking"}) {
    if (const Json* think = fields.take(name); think && !as_bool(*think))
      request.conversation.think = false;
  }
  fields.finish();
}

}  // namespace

void read_common_fields(Fields& fields, std::initializer_list<std::string_view> budget_names,
                        ApiRequest& request) {
  if (const Json* model = fields.take("model")) request.model = as_string(*model);
  if (const Json* count = fields.take("n")) request.choices = as_integer(*count, 1, max_choices);
  if (const Json* stops = fields.take("stop")) read_stops(*stops, request);
  if (const Json* options = fields.take("chat_template_kwargs"))
    read_template_options(*options, request);
  if (const Json* salt = fields.take("cache_salt")) request.cache_salt = read_cache_salt(*salt);
  read_budget(fields, budget_names, request);
  read_sampling(fields, request);
  read_steering(fields, request.reply.steering);
  read_streaming(fields, request);

  read_format_extensions(fields, request);

  fields.ignore({"user", "metadata", "store", "service_tier", "safety_identifier",
                 "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention",
                 "cache_prompt", "id_slot", "request_id", "guided_decoding_backend"});
  fields.allow_only({{"best_of", std::to_string(request.choices)},
                     {"min_tokens", "0"},
                     {"ignore_eos", "false"},
                     {"typical_p", "1"},
                     {"mirostat", "0"},
                     {"dry_multiplier", "0"},
                     {"xtc_probability", "0"},
                     {"dynatemp_range", "0"},
                     {"n_probs", "0"},
                     {"n_keep", "0"},
                     {"timings_per_token", "false"},
                     {"use_beam_search", "false"},
                     {"length_penalty", "1"},
                     {"priority", "0"},
                     {"stop_token_ids", "[]"},
                     {"skip_special_tokens", "true"},
                     {"include_stop_str_in_output", "false"}});
}

std::string read_cache_salt(const Json& salt) {
  std::string text = as_string(salt);
  // It is most likely a variable that was not set, and its client would share without knowing.
  if (text.empty()) throw bad_field(salt, "must not be empty");
  return text;
}

void read_effort(const Json& effort, ApiRequest& request) {
  const std::string_view level =
      as_one_of(effort, {"none", "minimal", "low", "medium", "high", "xhigh", "max"});
  if (level == "none") {
    request.conversation.think = false;
    return;
  }
  request.effort_param = param_of(effort);
  if (level == "minimal") request.reply.max_reasoning_tokens = 128;
  if (level == "low") request.reply.max_reasoning_tokens = 1024;
  if (level == "medium") request.reply.max_reasoning_tokens = 4096;
}

}  // namespace ferrule::server
