// An API server calls webhooks only over TLS, and Node can make keys but not certificates.
import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";

const tags = {
  integer: 2,
  bits: 3,
  octets: 4,
  oid: 6,
  text: 12,
  time: 24,
  sequence: 48,
  set: 49,
  address: 135,
  version: 160,
  extensions: 163,
};
const oids = { ecdsaWithSha256: "2a8648ce3d040302", commonName: "550403", subjectAltName: "551d11" };

/** One DER value. */
function der(tag: keyof typeof tags, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [129, size] : [130, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tags[tag], ...length]), body]);
}

const oid = (name: keyof typeof oids): Buffer => der("oid", Buffer.from(oids[name], "hex"));

/** A new key and a self-signed certificate for 127.0.0.1, as PEM. Neither is ever written to disk. */
export function loopbackCertificate(): { key: string; cert: string } {
  const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const algorithm = der("sequence", oid("ecdsaWithSha256"));
  const name = der("sequence", der("set", der("sequence", oid("commonName"), der("text", Buffer.from("stand-in")))));
  const validity = ["20200101000000Z", "99991231235959Z"];
  const altName = der(
    "sequence",
    oid("subjectAltName"),
    der("octets", der("sequence", der("address", Buffer.of(127, 0, 0, 1)))),
  );
  const signed = der(
    "sequence",
    der("version", der("integer", Buffer.of(2))),
    der("integer", Buffer.of(1)),
    algorithm,
    name,
    der("sequence", ...validity.map((time) => der("time", Buffer.from(time)))),
    name,
    publicKey.export({ type: "spki", format: "der" }),
    der("extensions", der("sequence", altName)),
  );
  const certificate = der("sequence", signed, algorithm, der("bits", Buffer.of(0), sign("sha256", signed, privateKey)));
  return {
    key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
    cert: new X509Certificate(certificate).toString(),
  };
}
