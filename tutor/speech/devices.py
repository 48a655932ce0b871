"""Where a recogniser runs: on a GPU that works, or else on the processor."""

from collections.abc import Callable
from typing import TypeVar

import structlog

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
