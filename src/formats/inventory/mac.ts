/** Lower case with colons, from any usual spelling. Undefined for what no NIC can have. */
export function normaliseMac(text: string): string | undefined {
  const groups = text
    .trim()
    .toLowerCase()
    .replace(/^0x/, "")
    .split(/[-:.\s]/);
  const width = 12 / groups.length;
  // Some tools drop each byte's leading zero.
  const padded = groups.map((group) => (width === 2 && group !== "" ? group.padStart(2, "0") : group));
  const digits = padded.join("");
  if (!/^[\da-f]{12}$/.test(digits) || padded.some((group) => group.length !== width)) return undefined;
  return /^(0+|f+)$/.test(digits) ? undefined : digits.replace(/..(?!$)/g, "$&:");
}
