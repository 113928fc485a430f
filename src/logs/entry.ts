// A cluster's timeline, as every front end shows it. Its texts are masked, on one line and free of control codes.

export interface LogEntry {
  /** In RFC 3339, UTC. */
  readonly time: string;
  /**
   * - `object`: it was created, or its deletion began.
   * - `event`: a Kubernetes Event.
   * - `host`: a server's stage or error.
   * - `assisted`: an event of the assisted service.
   * - `installer`: a line that Hive's install or uninstall pod wrote.
   */
  readonly source: "object" | "condition" | "event" | "host" | "assisted" | "installer";
  readonly level: "info" | "warning" | "error";
  /** As in `NodePool/east-workers`. */
  readonly object: string;
  readonly message: string;
}

export interface ClusterLog {
  readonly cluster: string;
  /** The oldest first. */
  readonly entries: readonly LogEntry[];
  /** What could not be read, and why. */
  readonly gaps: readonly string[];
}
