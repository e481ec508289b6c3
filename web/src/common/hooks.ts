import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/client";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · judge`;
  }, [title]);
}

/** A key is taken from the editor and the browser if `handle` says that it has used it. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (latest.current(event)) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}

export interface Task {
  isBusy: boolean;
  error: string | null;
  start: (work: () => Promise<void>) => void;
}

/** Something that a button sets off, and that may fail. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "start">>({ isBusy: false, error: null });
  const start = (work: () => Promise<void>): void => {
    setState({ isBusy: true, error: null });
    work().then(
      () => setState({ isBusy: false, error: null }),
      (error) => setState({ isBusy: false, error: messageOf(error) }),
    );
  };
  return { ...state, start };
}
