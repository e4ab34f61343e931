FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/content content
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production PORT=2567 BOSSROOM_HOST=0.0.0.0 BOSSROOM_DATA=/data BOSSROOM_IDLE_SECONDS=600
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Not through npm or a shell, which would keep SIGTERM from it.
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["serve"]
