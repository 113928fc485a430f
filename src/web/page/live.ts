import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export interface Fetched<T> {
  readonly data?: T;
  /** What the server said in place of data. */
  readonly refusal?: string;
  /** While the server does not answer: when it last did. */
  readonly silentSince?: number;
}

const pause = 1000;
const longestWait = 30_000;

/** Asks again every second while the tab shows. Unlike a stream, that passes any proxy and holds no connection. */
export function useLive<T>(view: string): Fetched<T> {
  const [live, setLive] = useState<Fetched<T>>({});
  useLayoutEffect(() => {
    let tag = "";
    let heardAt = Date.now();
    let isMounted = true;
    const ask = async (): Promise<void> => {
      const signal = AbortSignal.timeout(longestWait);
      const response = await fetch(`/api/${view}`, { headers: tag ? { "if-none-match": tag } : {}, signal });
      if (response.status === 404 || response.status === 500) setLive({ refusal: await response.text() });
      else if (response.ok) setLive({ data: (await response.json()) as T });
      else if (response.status !== 304) throw new Error(response.statusText);
      [tag, heardAt] = [response.headers.get("etag") ?? "", Date.now()];
    };
    const follow = async (): Promise<void> => {
      for (let isFirst = true; isMounted; isFirst = false) {
        if (isFirst || !document.hidden)
          await ask().catch(() => {
            tag = "";
            setLive(({ data }) => ({ data, silentSince: heardAt }));
          });
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    };
    void follow();
    return () => {
      isMounted = false;
    };
  }, [view]);
  return live;
}

export function useNow(every = 1000): number {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), every);
    return () => clearInterval(timer);
  }, [every]);
  return now;
}
