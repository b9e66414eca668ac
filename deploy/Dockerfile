# From the repository's root: docker build -f deploy/Dockerfile -t cunkou .
# A release replaces the first stage with its Linux archives: --build-context build=FOLDER

FROM docker.io/library/rust:1.95-alpine AS build
ARG TARGETARCH
RUN apk add --no-cache musl-dev
WORKDIR /src
COPY . .
RUN cargo build --release --locked \
    && mkdir -p /out/data "/out/$TARGETARCH" \
    && cp target/release/cunkou "/out/$TARGETARCH/" \
    && sh deploy/licences "$(rustc --print host-tuple)" >"/out/$TARGETARCH/LICENSES.txt"

# The binary is static, and holds the pictures, fonts, time zones, SQLite and the TLS roots.
FROM scratch
ARG TARGETARCH
COPY --from=build --chown=10001:10001 /out/data /data
COPY --from=build /out/$TARGETARCH/LICENSES.txt /
COPY --from=build /out/$TARGETARCH/cunkou /usr/local/bin/cunkou
ENV PATH=/usr/local/bin
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cunkou"]
