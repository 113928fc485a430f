import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Fetched<T> {
  readonly data?: T;
  /** What the server said in place of data. */
  readonly refusal?: string;
  /** While the server does not answer: when it last did. */
  readonly silentSince?: number;
  /** What answers in its place is a proxy, which wants a login. */
  readonly isLoggedOut?: boolean;
}

const longestWait = 30_000;

/** Asks again after each pause while the tab shows. Unlike a stream, that passes any proxy and holds no connection. */
export function useLive<T>(view: string | undefined, pause = 1000): Fetched<T> {
  const [live, setLive] = useState<Fetched<T>>({});
  useLayoutEffect(() => {
    let tag = "";
    let heardAt = Date.now();
    let isMounted = view !== undefined;
    const fallSilent = (isLoggedOut = false): void => {
      tag = "";
      setLive(({ data }) => ({ data, silentSince: heardAt, isLoggedOut }));
    };
    const ask = async (): Promise<void> => {
      const response = await fetch(`/api/${view}`, {
        headers: tag ? { "if-none-match": tag } : {},
        redirect: "manual",
        signal: AbortSignal.timeout(longestWait),
      });
      const { status, headers, type } = response;
      // A proxy answers with its sign-in page, or sends the browser to one.
      if (status === 401 || status === 403 || type === "opaqueredirect") return fallSilent(true);
      const isRefusal = (status === 404 || status === 500) && headers.get("content-type")?.startsWith("text/plain");
      if (isRefusal) setLive({ refusal: await response.text() });
      else if (response.ok) setLive({ data: (await response.json()) as T });
      else if (status !== 304) return fallSilent();
      [tag, heardAt] = [headers.get("etag") ?? "", Date.now()];
    };
    const follow = async (): Promise<void> => {
      for (let isFirst = true; isMounted; isFirst = false) {
        if (isFirst || !document.hidden) await ask().catch(() => fallSilent());
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    };
    void follow();
    return () => {
      isMounted = false;
    };
  }, [view, pause]);
  return live;
}

export function useNow(): number {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}
