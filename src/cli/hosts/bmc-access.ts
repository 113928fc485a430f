import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { UsageError, UserError } from "../../base/errors.ts";
import type { BmcLogin } from "../../hosts/redfish/service.ts";
import type { Trust } from "../../hosts/redfish/transport.ts";
import type { Invocation } from "../invocation.ts";
import { ask, type PromptOptions } from "../prompt.ts";

export function trustOf(invocation: Invocation): Trust {
  const pins = invocation.list("pin").map((pin) => pin.toLowerCase().replace(/^sha256(?: fingerprint)?[:=]|:/g, ""));
  if (pins.some((pin) => !/^[\da-f]{64}$/.test(pin))) {
    throw new UsageError("--pin takes a certificate's SHA-256 fingerprint: 64 hexadecimal digits");
  }
  const caFile = invocation.text("ca");
  const insecure = invocation.flag("insecure");
  if (insecure && (caFile !== undefined || pins.length > 0)) {
    throw new UsageError("--insecure checks no certificate, so it cannot go with --ca or --pin");
  }
  return { pins, insecure, ca: caFile === undefined ? undefined : readCa(caFile) };
}

function readCa(path: string): string {
  const bytes = readFileSync(path);
  try {
    const first = new X509Certificate(bytes);
    return bytes.includes("-----BEGIN") ? bytes.toString() : first.toString();
  } catch {
    throw new UserError(`${path} holds no certificate, in PEM or DER`);
  }
}

/** Never from a flag, which every process on the machine could read. */
export async function bmcLogin(): Promise<BmcLogin> {
  const username = process.env.SLIPWAY_BMC_USERNAME || (await askFor("BMC user name: "));
  const password = process.env.SLIPWAY_BMC_PASSWORD || (await askFor("BMC password: ", { secret: true }));
  return { username, password };
}

async function askFor(question: string, options?: PromptOptions): Promise<string> {
  const answer = process.stdin.isTTY ? await ask(question, options) : undefined;
  if (answer) return answer;
  throw new UsageError("the BMCs' login is needed: set SLIPWAY_BMC_USERNAME and SLIPWAY_BMC_PASSWORD");
}
