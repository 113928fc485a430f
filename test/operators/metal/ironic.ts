// Ironic and the BMCs behind it, played: as much of its HTTP API as the baremetal-operator uses.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";

interface Events {
  power: [{ mac: string; on: boolean }];
  boot: [{ mac: string; image: string; reason: "inspect" | "deploy" | "clean" | "live-iso" | "data-image" }];
  deploy: [{ mac: string; step: string }];
  clean: [{ mac: string }];
}

interface Server {
  on: boolean;
  architecture: string;
  /** The image that it runs from, until it next loses power. */
  ramdisk?: string;
  dataImage?: string;
  history: string[];
}

interface IronicNode {
  uuid: string;
  name: string;
  provision_state: string;
  last_error?: string;
  maintenance?: boolean;
  automated_clean?: boolean;
  inspected?: boolean;
  driver_info: Record<string, string | undefined>;
  instance_info: Record<string, string | undefined>;
}

interface Transition {
  target: string;
  deploy_steps?: { step: string }[];
}

interface Patch {
  op: string;
  path: string;
  value?: unknown;
}

export class Ironic extends EventEmitter<Events> {
  url = "";
  close: () => Promise<void> = async () => {};
  /** Whether the BMC of a host, by its name, refuses every login just now. */
  refusesLogin: (host: string) => Promise<boolean> = async () => false;
  private readonly servers = new Map<string, Server>();
  private readonly nodes = new Set<IronicNode>();
  private ports: { uuid: string; node_uuid: string; address: string }[] = [];

  bmc(mac: string, settings: Partial<Pick<Server, "on" | "architecture">>): void {
    Object.assign(this.server(mac), settings);
  }

  isOn(mac: string): boolean {
    return this.server(mac).on;
  }

  /** All that has been done to a server, oldest first. */
  history(mac: string): string[] {
    return [...this.server(mac).history];
  }

  /** A custom deploy step lasts until the server has been installed. Ironic then reboots it from its disk. */
  finishDeploy(mac: string): void {
    const node = [...this.nodes].find((one) => this.macOf(one) === mac && one.provision_state === "wait call-back");
    if (!node) return;
    this.changePower(mac, "rebooting");
    node.provision_state = "active";
  }

  routes(): Hono {
    const version = { id: "v1", status: "CURRENT", min_version: "1.1", version: "1.110" };
    return new Hono({ strict: false })
      .basePath("/v1")
      .get("/", (c) => c.json({ id: "v1", version }))
      .get("/drivers", (c) => c.json({ drivers: [{ name: "redfish", hosts: ["played"] }] }))
      .get("/ports", (c) => {
        const { address, node_uuid } = c.req.query();
        const ports = this.ports.filter((port) =>
          address ? port.address === address.toLowerCase() : port.node_uuid === node_uuid,
        );
        return c.json({ ports });
      })
      .post("/ports", async (c) => {
        const { node_uuid, address } = await c.req.json<{ node_uuid: string; address: string }>();
        this.ports.push({ uuid: randomUUID(), node_uuid, address: address.toLowerCase() });
        return c.json(this.ports.at(-1), 201);
      })
      .get("/nodes", (c) => c.json({ nodes: [...this.nodes] }))
      .post("/nodes", async (c) => {
        const given = await c.req.json<IronicNode>();
        const node = { ...given, instance_info: {}, uuid: randomUUID(), provision_state: "enroll" };
        this.nodes.add(node);
        return c.json(node, 201);
      })
      .route("/nodes/:id", this.nodeRoutes());
  }

  private nodeRoutes(): Hono {
    const app = new Hono<{ Variables: { node: IronicNode } }>({ strict: false })
      .use(async (c, next) => {
        const node = [...this.nodes].find(({ uuid, name }) => [uuid, name].includes(c.req.param("id") ?? ""));
        if (!node) throw new HTTPException(404);
        c.set("node", node);
        await next();
      })
      .get("/", (c) => c.json(this.describe(c.var.node)))
      .patch("/", async (c) => {
        for (const patch of await c.req.json<Patch[]>()) applyPatch(c.var.node, patch);
        return c.json(this.describe(c.var.node));
      })
      .delete("/", (c) => {
        this.nodes.delete(c.var.node);
        this.ports = this.ports.filter(({ node_uuid }) => node_uuid !== c.var.node.uuid);
        return c.body(null, 204);
      })
      .get("/validate", (c) => c.json({ boot: { result: true }, deploy: { result: true } }))
      .get("/bios", (c) => c.json({ bios: [] }))
      .get("/firmware", (c) => c.json({ firmware: [] }))
      .get("/inventory", (c) => (c.var.node.inspected ? c.json(this.inventory(c.var.node)) : c.notFound()))
      .on(["PUT", "DELETE"], "/maintenance", (c) => {
        c.var.node.maintenance = c.req.method === "PUT";
        return c.body(null, 202);
      })
      .put("/states/raid", (c) => c.body(null, 204))
      .put("/states/provision", async (c) => {
        const refused = await this.refusesLogin(c.var.node.name.split("~").at(-1) ?? "");
        this.move(c.var.node, await c.req.json<Transition>(), refused);
        return c.body(null, 202);
      })
      .put("/states/power", async (c) => {
        this.changePower(this.macOf(c.var.node), (await c.req.json<Transition>()).target);
        return c.body(null, 202);
      })
      .get("/vmedia", (c) => {
        const image = this.server(this.macOf(c.var.node)).dataImage;
        return c.json([{ image, inserted: image !== undefined, media_types: ["CD"] }]);
      })
      .on(["POST", "DELETE"], "/vmedia", async (c) => {
        const body = c.req.method === "POST" ? await c.req.json<{ image_url: string }>() : undefined;
        this.server(this.macOf(c.var.node)).dataImage = body?.image_url;
        return c.body(null, 204);
      });
    return new Hono({ strict: false }).route("/", app);
  }

  private server(mac: string): Server {
    const server = this.servers.get(mac) ?? { on: false, architecture: "x86_64", history: [] };
    this.servers.set(mac, server);
    return server;
  }

  private macOf({ uuid }: IronicNode): string {
    return this.ports.find(({ node_uuid }) => node_uuid === uuid)?.address ?? uuid;
  }

  /** The power is unknown until the BMC has taken the login. */
  private describe(node: IronicNode): object {
    const power = this.isOn(this.macOf(node)) ? "power on" : "power off";
    return { ...node, power_state: node.provision_state === "enroll" ? null : power };
  }

  private inventory(node: IronicNode): object {
    const mac = this.macOf(node);
    return {
      inventory: {
        hostname: "localhost",
        cpu: { architecture: this.server(mac).architecture, count: 32 },
        memory: { physical_mb: 131_072 },
        interfaces: [{ name: "eno1", mac_address: mac }],
        disks: [{ name: "/dev/sda", size: 500e9 }],
      },
      plugin_data: {},
    };
  }

  private move(node: IronicNode, { target, deploy_steps = [] }: Transition, isRefused: boolean): void {
    const mac = this.macOf(node);
    const image = node.driver_info.deploy_iso ?? node.driver_info.deploy_ramdisk;
    const reach = (state: string, error?: string): void => {
      node.provision_state = state;
      node.last_error = error;
    };
    const noImage = "the node has no deploy image";
    if (target === "manage") {
      if (!isRefused) reach("manageable");
      else reach("enroll", `Failed to get power state for node ${node.uuid}. Error: HTTP 401 Unauthorized`);
    } else if (target === "inspect") {
      if (!image) return reach("inspect failed", noImage);
      this.boot(mac, image, "inspect");
      node.inspected = true;
      reach("manageable");
    } else if (target === "provide" || target === "deleted") {
      // A teardown cuts the power, and so does the end of any cleaning but the fast-tracked one before a deploy.
      if (target === "deleted") this.power(mac, false);
      if (node.automated_clean !== false) {
        if (!image) return reach("clean failed", noImage);
        this.boot(mac, image, "clean");
        this.server(mac).history.push("clean");
        this.emit("clean", { mac });
        if (target === "deleted") this.power(mac, false);
      }
      reach("available");
    } else if (target === "active") {
      const { boot_iso } = node.instance_info;
      const booted = boot_iso ?? image;
      if (!booted) return reach("deploy failed", noImage);
      this.boot(mac, booted, boot_iso ? "live-iso" : "deploy");
      reach(deploy_steps.length > 0 ? "wait call-back" : "active");
      for (const { step } of deploy_steps) {
        this.server(mac).history.push("deploy");
        this.emit("deploy", { mac, step });
      }
    } else reach(target === "adopt" ? "active" : "manageable");
  }

  /** A ramdisk that is already up is used as it is, as with Ironic's fast track. */
  private boot(mac: string, image: string, reason: Events["boot"][0]["reason"]): void {
    const server = this.server(mac);
    if (server.ramdisk === image) return;
    this.power(mac, false);
    this.power(mac, true);
    server.ramdisk = image;
    server.history.push("boot");
    this.emit("boot", { mac, image, reason });
  }

  private changePower(mac: string, target: string): void {
    if (target !== "power on") this.power(mac, false);
    if (target.endsWith("power off")) return;
    this.power(mac, true);
    const image = this.server(mac).dataImage;
    if (image) this.emit("boot", { mac, image, reason: "data-image" });
  }

  private power(mac: string, on: boolean): void {
    const server = this.server(mac);
    if (server.on === on) return;
    server.on = on;
    server.ramdisk = undefined;
    server.history.push(on ? "on" : "off");
    this.emit("power", { mac, on });
  }
}

/** The operator patches a field, or one key of a field. */
function applyPatch(node: IronicNode, { op, path, value }: Patch): void {
  const [, field = "", key] = path.split("/");
  const next = op === "remove" ? undefined : value;
  const old: unknown = Reflect.get(node, field);
  Reflect.set(node, field, key === undefined ? next : Object.assign({}, old, { [key]: next }));
}

export async function startIronic(): Promise<Ironic> {
  const ironic = new Ironic();
  const server = serve({ fetch: ironic.routes().fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  ironic.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  ironic.close = async () => {
    await once(server.close(), "close");
  };
  return ironic;
}
