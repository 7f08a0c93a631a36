services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    # Named one by one, so that a path or port in .env meant for `npm start` stays out of the container.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot token in .env; see docs/hosting.md}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      BATTLE_TIMEOUT_SECONDS: ${BATTLE_TIMEOUT_SECONDS:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      REDIS_URL: redis://redis:6379
    volumes:
      - data:/data
    # The bot's own health check is in the Dockerfile.
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    user: redis
    restart: unless-stopped
    # Deadlines are stored in the database, so Redis keeps nothing on disk.
    command: ["redis-server", "--save", "", "--maxmemory-policy", "noeviction"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      timeout: 3s
      retries: 5

volumes:
  data:
