// Usage: main MODEL.gguf [FOLDER_OF_GGML_BACK_ENDS]. Prints a JSON object that fits the schema.

#include <ferrule/llama_sampler.h>
#include <llama.h>
#include <stdio.h>

static const char* const prompt = "The capital of France, in JSON:\n";
static const char* const schema =
    "{\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}},"
    " \"required\": [\"city\"], \"additionalProperties\": false}";

static struct llama_sampler* new_constraint(const struct llama_vocab* vocab, FerruleError** error) {
  FerruleVocabulary* vocabulary = ferrule_llama_vocabulary(vocab, NULL, error);
  FerruleConstraint* constraint =
      ferrule_constraint_json_schema(ferrule_text(schema), vocabulary, NULL, error);
  FerruleMatcher* matcher =
      ferrule_matcher_new(constraint, &(FerruleMatcherOptions){.max_tokens = 32}, error);
  struct llama_sampler* sampler = ferrule_llama_sampler(matcher, error);
  ferrule_matcher_free(matcher);
  ferrule_constraint_free(constraint);
  ferrule_vocabulary_free(vocabulary);
  return sampler;
}

static bool feed(struct llama_context* context, const llama_token* tokens, int32_t count) {
  struct llama_batch_ext* batch = llama_batch_ext_init(context);
  llama_pos position = llama_memory_seq_pos_max(llama_get_memory(context), 0) + 1;
  for (int32_t i = 0; i < count; ++i, ++position) {
    llama_batch_ext_set_pos(batch, llama_batch_ext_add_token(batch, 0, tokens[i]), &position);
  }
  llama_batch_ext_set_output_logits(batch, count - 1, true);
  const int32_t status = llama_process(context, LLAMA_PROCESS_TYPE_DECODE, batch);
  llama_batch_ext_free(batch);
  return status == 0;
}

static bool generate(struct llama_context* context, struct llama_sampler* chain) {
  const struct llama_vocab* vocab = llama_model_get_vocab(llama_get_model(context));
  llama_token tokens[64];
  int32_t count = llama_tokenize(vocab, prompt, (int32_t)strlen(prompt), tokens, 64, true, false);
  for (; feed(context, tokens, count); count = 1) {
    tokens[0] = llama_sampler_sample(chain, context, -1);
    if (llama_vocab_is_eog(vocab, tokens[0])) return true;
    char piece[256];
    const int32_t size = llama_token_to_piece(vocab, tokens[0], piece, sizeof piece, 0, false);
    if (size < 0) break;
    fwrite(piece, 1, (size_t)size, stdout);
  }
  return false;
}

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  ggml_backend_load_all_from_path(argv[2]);
  struct llama_model* model = llama_model_load_from_file(argv[1], llama_model_default_params());
  if (!model) return 1;
  struct llama_context_params settings = llama_context_default_params();
  settings.n_threads = settings.n_threads_batch = 1;
  struct llama_context* context = llama_init_from_model(model, settings);
  if (!context) return 1;

  FerruleError* error = NULL;
  struct llama_sampler* constraint = new_constraint(llama_model_get_vocab(model), &error);
  if (!constraint) {
    fprintf(stderr, "%s\n", error->message);
    return 1;
  }
  struct llama_sampler* chain = llama_sampler_chain_init(llama_sampler_chain_default_params());
  llama_sampler_chain_add(chain, constraint);
  llama_sampler_chain_add(chain, llama_sampler_init_greedy());
  const bool is_valid = generate(context, chain) && !ferrule_llama_sampler_error(constraint);

  llama_sampler_free(chain);
  llama_free(context);
  llama_model_free(model);
  return is_valid ? 0 : 1;
}
