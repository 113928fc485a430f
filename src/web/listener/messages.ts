// What passes between the listener's thread and the one that makes the views.

export interface ListenerOptions {
  /** The folder that the build puts the page in. */
  readonly assets: string;
  readonly address: string;
  readonly port: number;
  /** In lower case, and without ports. */
  readonly allowedHosts: readonly string[];
}

/** The listener's first message. Each later one is the name of a view that it wants. */
export type Greeting = { readonly address: string; readonly port: number } | { readonly errorCode?: string };

export interface Answer {
  /** Its path under /api/. */
  readonly view: string;
  /** With 200 the text is JSON, and otherwise a sentence. */
  readonly status: 200 | 404 | 500;
  readonly text: string;
}
