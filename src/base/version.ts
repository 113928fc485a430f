import compare from "semver/functions/compare.js";
import parse from "semver/functions/parse.js";

/** An OpenShift release: `4.20.8` or `4.21.0-rc.1`. */
export function isVersion(text: string): boolean {
  return /^(0|[1-9]\d{0,5})(\.(0|[1-9]\d{0,5})){2}(-(rc|ec|0\.(nightly|ci|okd))[\w.-]*)?$/.test(text) && !!parse(text);
}

/** Negative, zero or positive; undefined when either is no version. */
export function compareVersions(left: string, right: string): number | undefined {
  // The parser refuses by throwing, which is slow, and a version that the hub has not reported is empty.
  const a = left && parse(left);
  const b = left && parse(right);
  return a && b ? compare(a, b) : undefined;
}

/** `4.20` for `4.20.8`. */
export function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}

function numbersOf(version: string): { major: number; minor: number } {
  const [, major, minor] = /^([^.]*)\.?([^.]*)/.exec(version) ?? [];
  return { major: Number(major), minor: Number(minor) };
}

/** Minors on one scale. HyperShift counts 5.0 as 4.23 (support/supportedversion/version.go). */
export function minorIndex(version: string): number {
  const { major, minor } = numbersOf(version);
  return (major - 4) * 23 + minor;
}

export function skipsMinor(from: string, to: string): boolean {
  return minorIndex(to) - minorIndex(from) > 1;
}

export interface WrongStep {
  readonly rule: "version-downgrade" | "skipped-minor";
  readonly why: string;
  readonly hint: string;
}

/** Why no cluster can move from the one release to the other, if none can. */
export function wrongStep(from: string, to: string): WrongStep | undefined {
  if ((compareVersions(to, from) ?? 0) < 0) {
    const hint = "choose a newer release, or leave this cluster out";
    return { rule: "version-downgrade", why: "OpenShift cannot be downgraded", hint };
  }
  if (!skipsMinor(from, to)) return undefined;
  const { major, minor } = numbersOf(from);
  const next = `${major}.${minor + 1}`;
  const hint = `upgrade to a ${next} release first, and let that finish`;
  return { rule: "skipped-minor", why: `that would skip a minor version, ${next}`, hint };
}

/** The oldest release that can move to `version` without skipping a minor. */
export function oldestUpgradableTo(version: string): string {
  const { major, minor } = numbersOf(version);
  return major === 5 && minor < 2 ? `4.${minorIndex(version) - 1}.0-0` : `${major}.${Math.max(0, minor - 1)}.0-0`;
}

/** The version in a release image's tag, as in `ocp-release:4.20.8-x86_64`; undefined for a digest. */
export function versionOfImage(image: string): string | undefined {
  const tag = /:([^:/@]+)(@sha256:\w+)?$/.exec(image)?.[1] ?? "";
  const version = tag.replace(/-(multi|x86_64|aarch64|ppc64le|s390x)/g, "");
  return isVersion(version) ? version : undefined;
}
