"""Where a speech model runs: on a GPU that works, or else on the processor's cores."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import onnxruntime
import structlog

from tutor.resources.runtime import session_options
from tutor.speech.values import MAX_CORES

Model = TypeVar("Model")

log = structlog.get_logger()


def on_best_device(load: Callable[[str], Model], try_out: Callable[[Model], None], *, has_gpu: bool) -> Model:
    """Loading proves nothing: with a driver but no cuBLAS, it is the first inference that fails."""
    if has_gpu:
        try:
            model = load("cuda")
            try_out(model)
        except (RuntimeError, ValueError) as error:
            log.warning("the GPU cannot be used, so speech runs on the processor", reason=str(error).partition("\n")[0])
        else:
            return model
    return load("cpu")


class SoundSession:
    """A graph that works on sound, on several cores. Its buffers come from an arena, which shrinks after each run.

    They are so large that with malloc, half of a long clip's time goes to page faults.
    """

    def __init__(self, graph: Path) -> None:
        options = session_options(MAX_CORES)
        options.enable_cpu_mem_arena = True
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._shrinking = onnxruntime.RunOptions()
        self._shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def run(self, outputs: None, inputs: dict[str, Any]) -> list[Any]:
        return list(self._session.run(outputs, inputs, self._shrinking))
