# From the repository's root: docker build -f deploy/Dockerfile -t cunkou .

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --path . --root /out

# Pictures, fonts, SQLite and the TLS roots are all in the binary.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 cunkou && install -d -o cunkou -m 700 /data
COPY --from=build /out/bin/cunkou /usr/local/bin/cunkou
USER cunkou
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cunkou"]
