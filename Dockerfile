FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# npm installs SQLite for both C libraries, and Debian has glibc.
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -rf node_modules/@libsql/*-musl

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/content content
RUN install -d -o node -g node /data
# The user "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production PORT=2567 BOSSROOM_HOST=0.0.0.0 BOSSROOM_DATA=/data BOSSROOM_IDLE_SECONDS=600
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "dist/src/cli/health-check.js", "/proc/1/cmdline"]
# A server that is given a database does without /data. Node takes the shell's place, and so gets the signals.
ENTRYPOINT ["sh", "-c", "case \"$BOSSROOM_DATA $* ${BOSSROOM_DATABASE:+--database}\" in '/data serve '*--database*) unset BOSSROOM_DATA ;; esac; exec node dist/src/cli/main.js \"$@\"", "bossroom"]
CMD ["serve"]
