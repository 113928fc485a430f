// Servers, played. One exists for every MAC that Ironic boots, or that the sandbox lists as booted by hand.
import { mapAt, textAt } from "../../../src/base/json.ts";
import { listAll } from "../../../src/kube/api.ts";
import { BareMetalHost, ConfigMap, InfraEnv } from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { bootListName } from "../../../src/sandbox/operators/bare-metal/infra-env.ts";
import { uuidFrom } from "../../../src/sandbox/operators/invented.ts";
import { standInNamespace } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import type { Rig } from "../rig/rig.ts";
import type { Ironic } from "./ironic.ts";
import { PlayedAgent } from "./played-agent.ts";

export class PlayedServers {
  /** The disk that each server was last installed on, by MAC. */
  readonly disks = new Map<string, string>();
  private readonly images = new Map<string, string>();
  private readonly power = new Map<string, AbortController>();

  constructor(
    private readonly rig: Rig,
    private readonly ironic: Ironic,
  ) {
    ironic.on("boot", ({ mac, image }) => this.images.set(mac, image));
    ironic.on("power", ({ mac }) => this.power.get(mac)?.abort());
    ironic.on("deploy", ({ mac }) => void this.deploy(mac).catch((error) => rig.log(`${mac}: ${String(error)}`)));
    rig.keepPlaying("boots by hand", () => this.bootByHand(), 3000);
  }

  /** Someone boots a server without a BMC from its inventory's image again. */
  bootAgain(mac: string) {
    this.power.get(mac)?.abort();
    this.power.delete(mac);
  }

  private async deploy(mac: string) {
    const hosts = await listAll(this.rig.api, BareMetalHost);
    const host = hosts.find(({ spec }) => textAt(spec, "bootMACAddress")?.toLowerCase() === mac);
    this.start(host?.metadata.name ?? mac, mac, this.images.get(mac) ?? "");
  }

  private async bootByHand() {
    for (const { metadata, status } of await listAll(this.rig.api, InfraEnv)) {
      const image = textAt(status, "isoDownloadURL");
      const list = ref(ConfigMap, bootListName(metadata.namespace, metadata.name), standInNamespace);
      for (const [name, listed] of Object.entries(mapAt(await this.rig.api.get(list), "data"))) {
        const mac = textAt(listed)?.toLowerCase() ?? "";
        if (image && !this.power.has(mac)) this.start(name, mac, image);
      }
    }
  }

  /** A server has the architecture of the image, since it could boot no other. */
  private start(name: string, mac: string, image: string) {
    this.power.get(mac)?.abort();
    const power = new AbortController();
    this.power.set(mac, power);
    const hardware = { mac, id: uuidFrom(mac), architecture: /\/(arm64|aarch64)\//.test(image) ? "aarch64" : "x86_64" };
    const onWritten = (disk: string) => {
      this.disks.set(mac, disk);
      this.ironic.finishDeploy(mac);
    };
    void new PlayedAgent(this.rig, { name, hardware, image, power: power.signal, onWritten }).run();
  }
}
