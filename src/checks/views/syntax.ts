import { isDnsName } from "../../kube/names.ts";

/** In lower case. All digits and dots is a mistyped IP address, and no name. */
export function isDomainName(text: string): boolean {
  return isDnsName(text) && !/^[\d.]+$|[A-Z]/.test(text);
}

/** Undefined when the text is not JSON. The parser's own message is never shown, as it quotes the text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
