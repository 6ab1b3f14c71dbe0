#include "apps/server/requests/formats.h"
#include "apps/server/requests/options.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;

RawPrompt read_prompt(const Json& prompt) {
  if (!prompt.is(Kind::array)) return as_string(prompt);
  std::vector<TokenId> tokens;
  tokens.reserve(prompt.children.size());
  for (const Json* token : prompt.children)
    tokens.push_back(static_cast<TokenId>(as_integer(*token, 0, INT32_MAX)));
  return tokens;
}

std::vector<RawPrompt> read_prompts(const Json& given) {
  const bool is_list =
      given.is(Kind::array) && !given.children.empty() && !given.children.front()->is(Kind::number);
  if (!is_list) return {read_prompt(given)};
  std::vector<RawPrompt> prompts;
  prompts.reserve(given.children.size());
  for (const Json* prompt : given.children) prompts.push_back(read_prompt(*prompt));
  return prompts;
}

}  // namespace

ApiRequest read_completion_request(const Json& body) {
  Fields fields(body);
  ApiRequest request{.prompts = read_prompts(fields.require("prompt")), .input_param = "prompt"};
  if (const Json* format = fields.take("response_format")) read_format(*format, request);
  read_common_fields(fields, {"max_tokens", "n_predict"}, request);
  if (const Json* count = fields.take("logprobs"))
    request.reply.logprobs = as_integer(*count, 0, max_top_logprobs);
  if (const Json* echo = fields.take("echo")) {
    request.echo = as_bool(*echo);
    if (request.echo && request.reply.logprobs)
      throw unsupported(*echo, "this server gives no logprobs for a prompt");
  }
  fields.allow_only({{"suffix", R"("")"}, {"add_special_tokens", "true"}});
  fields.finish();
  return request;
}

}  // namespace ferrule::server
