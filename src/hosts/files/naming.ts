import { printable } from "../../base/words.ts";
import { hostName } from "../../formats/inventory/values.ts";

const placeholder = /^(0+|0?123456789\d?|n\/?a|none|null|unknown|default string|not \w+|to be filled.*|.*serial.*)$/i;

/** Undefined for what firmware and spreadsheets say when they have no serial number. */
export function realSerial(text: string | undefined): string | undefined {
  return text && /[a-z\d]/i.test(text) && !placeholder.test(text.trim()) ? shortText(text) : undefined;
}

/** A vendor's text, fit for one line of a file. */
export function shortText(text: string | undefined): string | undefined {
  return (
    printable(text?.trim() ?? "")
      .slice(0, 100)
      .replace(/\p{Cs}/gu, "\ufffd") || undefined
  );
}

/** What is on the server's label, so that it can be found in the rack; else its MAC. */
export function nameFor(serial: string | undefined, mac: string, isTaken: (name: string) => boolean): string {
  const fromSerial = (serial ?? "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");
  // A name of digits alone is no host name, and YAML would read it as a number.
  const name = /^\d+$/.test(fromSerial) ? `sn-${fromSerial}` : fromSerial;
  return hostName.safeParse(name).success && !isTaken(name) ? name : `host-${mac.replaceAll(":", "")}`;
}
