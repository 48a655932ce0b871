from dataclasses import replace

import pytest

from tutor.tutor import Tutor


@pytest.fixture
async def services(services, model_engines, model_api):
    """With a scripted model, which measures our code and not any model's judgement."""
    model_api.agree_with_everything()
    # Ids as long as a busy deployment's, which look like phone numbers.
    for table in ("memories", "cards"):
        await services.database.pool.execute(f"ALTER TABLE {table} ALTER id RESTART 13800138000")
    return replace(services, tutor=Tutor(model_engines))
