/** The first `length` hex digits of a text's SHA-256. */
export function digest(text: string, length: number): string {
  // Loading the module takes 5 ms, and checking a cluster seldom needs it.
  return process.getBuiltinModule("node:crypto").hash("sha256", text).slice(0, length);
}
