# docker build --build-arg VERSION=1.2.0 -t houserook .
# docker run -p 7878:7878 -v houserook:/data houserook
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-s -w -X github.com/houserook/houserook/internal/cli.released=$VERSION" -o /out/houserook ./cmd/houserook
RUN packaging/generate && mkdir /out/doc /out/data && cp LICENSE NOTICE packaging/generated/THIRD-PARTY.txt /out/doc

FROM scratch
# For PostgreSQL over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/houserook /usr/bin/houserook
COPY --from=build /out/doc /usr/share/doc/houserook
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV HOUSEROOK_LISTEN=:7878 HOUSEROOK_DB=/data/houserook.db TMPDIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 7878
ENTRYPOINT ["/usr/bin/houserook"]
CMD ["serve"]
