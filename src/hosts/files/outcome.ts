/** What became of one BMC, or one row of a spreadsheet. */
export type HostResult = {
  /** The BMC's URL, or the file and line. */
  readonly source: string;
  /**
   * - `known`: the repository has the server already.
   * - `mismatch`: it has it, but says something else of it. The file is left as it is.
   * - `silent`: an address in a range, where no BMC answers.
   */
  readonly result: "added" | "updated" | "known" | "mismatch" | "failed" | "silent";
  readonly name?: string;
  readonly file?: string;
  readonly message?: string;
  readonly warnings: readonly string[];
};

export interface Report<Entry extends HostResult = HostResult> {
  readonly inventory: string;
  /** infra-env.yaml, when the inventory was not there yet. */
  readonly started?: string;
  readonly hosts: readonly Entry[];
}

export function needsAttention({ result }: HostResult): boolean {
  return result === "failed" || result === "mismatch";
}

export function declaredInBrokenFile(file: string): Pick<HostResult, "result" | "file" | "message"> {
  const message = `${file} seems to declare this server, but has mistakes; "slipway check" lists them`;
  return { result: "failed", file, message };
}
