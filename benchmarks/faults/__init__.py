"""Real processes under faults, while a crowd plays scenes on both fake platforms: `python -m benchmarks.faults`."""
