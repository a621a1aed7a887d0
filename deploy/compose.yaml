# The house on a world server, a stage and any number of agent nodes. See docs/deploy.md.

x-part: &part
  image: ${TROUPE_IMAGE:-localhost/troupe}
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  restart: unless-stopped

# It passes only if the world answers, which on a node or the stage is through the viewer's link.
x-health: &health
  test: troupe ps --timeout 8s
  interval: 15s
  timeout: 10s
  retries: 3
  start_period: 30s

services:
  # Makes the keys once, and gives each part its own alone.
  keys:
    <<: *part
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: "no"
    entrypoint: [sh, -ec]
    command:
      - |
        cd /keys/world
        test -e /keys/stage/viewer.key && exit
        troupe keygen . --agents node --control viewer
        mv node.key /keys/node/
        mv stage.crt stage.key viewer.key /keys/stage/
    volumes: ["world-keys:/keys/world", "node-keys:/keys/node", "stage-keys:/keys/stage"]

  world:
    <<: *part
    command: >-
      world scenarios/house --listen 0.0.0.0:7460 --keys /keys/world
      --state /state --metrics 0.0.0.0:9460 --wait-for-nodes ${TROUPE_NODES:-2}
    depends_on: {keys: {condition: service_completed_successfully}}
    healthcheck: *health
    ports: ["127.0.0.1:9460:9460"]
    volumes: ["world-keys:/keys/world:ro", "state:/state"]

  # Each is a viewer agent, a node and its five services.
  node:
    <<: *part
    command: node --world world:7460 --key /keys/node/node.key
    depends_on: {keys: {condition: service_completed_successfully}}
    deploy:
      replicas: ${TROUPE_NODES:-2}
    healthcheck: *health
    volumes: ["node-keys:/keys/node:ro"]

  stage:
    <<: *part
    command: >-
      viewer --world world:7460 --key /keys/stage/viewer.key --name stage
      --view-address 0.0.0.0:8443 --certificate /keys/stage
    depends_on: {keys: {condition: service_completed_successfully}}
    healthcheck: *health
    ports: ["127.0.0.1:8443:8443"]
    volumes: ["stage-keys:/keys/stage:ro"]

volumes:
  node-keys:
  stage-keys:
  state:
  world-keys:
