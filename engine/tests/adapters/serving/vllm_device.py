"""A vLLM platform plug-in that gets its logits from transformers.

vLLM's wheel has kernels only for GPUs. With this device, all above the worker is vLLM's own.
"""

import torch
from vllm.platforms.interface import Platform, PlatformEnum


def platform():
    return f"{__name__}.TransformersPlatform"


class TransformersPlatform(Platform):
    _enum = PlatformEnum.OOT
    device_name = device_type = "cpu"
    dist_backend = "gloo"

    @classmethod
    def check_and_update_config(cls, vllm_config):
        vllm_config.parallel_config.worker_cls = "vllm_worker.TransformersWorker"

    @classmethod
    def get_device_name(cls, device_id=0):
        return "cpu"

    @classmethod
    def is_pin_memory_available(cls):
        return False

    @classmethod
    def inference_mode(cls):
        return torch.no_grad()
