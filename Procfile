web: : "${DATABASE_URL:?must be set, as the disk here does not last}" && exec python -m bots serve --no-worker
worker: : "${DATABASE_URL:?must be set, as the disk here does not last}" && exec python -m bots worker
