export function page(title: string, ...parts: string[]): string {
  return `${[`# ${title}`, "<!-- Made from the source by `npm run docs`. Do not edit. -->", ...parts].filter(Boolean).join("\n\n")}\n`;
}

export function code(text: string): string {
  return `\`${text}\``;
}

/** Help text is plain, and Markdown would take its `<name>` for a tag and its `*` for emphasis. */
export function prose(text: string): string {
  return text.replace(/`[^`]*`|[<*]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}
