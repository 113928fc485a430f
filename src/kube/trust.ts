// Which certificates to trust, as `oc` and other Go programs decide it.
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import tls, { type SecureContextOptions } from "node:tls";

const bundles = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const folders = ["/etc/ssl/certs", "/etc/pki/tls/certs"];
const certificate = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** From 22.15 on, Node reads the stores of macOS and Windows, which are not files. */
const { getCACertificates } = tls as { getCACertificates?: (store: "system") => string[] };

/** The given authorities alone, or else the system's. Any of them is an anchor, whether or not it signed itself. */
export function trusting(ca: string | Buffer | undefined, env: NodeJS.ProcessEnv): SecureContextOptions {
  return { ca: ca ?? systemAuthorities(env), allowPartialTrustChain: true };
}

function systemAuthorities({ SSL_CERT_FILE, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS }: NodeJS.ProcessEnv): string[] {
  const inFolders = (SSL_CERT_DIR ? SSL_CERT_DIR.split(delimiter) : folders).flatMap((folder) =>
    orNothing(() => readdirSync(folder).map((name) => join(folder, name))),
  );
  const files = [...(SSL_CERT_FILE ? [SSL_CERT_FILE] : bundles), ...inFolders, NODE_EXTRA_CA_CERTS ?? ""];
  const found = files.flatMap((file) => orNothing(() => readFileSync(file, "latin1").match(certificate) ?? []));
  return [...new Set([...tls.rootCertificates, ...(getCACertificates?.("system") ?? []), ...found])];
}

/** No system has all of these places. */
function orNothing(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
