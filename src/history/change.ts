// A cluster's history, as every front end shows it. Its texts are masked, on one line and free of control codes.
import type { Json } from "../base/json.ts";

/** `partly`: the hub has taken the commit, and some of its writes still wait. */
export type OnHub = "yes" | "partly" | "no" | "unknown";

export interface ChangedField {
  /** As in `install.nodePools[0].replicas`. */
  readonly path: string;
  /** Unset when it is new. */
  readonly from?: Json;
  /** Unset when it is gone. */
  readonly to?: Json;
}

/** What one commit changed for the cluster. */
export interface ClusterChange {
  /** These four are unset for edits that are not committed. */
  readonly commit?: string;
  /** In RFC 3339, UTC. */
  readonly time?: string;
  readonly author?: string;
  readonly subject?: string;
  /** Set for a commit of the revision that its layers are pinned to. */
  readonly revision?: string;
  /** The commit's files that concern the cluster. */
  readonly files: readonly string[];
  /** Of its merged values. */
  readonly fields: readonly ChangedField[];
  /** What is no field, as in `element logging changed`. */
  readonly remarks: readonly string[];
  readonly onHub: OnHub;
}

export interface ClusterHistory {
  readonly cluster: string;
  /** The newest first. */
  readonly changes: readonly ClusterChange[];
  /** Why there may be more than this, as in a shallow clone. */
  readonly notes: readonly string[];
}
