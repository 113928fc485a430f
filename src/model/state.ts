/** What a file asks of a cluster, or of one of its parts. */
export type State = "present" | "absent";
