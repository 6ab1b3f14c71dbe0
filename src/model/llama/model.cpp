#include "model/llama/model.h"

#include <llama.h>

#include <algorithm>
#include <utility>

#include "model/llama/adapter_notes.h"
#include "model/llama/gguf_file.h"

namespace ferrule::model {
namespace {

bool writes_left_to_right(const llama_model* weights) {
  return llama_model_has_decoder(weights) && !llama_model_has_encoder(weights) &&
         !llama_model_is_diffusion(weights);
}

}  // namespace

Model::Model(std::filesystem::path file, std::shared_ptr<llama_model> weights)
    : file_(std::move(file)),
      weights_(std::move(weights)),
      tokenizer_(weights_),
      chat_template_(tokenizer_) {}

Model Model::load(const std::filesystem::path& file, const ModelOptions& options) {
  const std::shared_ptr<llama_model> weights = read_weights(file);
  Model model = [&] {
    try {
      if (!writes_left_to_right(weights.get())) {
        throw ModelError("it is not a causal language model");
      }
      return Model(file, weights);
    } catch (const std::exception& error) {
      throw ModelError("cannot use the model " + file.string() + ": " + error.what());
    }
  }();
  model.max_context_ = options.max_context;
  return options.adapter ? model.with_adapter(*options.adapter) : model;
}

Model Model::with_adapter(const std::filesystem::path& file) const {
  const std::optional<AdapterNotes> notes = read_adapter_notes(file);
  if (notes && !has_weights(file_, notes->base_weights)) {
    throw ModelError("the adapter " + file.string() + " was trained on another base model: " +
                     notes->base_name + ". Give that one as the model");
  }
  Model adapted = *this;
  adapted.adapter_ = read_adapter(file, weights_);
  adapted.chat_template_.set_adds_start(!notes || notes->adds_start);
  return adapted;
}

std::size_t Model::context_limit() const {
  return std::min<std::size_t>(max_context_, llama_model_n_ctx_train(weights_.get()));
}

}  // namespace ferrule::model
