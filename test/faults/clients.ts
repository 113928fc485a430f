// What upstream's source showed of what Slipway talks to: an API server, a BMC and GitHub.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { certificateFor, serve, target } from "../kube/scripted.ts";
import { folderWith } from "../support/files.ts";
import { writeKubeconfig } from "../support/kubeconfig.ts";
import type { Fault } from "./fault.ts";

export const clientFaults: Fault[] = [
  {
    title: "a hub's certificate may come from an authority in the system's store",
    async observe({ release }) {
      const tls = certificateFor("hub", "IP:127.0.0.1");
      const folder = folderWith({ roots: tls.cert });
      const kubeconfig = writeKubeconfig(folder, { server: (await serve(undefined, tls)).url });
      const { connect } = await import(join(release.root, "src/kube/connect.ts"));
      const api = await connect({
        kubeconfig,
        env: { SSL_CERT_FILE: join(folder, "roots") },
        patience: { backOff: 1 },
      });
      onTestFinished(() => api.close());
      return api.get(target).then(
        ({ kind }) => kind,
        (error) => /certificate/.exec(error.message)?.[0],
      );
    },
    right: "ConfigMap",
    was: "certificate",
  },
  {
    title: "a BMC that has no session to spare gets a Basic login",
    async observe({ release }) {
      const { RedfishService } = await import(join(release.root, "src/hosts/redfish/service.ts"));
      const root = { RedfishVersion: "1.6.0", Links: { Sessions: { "@odata.id": "/sessions" } } };
      const full = { error: { MessageId: "Base.1.4.SessionLimitExceeded" } };
      const send = async ({ method }) => {
        const [status, body] = method === "POST" ? [403, full] : [200, root];
        return { status, text: JSON.stringify(body), header: () => undefined };
      };
      const service = await RedfishService.probe({ origin: "https://bmc.invalid", send, close: async () => {} });
      return service.logIn({ username: "a", password: "b" }).then(
        () => "logged in",
        (error) => /refused the login/.exec(error.message)?.[0],
      );
    },
    right: "logged in",
    was: "refused the login",
  },
  {
    title: "the GitHub job does not edit another workflow's comment",
    async observe({ release, hub }) {
      const folder = folderWith();
      await release.commands(hub, ["init", folder]);
      return readFileSync(join(folder, ".github/workflows/slipway.yml"), "utf8").includes("--edit-last");
    },
    right: false,
    was: true,
  },
];
