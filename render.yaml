# A Render blueprint. docs/hosting.md says how to use it.
services:
  - type: web
    name: muster
    runtime: docker
    # The free plan sleeps through deadlines, and has no disk to keep campaigns on.
    plan: starter
    healthCheckPath: /health
    disk:
      name: campaigns
      mountPath: /data
      sizeGB: 1
    envVars:
      - key: MUSTER_HOST_KEY
        generateValue: true
      - key: MUSTER_TRUST_PROXY
        value: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
