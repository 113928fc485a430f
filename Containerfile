# One image for Argo CD's plugin sidecar and for `slipway controller`:
#   podman build -t registry.example.com/slipway:0.1.0 .
# NODE_IMAGE may be any image of Debian 13 or later with Node 20.19 or later. Older ones have no usable kustomize in kubectl.
ARG NODE_IMAGE=node:22-trixie-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN node scripts/build.js

FROM ${NODE_IMAGE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git kubernetes-client openssh-client \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /src/package.json /src/LICENSE /opt/slipway/
COPY --from=build /src/dist /opt/slipway/dist
COPY --from=build /src/examples /opt/slipway/examples
COPY --from=build /src/kustomize /opt/slipway/kustomize
# OpenShift picks the UID, so nothing may depend on it: a mounted checkout belongs to another user, and only /tmp is written.
RUN ln -s /opt/slipway/dist/slipway.js /usr/local/bin/slipway \
 && git config --system --add safe.directory '*'
ENV HOME=/tmp KUSTOMIZE_PLUGIN_HOME=/opt/slipway/kustomize
WORKDIR /tmp
# Argo CD asks for 999 outside OpenShift.
USER 999
ENTRYPOINT ["slipway"]
