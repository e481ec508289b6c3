import { useLayoutEffect, useState } from "preact/hooks";
import { Refused, query, shareToken } from "../api/client";
import type { State } from "../api/types";

const POLL_MS = 1000;

export type Link = "connected" | "unreachable" | "refused";

export interface Judge {
  /** The last that was heard. */
  state: State | null;
  link: Link;
  refresh: () => Promise<void>;
}

/** Keeps in touch with the judge, which may be stopped, restarted, or given an interview from a terminal. */
export function useJudge(): Judge {
  const [state, setState] = useState<State | null>(null);
  const [link, setLink] = useState<Link>("connected");

  const refresh = async (): Promise<void> => {
    try {
      const heard = await query("state", {});
      shareToken(heard.folder);
      setState((known) => (JSON.stringify(known) === JSON.stringify(heard) ? known : heard));
      setLink("connected");
    } catch (error) {
      setLink(error instanceof Refused ? "refused" : "unreachable");
    }
  };
  useLayoutEffect(() => {
    void refresh();
    const timer = setInterval(() => void refresh(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  return { state, link, refresh };
}
