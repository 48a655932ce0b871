"""Running a deployment: health, metrics, diagnosis and upkeep."""
