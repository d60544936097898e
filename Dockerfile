FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ENV CGO_ENABLED=0
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w" -o /seatwarden .

# With PostgreSQL's binaries inside, the image also runs without DATABASE_URL.
# The major version is pinned because the data in a volume keeps to the one that made it.
FROM debian:trixie-slim
RUN mkdir -p /etc/postgresql-common/createcluster.d \
    && echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.d/none.conf \
    && apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl postgresql-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/seatwarden seatwarden \
    && install -d -o seatwarden -g seatwarden -m 0700 /var/lib/seatwarden
COPY --from=build /seatwarden /usr/local/bin/seatwarden

USER 10001:10001
ENV SEATWARDEN_ADDR=0.0.0.0:3000 SEATWARDEN_DATA_DIR=/var/lib/seatwarden
VOLUME /var/lib/seatwarden
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s CMD curl -fsS "http://127.0.0.1:${SEATWARDEN_ADDR##*:}/readyz" || exit 1
ENTRYPOINT ["seatwarden"]
CMD ["serve"]
