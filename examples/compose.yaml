# Redis, PostgreSQL, Qdrant and Jaeger for trying Tidemark on one machine:
#   docker compose -f examples/compose.yaml up
# None of them asks for a password here, so every port is published on loopback only.
name: tidemark

services:
  # redisBuffer(new Redis("redis://127.0.0.1:6379"))
  redis:
    image: redis:8
    # An acknowledged turn survives a crash only with these settings; see docs/buffers.md.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    ports:
      - 127.0.0.1:6379:6379
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  # postgresStore(new pg.Pool({ connectionString: "postgres://postgres@127.0.0.1" }))
  postgres:
    image: pgvector/pgvector:pg17
    environment:
      POSTGRES_HOST_AUTH_METHOD: trust
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql/data

  # qdrantStore(new QdrantClient({ url: "http://127.0.0.1:6333" }))
  qdrant:
    image: qdrant/qdrant:v1.19.0
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    ports:
      - 127.0.0.1:6333:6333
    volumes:
      - qdrant:/qdrant/storage

  # Export spans to http://127.0.0.1:4318, and look at them on http://127.0.0.1:16686.
  jaeger:
    image: jaegertracing/all-in-one:1.75.0
    environment:
      # The address inside the container, which a published port needs.
      COLLECTOR_OTLP_HTTP_HOST_PORT: 0.0.0.0:4318
    ports:
      - 127.0.0.1:4318:4318
      - 127.0.0.1:16686:16686

volumes:
  redis:
  postgres:
  qdrant:
