# Two servers, PostgreSQL, Redis and nginx. From the repository's root:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#   PUBLIC_HOST=localhost:8080 docker compose -f deploy/compose.yaml up --build
# Secrets and further BOSSROOM_* settings go in deploy/bossroom.env.
# To deploy, replace one server at a time, and its fights move to the other:
#   docker compose -f deploy/compose.yaml up --build --no-deps --wait a
name: bossroom

x-server: &server
  build: ..
  restart: unless-stopped
  # The drain's 600 s for fights that cannot move, and time to store and deliver the last results.
  stop_grace_period: 640s
  env_file:
    - path: bossroom.env
      required: false
  # Compose stops a service before those that it depends on, so all three are there until the drain is over.
  depends_on:
    nginx:
      condition: service_started
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-settings: &settings
  BOSSROOM_DATABASE: postgres://bossroom:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/bossroom
  # When both stop at once, fights wait in the database for the next start.
  BOSSROOM_PARK: "true"
  BOSSROOM_REDIS: redis://redis:6379
  BOSSROOM_TRUST_PROXY: 172.28.0.10
  BOSSROOM_IDLE_SECONDS: "600"

services:
  a:
    <<: *server
    environment:
      <<: *settings
      BOSSROOM_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/a
    networks:
      default:
        ipv4_address: 172.28.0.11

  b:
    <<: *server
    environment:
      <<: *settings
      BOSSROOM_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/b
    networks:
      default:
        ipv4_address: 172.28.0.12

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: bossroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which it does not listen on while it first sets itself up.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "bossroom"]
      interval: 2s
      start_period: 60s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    # When Docker itself stops, it stops all containers at once.
    stop_grace_period: 640s
    # It starts before the servers, when Docker does not know their names yet.
    extra_hosts:
      - a:172.28.0.11
      - b:172.28.0.12
    ports:
      # Not IPv6: Docker would pass all those players on from one address.
      - "0.0.0.0:8080:8080"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default:
        ipv4_address: 172.28.0.10

# Fixed addresses, because nginx looks each name up only once, and the servers trust only nginx's.
networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  database:
