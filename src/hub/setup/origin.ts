import { runGit } from "../../repo/git.ts";

/** Where a clone came from, and the folder's place in it. Each is unset when Git cannot say. */
export function originOf(directory: string): { repository?: string; path?: string } {
  const ask = (...args: string[]): string | undefined => runGit(directory, args)?.toString().trim() || undefined;
  const url = ask("config", "--get", "remote.origin.url");
  return { repository: url && withoutLogin(url), path: ask("rev-parse", "--show-prefix")?.replace(/\/$/, "") };
}

/** Over HTTP the user name can itself be a token. Over SSH it is part of the address, and only a password goes. */
export function withoutLogin(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^([\w+]+:\/\/[^/:]*):[^/]*@/, "$1@");
}
