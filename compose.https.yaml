# Adds HTTPS to compose.yaml. The domain must point here, with ports 80 and 443 open.
# DOMAIN=spyn.example.com POSTGRES_PASSWORD=... docker compose -f compose.yaml -f compose.https.yaml up --build
services:
  spyn:
    environment:
      SPYN_HTTPS: "on"
      SPYN_ALLOWED_HOSTS: ${DOMAIN:?Name the domain to serve}
      # Docker takes Caddy's address from these. Only Caddy and this machine can reach Spyn's port.
      SPYN_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - spyn
    environment:
      DOMAIN: ${DOMAIN:?Name the domain to serve}
      UPSTREAM: spyn:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data # the certificate

volumes:
  caddy:
