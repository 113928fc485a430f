// One boot of a played server: the discovery agent and the installer, as the assisted service's REST API sees them.
/* oxlint-disable typescript/no-explicit-any */
import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { formatIp, parseCidr } from "../../../src/model/address.ts";
import { parseYamlMap } from "../../../src/repo/yaml.ts";
import type { Rig } from "../rig/rig.ts";
import { playedPrograms, serviceUrl, storageOf } from "./assisted-service.ts";
import { answers, type Hardware } from "./played-hardware.ts";

export interface Boot {
  /** The name that its faults go by. */
  name: string;
  hardware: Omit<Hardware, "addresses" | "faults">;
  /** The URL of the discovery image, which carries its InfraEnv's token. */
  image: string;
  /** Aborts when the server loses power. */
  power: AbortSignal;
  /** The disk is written, and the server is to start from it. */
  onWritten(disk: string): void;
}

const agentVersion = "quay.io/edge-infrastructure/assisted-installer-agent:latest";

export class PlayedAgent {
  private readonly token: string;
  private readonly infraEnv: string;
  private readonly host: string;
  private addresses: string[] = [];
  private running: AbortSignal;

  constructor(
    private readonly rig: Rig,
    private readonly boot: Boot,
  ) {
    this.token = /byapikey\/([^/]+)/.exec(boot.image)?.[1] ?? "";
    const claims = JSON.parse(Buffer.from(this.token.split(".")[1] ?? "", "base64url").toString());
    this.infraEnv = `infra-envs/${claims.infra_env_id}`;
    this.host = `${this.infraEnv}/hosts/${boot.hardware.id}`;
    this.running = AbortSignal.any([boot.power, rig.signal]);
  }

  /** As the real agent does, it registers again whenever it is told to exit, and goes on after any error. */
  async run() {
    let isRegistered = false;
    while (!this.running.aborted) {
      try {
        if (this.addresses.length === 0) this.addresses = await this.addressesInImage();
        const registration = { host_id: this.boot.hardware.id, discovery_agent_version: agentVersion };
        if (!isRegistered) await this.call("POST", `${this.infraEnv}/hosts`, registration);
        isRegistered = true;
        isRegistered = await this.takeSteps();
      } catch (error) {
        if (!this.running.aborted) this.rig.log(`${this.boot.name}: ${String(error)}`);
      }
      await sleep(2000);
    }
  }

  /** The static ones that the image has for its MAC. Otherwise DHCP numbers it by the MAC's last byte. */
  private async addressesInImage(): Promise<string[]> {
    const { mac } = this.boot.hardware;
    const { static_network_config, cluster_id } = await this.call("GET", this.infraEnv);
    const own = JSON.parse(static_network_config || "[]").find(({ mac_interface_map }) =>
      mac_interface_map.some(({ mac_address }) => mac_address.toLowerCase() === mac),
    );
    const config = own && parseYamlMap({ path: mac, text: own.network_yaml }).value;
    const fixed = (config?.interfaces ?? [])
      .flatMap(({ ipv4, ipv6 }) => [...(ipv4?.address ?? []), ...(ipv6?.address ?? [])])
      .map((address) => `${address.ip}/${address["prefix-length"]}`);
    if (fixed.length > 0) return fixed;
    const cluster = cluster_id && (await this.call("GET", `clusters/${cluster_id}`));
    // With VIPs, the service works the machine network out from the addresses that the servers report.
    const subnet = (cluster?.api_vips?.[0]?.ip ?? "192.0.2.0").replace(/\d+$/, "0/24");
    const networks = cluster?.machine_networks?.length ? cluster.machine_networks : [{ cidr: subnet }];
    return networks.map(({ cidr }) => {
      const network = parseCidr(cidr)!;
      return `${formatIp({ ...network, first: network.first + BigInt(`0x${mac.slice(-2)}`) })}/${network.prefix}`;
    });
  }

  /** False when the agent is to register again. */
  private async takeSteps() {
    const faults = await this.rig.faultsOf(this.boot.name);
    if (faults.includes("disconnected")) return true;
    const { instructions, post_step_action } = await this.nextSteps();
    for (const { step_id, step_type, args } of instructions ?? []) {
      const request = /^[[{]/.test(args?.[0]) ? JSON.parse(args[0]) : undefined;
      if (step_type === "install") await this.install(request);
      const answer = answers[step_type]?.({ ...this.boot.hardware, addresses: this.addresses, faults }, request);
      if (!answer) continue;
      const reply = { step_id, step_type, exit_code: 0, output: JSON.stringify(answer) };
      await this.call("POST", `${this.host}/instructions`, reply);
    }
    return post_step_action !== "exit";
  }

  private nextSteps() {
    return this.call("GET", `${this.host}/instructions?timestamp=${Math.floor(Date.now() / 1000)}`);
  }

  private async install({ cluster_id, boot_device }) {
    const { rig, boot } = this;
    const cluster = await this.call("GET", `clusters/${cluster_id}`);
    const isFirstInstall = cluster.kind === "Cluster";
    await this.reach("Starting installation", "Installing", "Writing image to disk");
    while ((await rig.faultsOf(boot.name)).includes("stall")) {
      if ((await this.nextSteps()).post_step_action === "exit") return;
      await sleep(2000, undefined, { signal: this.running });
    }
    const faults = [...(await rig.faultsOf(boot.name)), ...(isFirstInstall ? await rig.faultsOf(cluster.name) : [])];
    if (faults.includes("fail")) {
      const failure = { current_stage: "Failed", progress_info: "failed executing coreos-installer" };
      return this.call("PUT", `${this.host}/progress`, failure);
    }
    await this.reach("Rebooting");
    // From here it runs from its disk, whatever becomes of the image.
    this.running = rig.signal;
    boot.onWritten(boot_device);
    const { requested_hostname, bootstrap } = cluster.hosts.find(({ id }) => id === boot.hardware.id);
    await this.becomeNode(requested_hostname);
    await (isFirstInstall ? this.reach("Joined", "Done") : this.requestCertificates(requested_hostname));
    if (isFirstInstall && bootstrap) await this.finalize(cluster);
    this.running = AbortSignal.abort();
  }

  private async reach(...stages: string[]) {
    for (const current_stage of stages) await this.call("PUT", `${this.host}/progress`, { current_stage });
  }

  /** The hub's own API server serves as every cluster's. */
  private becomeNode(name: string) {
    const addresses = this.addresses.map((address) => ({ type: "InternalIP", address: address.split("/")[0] }));
    const status = { conditions: [{ type: "Ready", status: "True" }], addresses };
    return this.rig.put({ apiVersion: "v1", kind: "Node", metadata: { name }, status });
  }

  private requestCertificates(name: string) {
    const env = { PATH: process.env.PATH, HOME: this.rig.dir, KUBECONFIG: this.rig.kubeconfig };
    const address = this.addresses[0]?.split("/")[0] ?? "";
    return promisify(execFile)(join(playedPrograms, "request-certificates"), [name, address], { env });
  }

  /** What the installer's controller does on the new cluster. */
  private async finalize({ id, name, monitored_operators }) {
    const { rig } = this;
    const path = `clusters/${id}`;
    const status = async () => (await this.call("GET", path)).status;
    while ((await status()) === "installing" || (await rig.faultsOf(name)).includes("stall"))
      await sleep(1000, undefined, { signal: this.running });
    if ((await status()) !== "finalizing") return;
    await this.call("POST", `${path}/uploads/ingress-cert`, rig.tls.cert);
    copyFileSync(rig.kubeconfig, join(storageOf(rig), id, "kubeconfig"));
    for (const operator of monitored_operators)
      await this.call("PUT", `${path}/monitored-operators`, { name: operator.name, status: "available" });
  }

  private async call(method: string, path: string, body?: unknown): Promise<any> {
    const response = await fetch(`${serviceUrl}/api/assisted-install/v2/${path}`, {
      method,
      headers: { "content-type": "application/json", "x-secret-key": this.token },
      body: JSON.stringify(body),
      signal: this.running,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  }
}
