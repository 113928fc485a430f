# One image for Argo CD's plugin sidecar and for `slipway controller`:
#   podman build -t registry.example.com/slipway:0.1.0 .
# NODE_IMAGE may be any Debian image with Node 20.19 or later, such as one from a mirror.
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/build.js

FROM ${NODE_IMAGE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git openssh-client \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /src/package.json /src/LICENSE /opt/slipway/
COPY --from=build /src/dist /opt/slipway/dist
COPY --from=build /src/examples /opt/slipway/examples
# OpenShift picks the UID, so nothing may depend on it: a mounted checkout belongs to another user, and only /tmp is written.
RUN ln -s /opt/slipway/dist/slipway.js /usr/local/bin/slipway \
 && git config --system --add safe.directory '*'
ENV HOME=/tmp
WORKDIR /tmp
# Argo CD asks for 999 outside OpenShift.
USER 999
ENTRYPOINT ["slipway"]
