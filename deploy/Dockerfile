# From the repository's root, after `npm run build`:  docker build -f deploy/Dockerfile -t rookery .
ARG NODE_IMAGE=node:lts-slim
FROM ${NODE_IMAGE}

# The directories, the user id and the defaults are those of the official ZooKeeper image.
RUN ["node", "-e", "for (const d of ['/data', '/datalog', '/conf']) { fs.mkdirSync(d); fs.chownSync(d, 1000, 1000) }"]
ENV ZOO_CONF_DIR=/conf \
    ZOO_DATA_DIR=/data \
    ZOO_DATA_LOG_DIR=/datalog \
    ZOO_TICK_TIME=2000 \
    ZOO_INIT_LIMIT=5 \
    ZOO_SYNC_LIMIT=2 \
    PATH=/opt/rookery/bin:/usr/local/bin:/usr/bin:/bin
# Name lookups get half of this pool, and those for peers that are down must not hold up the others.
ENV UV_THREADPOOL_SIZE=16

WORKDIR /opt/rookery
COPY package.json LICENSE ./
COPY deploy/image bin
COPY dist dist

USER 1000:1000
VOLUME ["/data", "/datalog"]
EXPOSE 2181 2888 3888 8080
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s CMD ["rookery", "health"]
ENTRYPOINT []
CMD ["rookery", "server"]
