import { InputError } from "../base/errors.ts";
import { leafPaths, textAt } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** How SOPS begins each value that it has encrypted, and its checksum. */
const ciphertext = "ENC[AES256_GCM,";

/** Throws InputError: the hub would take the ciphertext for the value. */
export function refuseEncrypted({ text }: SourceFile, documents: readonly Traced[]): void {
  if (!text.includes(ciphertext)) return;
  for (const document of documents) {
    const path = leafPaths(document.value).find((leaf) => textAt(document.value, ...leaf)?.startsWith(ciphertext));
    if (!path) continue;
    throw new InputError([
      {
        rule: "sops-encrypted",
        severity: "error",
        at: document.locate(path),
        message: "this is SOPS-encrypted, and Slipway cannot decrypt it",
        hint: 'move it out of what Slipway reads and apply it with "sops -d FILE | oc apply -f -", or use a store, an ExternalSecret or a SealedSecret',
      },
    ]);
  }
}
