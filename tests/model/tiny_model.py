"""One-layer models with random weights and a real tokenizer."""

import json
import shutil

import numpy as np
from safetensors.numpy import save_file

WIDTH = 64

# As ibm-granite/granite-4.0-350m has them: a hybrid's class, with no layer but attention.
GRANITE = {
    "architectures": ["GraniteMoeHybridForCausalLM"],
    "model_type": "granitemoehybrid",
    "layer_types": ["attention"],
    "position_embedding_type": "rope",
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "attention_multiplier": 0.25,
    "logits_scaling": 1.0,
    "num_experts_per_tok": 0,
    "num_local_experts": 0,
    "shared_intermediate_size": WIDTH,
    "mamba_d_conv": 4,
    "mamba_d_head": 16,
    "mamba_d_state": 16,
    "mamba_expand": 2,
    "mamba_n_groups": 1,
    "mamba_n_heads": 8,
}


def write_tiny_model(folder, real_model, *, seed=0, has_template=True, is_granite=False):
    folder.mkdir()
    shutil.copy(real_model / "tokenizer.json", folder)
    tokenizer = json.loads((real_model / "tokenizer_config.json").read_text())
    if not has_template:
        del tokenizer["chat_template"]
    (folder / "tokenizer_config.json").write_text(json.dumps(tokenizer))
    config = json.loads((real_model / "config.json").read_text())
    config |= {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1}
    config |= {"num_attention_heads": 1, "num_key_value_heads": 1}
    config |= GRANITE if is_granite else {}
    (folder / "config.json").write_text(json.dumps(config))

    shapes = {"embed_tokens": (config["vocab_size"], WIDTH), "norm": WIDTH}
    shapes |= {f"layers.0.{name}_layernorm": WIDTH for name in ("input", "post_attention")}
    shapes |= {f"layers.0.self_attn.{name}_proj": (WIDTH, WIDTH) for name in "qkvo"}
    if is_granite:
        shapes |= {f"layers.0.self_attn.{name}_proj": (WIDTH // 2, WIDTH) for name in "kv"}
        shapes["layers.0.shared_mlp.input_linear"] = (2 * WIDTH, WIDTH)
        shapes["layers.0.shared_mlp.output_linear"] = (WIDTH, WIDTH)
    else:
        shapes |= {f"layers.0.mlp.{name}_proj": (WIDTH, WIDTH) for name in ("gate", "up", "down")}
    random = np.random.default_rng(seed)
    weights = {
        f"model.{name}.weight": random.standard_normal(shape, dtype=np.float32)
        / (1 if shape == WIDTH else 8)
        for name, shape in shapes.items()
    }
    save_file(weights, folder / "model.safetensors")
    return folder
