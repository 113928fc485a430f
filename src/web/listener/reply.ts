import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import type { Answer } from "./messages.ts";

const worthCompressing = 1024;

/** The page asks every second, so what has not changed is not sent again. */
export class Reply {
  private readonly tag: string;
  private compressed?: Uint8Array<ArrayBuffer>;

  constructor(
    readonly text: string,
    private readonly type: string,
    readonly status: Answer["status"] = 200,
  ) {
    this.tag = `W/"${hash("sha1", text, "base64url")}"`;
  }

  to(request: Context): Response {
    const { text, status } = this;
    const headers = { etag: this.tag, vary: "accept-encoding", "content-type": `${this.type}; charset=utf-8` };
    if (status === 200 && request.req.header("if-none-match") === this.tag) return request.body(null, 304, headers);
    if (text.length < worthCompressing || !request.req.header("accept-encoding")?.includes("gzip"))
      return request.body(text, status, headers);
    this.compressed ??= new Uint8Array(gzipSync(text, { level: 1 }));
    return request.body(this.compressed, status, { ...headers, "content-encoding": "gzip" });
  }
}
