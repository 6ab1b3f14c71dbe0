"""The worker of vllm_device: greedy decoding, with a KV cache for each request."""

import dataclasses

import torch
from transformers import AutoModelForCausalLM, DynamicCache
from vllm.v1.outputs import DraftTokenIds, ModelRunnerOutput
from vllm.v1.worker.worker_base import CompilationTimes, WorkerBase

import ferrule


@dataclasses.dataclass
class Sequence:
    tokens: list[int]
    bias: dict[int, float]
    cache: DynamicCache = dataclasses.field(default_factory=DynamicCache)

    def drafts(self, count):
        """What followed the last token the time before, which is right often and wrong often."""
        for start in range(len(self.tokens) - 1 - count, 0, -1):
            if self.tokens[start - 1] == self.tokens[-1]:
                return self.tokens[start : start + count]
        return []


class TransformersWorker(WorkerBase):
    def init_device(self):
        self.sequences = {}

    def load_model(self):
        self.model = AutoModelForCausalLM.from_pretrained(self.model_config.model, dtype="float32")

    def get_supported_tasks(self):
        return ("generate",)

    def get_kv_cache_layer_configs(self):
        return {}

    def get_supported_kv_cache_layouts(self):
        return ["LBHNC"]

    def initialize_from_config(self, kv_cache_config):
        pass

    def compile_or_warm_up_model(self):
        return CompilationTimes(0, 0)

    def execute_model(self, scheduler_output):
        for finished in scheduler_output.finished_req_ids:
            self.sequences.pop(finished, None)
        for new in scheduler_output.scheduled_new_reqs:
            bias = new.sampling_params.logit_bias or {}
            self.sequences[new.req_id] = Sequence(list(new.prompt_token_ids), bias)
        self.step = scheduler_output
        return None if scheduler_output.num_scheduled_tokens else ModelRunnerOutput([])

    def sample_tokens(self, grammar_output):
        masks = {}
        if grammar_output:
            ids = grammar_output.structured_output_request_ids
            rows = torch.tensor(grammar_output.grammar_bitmask)
            masks = dict(zip(ids, rows.chunk(len(ids)), strict=True))
        ids = list(self.step.num_scheduled_tokens)
        return ModelRunnerOutput(ids, [self._advance(id_, masks.get(id_)) for id_ in ids])

    def take_draft_token_ids(self):
        ids = list(self.step.num_scheduled_tokens)
        count = self.speculative_config.num_speculative_tokens
        return DraftTokenIds(ids, [self.sequences[id_].drafts(count) for id_ in ids])

    @torch.no_grad()
    def _advance(self, request_id, masks):
        sequence = self.sequences[request_id]
        drafts = self.step.scheduled_spec_decode_tokens.get(request_id, [])
        drafts = [token for token in drafts if token >= 0]
        unseen = sequence.tokens[sequence.cache.get_seq_length() :] + drafts
        logits = self.model(
            torch.tensor([unseen]), cache=sequence.cache, logits_to_keep=len(drafts) + 1
        ).logits[0]
        for token, bias in sequence.bias.items():
            logits[:, token] += bias
        if masks is not None:
            ferrule.apply_mask(logits, masks[: len(logits)])
        sampled = []
        for token, draft in zip(logits.argmax(dim=1).tolist(), [*drafts, None], strict=True):
            sampled.append(token)
            if token != draft:
                break
        if rejected := len(drafts) + 1 - len(sampled):
            sequence.cache.crop(-rejected)
        sequence.tokens += sampled
        return sampled
