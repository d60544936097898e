# Seatwarden and PostgreSQL on one machine:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env
#   echo "SEATWARDEN_SERVICE_KEY=$(openssl rand -hex 32)" >> .env
#   docker compose up
#
# Any other SEATWARDEN_ setting goes in .env too.
name: seatwarden

services:
  seatwarden:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://seatwarden@postgres/seatwarden?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in .env, as the top of compose.yaml shows}
      SEATWARDEN_SERVICE_KEY: ${SEATWARDEN_SERVICE_KEY:?set it in .env, as the top of compose.yaml shows}
      SEATWARDEN_PUBLIC_URL: ${SEATWARDEN_PUBLIC_URL:-http://127.0.0.1:3000}
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 1m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17
    command: [postgres, -c, jit=off, -c, max_connections=200, -c, shared_buffers=256MB]
    environment:
      POSTGRES_USER: seatwarden
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the image's first-start server listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=seatwarden]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
