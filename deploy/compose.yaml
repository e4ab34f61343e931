# Two servers, Redis and nginx. From the repository's root:
#   PUBLIC_HOST=localhost:8080 docker compose -f deploy/compose.yaml up --build
# Secrets and further BOSSROOM_* settings go in deploy/bossroom.env.
name: bossroom

x-server: &server
  build: ..
  restart: unless-stopped
  # The drain's 600 s, and time to store and deliver the last results.
  stop_grace_period: 640s
  env_file:
    - path: bossroom.env
      required: false
  depends_on:
    redis:
      condition: service_healthy

x-settings: &settings
  BOSSROOM_REDIS: redis://redis:6379
  BOSSROOM_TRUST_PROXY: 172.28.0.10
  BOSSROOM_IDLE_SECONDS: "600"

services:
  a:
    <<: *server
    environment:
      <<: *settings
      BOSSROOM_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/a
    volumes:
      - data-a:/data
    networks:
      default:
        ipv4_address: 172.28.0.11

  b:
    <<: *server
    environment:
      <<: *settings
      BOSSROOM_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/b
    volumes:
      - data-b:/data
    networks:
      default:
        ipv4_address: 172.28.0.12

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
    # It is stopped before the servers are, and has to carry their fights to the end.
    stop_grace_period: 640s
    depends_on: [a, b]
    ports:
      - "8080:8080"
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
  data-a:
  data-b:
