# The full image has the compiler that SQLite needs where no prebuilt binary fits.
FROM node:22-bookworm AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack
# The tarball is installed, because `npm ci --omit=dev` runs `prepare`, which brings the tools back.
WORKDIR /app
RUN echo '{"allowScripts":{"better-sqlite3":true,"msgpackr-extract":true}}' > package.json \
  && npm install --no-audit --no-fund /source/gatebound-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
RUN install -d -o node -g node /data
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH DATABASE_URL=/data/gatebound.db HOST=0.0.0.0 PORT=3000
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["gatebound"]
