# tools/check-image.js runs these steps without Docker.

FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --omit=dev --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json package.json
COPY --from=build /app/examples examples
COPY --from=build /app/schemas schemas
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
ENV NODE_ENV=production MUSTER_HOST=0.0.0.0 MUSTER_DATA=/data PORT=3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MUSTER_PORT || process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.js"]
CMD ["serve", "--no-open"]
