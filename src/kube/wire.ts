// Objects and queries as they travel.
import { type Json, type JsonObject, mapAt, yamlSafeJson } from "../base/json.ts";
import type { KindRef, KubeObject } from "./object.ts";

export function encodeBody(body: JsonObject, namespaced: boolean): string {
  const metadata = mapAt(body, "metadata");
  const sent = namespaced || !metadata.namespace ? body : { ...body, metadata: { ...metadata, namespace: undefined } };
  return yamlSafeJson(sent);
}

/** The items of a built-in list come without their kind. */
export function received(object: Json, { apiVersion, kind }: KindRef): KubeObject {
  const { managedFields: _, ...metadata } = mapAt(object, "metadata");
  return { apiVersion, kind, ...(object as JsonObject), metadata } as KubeObject;
}

export function queryOf(parameters: Readonly<Record<string, string | number | boolean | undefined>>): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== "");
  return `?${given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&")}`;
}

/** Whole lines only: what a cut-off stream leaves of its last one is dropped. */
export async function* linesOf(stream: AsyncIterable<Buffer>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let pending = "";
  for await (const chunk of stream) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim() !== "");
  }
}
