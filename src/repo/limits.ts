/** What Slipway refuses to read. docs/repository.md states the same figures. */
export const limits = {
  fileBytes: 4 * 1024 * 1024,
  nesting: 64,
  /** What one file's aliases may add to it. */
  aliasedValues: 100_000,
  aliasedCharacters: 8 * 1024 * 1024,
  /** Past this many, a file is not worth reading further. */
  findingsPerFile: 100,
} as const;
