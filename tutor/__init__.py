"""How to teach. Knows no platform and no SQL."""

import os

# Both libraries report to their makers by default, and read these once, as they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
