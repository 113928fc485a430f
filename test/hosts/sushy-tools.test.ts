// SLIPWAY_TEST_SUSHY_EMULATOR names OpenStack's sushy-emulator, a Redfish service that shares nothing with our own.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { slipway, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";
import { login, macOf, makeCertificate } from "./bmc.ts";
import { valuesIn } from "./repository.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

it.skipIf(lacksHandBuilt("SLIPWAY_TEST_SUSHY_EMULATOR"))("discovers each system of sushy-tools' emulator", async () => {
  const uuids = [1, 2].map((number) => `27946b59-9e44-4fa7-8e91-f3527a1ef09${number}`);
  const systems = uuids.map((uuid, index) => ({
    uuid,
    name: `vm${index}`,
    power_state: "On",
    nics: [{ mac: macOf(index + 1) }],
  }));
  const scratch = folderWith({ "emulator.conf": `SUSHY_EMULATOR_FAKE_SYSTEMS = ${JSON.stringify(systems)}\n` });
  const certificate = makeCertificate(scratch);
  const port = await freePort();
  const flags = {
    config: join(scratch, "emulator.conf"),
    interface: "127.0.0.1",
    port,
    "ssl-certificate": certificate.file,
    "ssl-key": certificate.keyFile,
  };
  const args = ["--fake", ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)];
  const emulator = start(process.env.SLIPWAY_TEST_SUSHY_EMULATOR ?? "", args, { env: { TMPDIR: scratch } });
  onTestFinished(() => void emulator.child.kill());
  await vi.waitFor(() => expect(emulator.output.stderr).toContain("Running on"), 120_000);

  const cwd = folderWith();
  const command = [
    "hosts",
    "discover",
    `127.0.0.1:${port}`,
    "--inventory=lab",
    `--ca=${certificate.file}`,
    "--format=json",
  ];
  const discover = async () => JSON.parse((await slipway(command, { cwd, env: login })).stdout).hosts;
  const hosts = await discover();
  expect(hosts).toMatchObject([{ result: "added" }, { result: "added" }]);
  expect(hosts.map(({ file }: { file: string }) => valuesIn(cwd, file))).toEqual(
    expect.arrayContaining(
      uuids.map((uuid, index) =>
        expect.objectContaining({
          bmc: { address: `redfish-virtualmedia://127.0.0.1:${port}/redfish/v1/Systems/${uuid}` },
          bootMac: macOf(index + 1),
        }),
      ),
    ),
  );
  expect(await discover()).toMatchObject([{ result: "known" }, { result: "known" }]);
});
