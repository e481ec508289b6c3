import { useLayoutEffect, useState } from "preact/hooks";
import { isLinkDown, messageOf, query } from "./client";
import type { Queries } from "./types";

const RETRY_MS = 1000;

export interface Answer<Result> {
  /** The latest that came. It stays while a newer one is on its way, and after an error. */
  result: Result | null;
  error: string | null;
}

/**
 * Asks again when the request or the `revision` changes, and when the window is back in focus, because the files may
 * have been changed from a terminal meanwhile.
 */
export function useQuery<Name extends keyof Queries>(
  name: Name,
  request: Queries[Name][0],
  revision: unknown = null,
): Answer<Queries[Name][1]> {
  const [answer, setAnswer] = useState<Answer<Queries[Name][1]>>({ result: null, error: null });

  useLayoutEffect(() => {
    let isWanted = true;
    let retry: number | undefined;
    const ask = async (): Promise<void> => {
      try {
        const result = await query(name, request);
        if (isWanted) {
          setAnswer({ result, error: null });
        }
      } catch (error) {
        if (!isWanted) {
          return;
        }
        if (isLinkDown(error)) {
          // The banner at the top says so already.
          clearTimeout(retry);
          retry = setTimeout(begin, RETRY_MS);
        } else {
          setAnswer(({ result }) => ({ result, error: messageOf(error) }));
        }
      }
    };
    const begin = (): void => void ask();
    begin();
    addEventListener("focus", begin);
    return () => {
      isWanted = false;
      clearTimeout(retry);
      removeEventListener("focus", begin);
    };
  }, [name, JSON.stringify(request), revision]);

  return answer;
}
