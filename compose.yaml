# docs/hosting.md says how to use this. Settings go in a file called .env, beside it.
services:
  muster:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:3000:3000
    environment:
      MUSTER_HOST_KEY:
      MUSTER_PUBLIC_URL:
      # The port is reached only from this machine and from Caddy, so whoever connects is a proxy or the host.
      MUSTER_TRUST_PROXY: 0.0.0.0/0
    volumes:
      - campaigns:/data

  # With `--profile https`: gets a certificate for MUSTER_PUBLIC_URL, and serves Muster there.
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    command: caddy reverse-proxy --from "${MUSTER_PUBLIC_URL:-}" --to muster:3000
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

volumes:
  campaigns:
  certificates:
