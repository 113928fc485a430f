// Identifiers that a real operator draws at random. Here they follow from a seed, so that every run is alike.
import { digest } from "../../base/digest.ts";

export function uuidFrom(seed: string): string {
  return digest(seed, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
}

export function macFrom(seed: string): string {
  return `02${digest(seed, 10).replace(/../g, ":$&")}`;
}

/** In the range that is set aside for benchmarks, so it is never a user's own address. */
export function addressFrom(seed: string): string {
  const number = Number.parseInt(digest(seed, 4), 16);
  return `198.18.${number >> 8}.${number & 255}`;
}

export function infraIdFrom(clusterName: string): string {
  return `${clusterName.slice(0, 21).replace(/[-.]+$/, "")}-${digest(clusterName, 5)}`;
}
