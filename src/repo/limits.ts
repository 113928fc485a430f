/** What Slipway refuses to read. docs/limits.md states the same figures. */
export const limits = {
  fileBytes: 4 * 1024 * 1024,
  /** Keys and list items. The parser holds about 300 bytes for each. */
  entries: 200_000,
  nesting: 64,
  /** What one file's aliases may add to it. */
  aliasedValues: 100_000,
  aliasedCharacters: 8 * 1024 * 1024,
  /** Past this many, a file is not worth reading further. */
  findingsPerFile: 100,
} as const;
