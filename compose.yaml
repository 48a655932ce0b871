# Postgres, a receiver and a worker. Put the settings and a POSTGRES_PASSWORD in .env; see docs/deploying.md.
name: scenetalk

x-scenetalk: &scenetalk
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgresql://scenetalk@postgres/scenetalk
    # Apart from the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    HOST: 0.0.0.0
    PORT: "8080"
  volumes:
    - models:/home/scenetalk/.cache
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped
  # Turns in hand get 25 seconds to finish.
  stop_grace_period: 30s

services:
  web:
    <<: *scenetalk
    command: [serve, --no-worker]
    # Loopback only: the platforms need HTTPS, so a proxy goes in front.
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/healthz')"]
      start_period: 60s

  worker:
    <<: *scenetalk
    command: [worker]

  postgres:
    image: postgres:17
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: scenetalk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, scenetalk]
      interval: 5s
      start_period: 60s
    shm_size: 256mb
    restart: unless-stopped

volumes:
  models:
  postgres:
