# Three voters, and an observer under `--profile observer`. Run `npm run build` first, or use `npm run compose`.
name: rookery

x-environment: &environment
  ZOO_SERVERS: >-
    server.1=rookery1:2888:3888;2181
    server.2=rookery2:2888:3888;2181
    server.3=rookery3:2888:3888;2181
    server.4=rookery4:2888:3888:observer;2181
  ZOO_4LW_COMMANDS_WHITELIST: srvr,ruok,mntr,conf,envi,isro
  # Every client on the host arrives from one address.
  ZOO_MAX_CLIENT_CNXNS: "0"
  # A container's address can change while it runs.
  ZOO_CFG_EXTRA: quorumListenOnAllIPs=true

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      NODE_IMAGE: ${NODE_IMAGE:-node:lts-slim}
  restart: unless-stopped
  # Docker passes the name of a container that is down to the upstream DNS server, which may be slow or absent.
  dns_opt: ["timeout:1", "attempts:1"]
  healthcheck:
    test: [CMD, rookery, health]
    interval: 5s
    timeout: 10s
    start_period: 60s

services:
  rookery1:
    <<: *server
    environment: { <<: *environment, ZOO_MY_ID: "1" }
    ports: ["127.0.0.1:${ROOKERY_PORT_1:-2181}:2181"]
    volumes: ["data1:/data", "datalog1:/datalog"]
  rookery2:
    <<: *server
    environment: { <<: *environment, ZOO_MY_ID: "2" }
    ports: ["127.0.0.1:${ROOKERY_PORT_2:-2182}:2181"]
    volumes: ["data2:/data", "datalog2:/datalog"]
  rookery3:
    <<: *server
    environment: { <<: *environment, ZOO_MY_ID: "3" }
    ports: ["127.0.0.1:${ROOKERY_PORT_3:-2183}:2181"]
    volumes: ["data3:/data", "datalog3:/datalog"]
  rookery4:
    <<: *server
    profiles: [observer]
    environment: { <<: *environment, ZOO_MY_ID: "4" }
    ports: ["127.0.0.1:${ROOKERY_PORT_4:-2184}:2181"]
    volumes: ["data4:/data", "datalog4:/datalog"]

volumes:
  data1:
  data2:
  data3:
  data4:
  datalog1:
  datalog2:
  datalog3:
  datalog4:
