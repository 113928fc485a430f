export function isDnsLabel(text: string): boolean {
  return /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/.test(text);
}

/** In lower case. All digits and dots is a mistyped IP address, and no name. */
export function isDomainName(text: string): boolean {
  return text.length <= 253 && !/^[\d.]+$/.test(text) && text.split(".").every(isDnsLabel);
}

/** Undefined when the text is not JSON. The parser's own message is never shown, as it quotes the text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
