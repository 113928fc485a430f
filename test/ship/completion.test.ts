import { describe, expect, test } from "vitest";
import { candidatesFor } from "../../src/cli/completion/candidates.ts";
import { slipway, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";
import { pathWithSlipway } from "../support/shell.ts";

const repository = folderWith({
  "fleet/hubs/central.yaml": "revision: HEAD\n",
  "fleet/east.yaml": "hub: central\n",
  "fleet/edge.yml": "hub: [broken\n",
  "fleet/install-config.yaml": "apiVersion: v1\nmetadata: {name: shop}\n",
  "fleet/e$(touch x).yaml": "hub: central\n",
  "inventory/rack-1/infra-env.yaml": "",
  "rollouts/production.yaml": "",
});

test.each([
  ["sa", ["sandbox"]],
  ["help sa", ["sandbox"]],
  ["sandbox ", ["up", "down"]],
  ["--hub central sandbox d", ["down"]],
  ["apply --w", ["--wait"]],
  ["apply --kube", ["--kubeconfig"]],
  ["plan --format ", ["text", "json", "markdown"]],
  ["render --as=p", ["--as=policies"]],
  ["apply ", ["east", "edge", "shop"]],
  ["apply east --wait ", ["edge", "shop"]],
  ["apply --destroy s", ["shop"]],
  ["apply --timeout ", []],
  ["status --hub ", ["central"]],
  ["get ", ["kubeconfig", "password", "ignition"]],
  ["get password s", ["shop"]],
  ["get password shop ", []],
  ["explain ea", ["east"]],
  ["explain duplicate-m", ["duplicate-mac"]],
  ["check --allow cluster-aba", ["cluster-abandoned:"]],
  ["check --allow cluster-abandoned:s", ["cluster-abandoned:shop"]],
  ["dns ", ["east", "edge", "shop", "rack-1"]],
  ["hosts import a.csv --inventory ", ["rack-1"]],
  ["rollout export ", ["production"]],
  ["completion ", ["bash", "zsh", "fish"]],
  ["import ", "path"],
  ["check -f ", "path"],
  ["nonsense ", []],
])("slipway %s⇥", async (line, expected) => {
  const answer = await candidatesFor(["-C", repository, ...line.split(" ")]);
  expect(answer === "path" ? answer : answer.map(({ word }) => word)).toEqual(expected);
});

test("an unknown shell is a usage error", async () => {
  expect(await slipway(["completion", "csh"])).toMatchObject({ code: 2, stdout: "" });
});

describe.skipIf(lacksProgram("bash"))("in bash", () => {
  /** Readline works on a pipe too, so these are real presses of Tab. Ctrl-A then turns the line into an echo. */
  test("Tab completes commands, flags, choices, names and paths", async () => {
    const lines = {
      "slipway sand\tdo\t": "slipway sandbox down",
      "slipway apply sh\t--wa\t": "slipway apply shop --wait",
      "slipway plan --format=m\t": "slipway plan --format=markdown",
      "slipway check --allow cluster-aba\tea\t": "slipway check --allow cluster-abandoned:east",
      "slipway check -f rollo\tp\t": "slipway check -f rollouts/production.yaml",
    };
    const keys = Object.keys(lines).map((typed) => `${typed}\x01echo \n`);
    const { stdout } = await start("bash", ["--norc", "--noprofile", "-i"], {
      cwd: repository,
      env: { PATH: pathWithSlipway(), HISTFILE: "", INPUTRC: "/dev/null", TERM: "dumb" },
      input: `eval "$(slipway completion bash)"\n${keys.join("")}`,
    }).finished;
    expect(stdout.trim().split("\n")).toEqual(Object.values(lines));
  });
});
