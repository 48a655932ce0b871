release: : "${DATABASE_URL:?must be set, as the disk here does not last}" && scenetalk migrate
web: : "${DATABASE_URL:?must be set, as the disk here does not last}" && exec scenetalk serve --no-worker
worker: : "${DATABASE_URL:?must be set, as the disk here does not last}" && exec scenetalk worker
