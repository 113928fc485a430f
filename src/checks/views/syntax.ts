import { X509Certificate } from "node:crypto";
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

/** As the installer and the assisted service read a bundle: text may lie between certificates, and none after the last. */
export function isCertificateBundle(text: string): boolean {
  const blocks = text.match(/^-----BEGIN [^-]+-----[^]*?^-----END [^-]+-----/gm) ?? [];
  return blocks.length > 0 && /-----[ \t\r]*\n?$/.test(text) && blocks.every(isCertificate);
}

function isCertificate(pem: string): boolean {
  try {
    return Boolean(new X509Certificate(pem));
  } catch {
    return false;
  }
}

export function isGoDuration(text: string): boolean {
  return /^[-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/.test(text);
}
