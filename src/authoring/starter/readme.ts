export const readme = `# Our OpenShift fleet

Each file in \`fleet/\` is one cluster. Slipway builds, upgrades and destroys them through a hub.

## Try it without a hub

    slipway check
    export KUBECONFIG=$(slipway sandbox up)
    slipway apply --wait
    slipway sandbox down

## Use it with your hub

1. Rename \`fleet/hubs/my-hub.yaml\`, and the \`hub\` in each cluster's file.
2. On the hub, create the Secret that the cluster's platform layer names:

       oc create namespace credentials
       oc create secret generic on-premises -n credentials \\
         --from-file=pullSecret=pull-secret.json --from-file=ssh-publickey=id_ed25519.pub

3. Run \`slipway hub crds\` and commit \`crds/\`, so that \`check\` knows the hub's own schemas.
4. Run \`slipway plan\`, then \`slipway apply --wait\`.
5. Keep the CI file for your Git host, and set the variables that its first lines name.

| Path | Holds |
|---|---|
| \`fleet/\` | One file per cluster, and one per hub in \`hubs/\` |
| \`values.yaml\`, \`values/\` | Settings that clusters share |
| \`examples/\` | Clusters to copy into \`fleet/\`; Slipway does not read them here |
| \`schemas/\` | JSON Schemas for editors; to renew them, delete them and run \`slipway init\` |
`;
