# From the root of the checkout: docker build -f deploy/Dockerfile -t troupe .

# Any image of Debian 12.
ARG BASE=debian:12-slim
# `source` compiles Troupe. `prebuilt` takes the .deb that `./dev package` left in build/.
ARG PACKAGE=source

FROM ${BASE} AS source
WORKDIR /src
COPY . .
# The cache makes a second build compile only what has changed.
RUN --mount=type=cache,target=/src/build \
    ./dev package && mkdir /out && mv build/troupe_*.deb /out/

FROM scratch AS prebuilt
COPY build/troupe_*.deb /out/

FROM ${PACKAGE} AS package

FROM ${BASE}
RUN --mount=type=bind,from=package,source=/out,target=/package \
    apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive \
       apt-get install -y -qq --no-install-recommends /package/troupe_*.deb \
    && apt-get clean && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 troupe \
    && useradd --uid 10001 --gid 10001 --no-create-home --shell /usr/sbin/nologin troupe \
    && install -d -o troupe -g troupe -m 700 /state /keys/world /keys/node /keys/stage
USER 10001:10001
WORKDIR /usr/share/troupe
# The world, the stage and the metrics, by convention. Nothing listens unless it is told to.
EXPOSE 7460 8443 9460
ENTRYPOINT ["troupe"]
CMD ["--help"]
