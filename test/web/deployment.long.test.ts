import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { groupOf } from "../../src/kube/object.ts";
import { guessPlural } from "../../src/kube/plural.ts";
import { viewOf } from "../safety/memory-apply.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { builtHub, untilLive, viewAt } from "./served.ts";
import { exampleFolder, servedNow } from "./stage.ts";

const repository = exampleFolder();
const render = (...flags: string[]) => slipway(["-C", repository, "hub", "render", ...flags]);

describe("hub render --page", () => {
  let objects;
  const printed = (wanted: string) => objects.find(({ kind }) => kind === wanted);
  beforeAll(async () => {
    const flags = ["--repo=https://git.example.com/fleet.git", "--image=slipway:1", "--proxy-image=proxy:1"];
    const { stdout, stderr } = await render("--page=Fleet.example.com", ...flags, "--format=json");
    expect(stderr).toBe("");
    objects = JSON.parse(stdout).steps.map(({ object }) => object);
  });

  it("leaves no way to the page but through the proxy's review of access", () => {
    const [page, proxy] = printed("Deployment").spec.template.spec.containers;
    const flags = Object.fromEntries(proxy.args.map((flag) => flag.split(/=(.*)/).slice(0, 2)));
    const { metadata, spec } = printed("Service");
    expect(page.args.join(" ")).not.toContain("--address");
    expect(page.args).toContain(`--allow-host=${printed("Route").spec.host}`);
    expect(page.args).toContain(`--port=${new URL(flags["--upstream"]).port}`);
    expect(flags).toMatchObject({ "--http-address": "", "--https-address": `:${proxy.ports[0].containerPort}` });
    expect(spec.ports.map(({ targetPort }) => targetPort)).toEqual([proxy.ports[0].name]);
    expect(JSON.parse(flags["--openshift-sar"])).toMatchObject({
      namespace: metadata.namespace,
      resourceName: metadata.name,
    });
  });

  it("makes a new key for the cookies in each pod", () => {
    const [{ command }] = printed("Deployment").spec.template.spec.initContainers;
    const keys = [1, 2].map(() => {
      const file = `${folderWith()}/secret`;
      execFileSync(process.execPath, [...command.slice(1, -1), file]);
      return readFileSync(file, "utf8");
    });
    expect(keys[0]).toHaveLength(32);
    expect(keys[0]).not.toBe(keys[1]);
  });

  it("grants only reading, and all that the views of a built fleet read", async () => {
    const { rules } = printed("ClusterRole");
    expect(new Set(rules.flatMap(({ verbs }) => verbs))).toEqual(new Set(["get", "list", "watch"]));
    expect(JSON.stringify(rules)).not.toContain("*");

    const hub = await builtHub(repository, { "gcp-west": "quota" });
    const lacking = new Set<string>();
    const judged =
      (verb: "get" | "list" | "watch") =>
      (kind, ...rest) => {
        const resource = guessPlural(kind);
        const covers = ({ apiGroups, resources, verbs, resourceNames = [kind.name] }) =>
          apiGroups.includes(groupOf(kind)) &&
          resources.includes(resource) &&
          verbs.includes(verb) &&
          resourceNames.includes(kind.name);
        if (!rules.some(covers)) lacking.add(`${verb} ${resource}`);
        return hub[verb](kind, ...rest);
      };
    const api = viewOf(hub, { get: judged("get"), list: judged("list"), watch: judged("watch") });
    const url = await servedNow(repository, { connect: async () => api });
    await untilLive(url);
    await expect.poll(async () => (await viewAt(url, "hub")).checks, { timeout: 60_000 }).toBeDefined();
    for (const { name } of (await viewAt(url, "fleet")).clusters)
      expect((await viewAt(url, `logs/${name}`)).entries).not.toEqual([]);
    expect([...lacking]).toEqual([]);
  });

  it.each([
    [["--page=https://fleet.example.com"], "--page takes a host name"],
    [["--page=fleet.example.com", "--runner=controller"], "one at a time"],
    [["--proxy-image=proxy:1"], "add --page"],
  ])("refuses %j", async (flags, message) => {
    expect(await render(...flags)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
