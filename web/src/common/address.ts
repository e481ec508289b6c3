// Where the learner is, kept after the `#` of the page's address: `#/problems/two-sum?tab=editorial`.

import { useLayoutEffect, useState } from "preact/hooks";

interface Address {
  path: string[];
  options: URLSearchParams;
}

function currentAddress(): Address {
  const [path = "", options] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter((part) => part !== ""), options: new URLSearchParams(options) };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useLayoutEffect(() => {
    const update = (): void => setAddress(currentAddress());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return address;
}

/** Changes options in place, so that Back leaves the screen and does not undo each keystroke. */
export function setOptions(changes: Record<string, string>): void {
  const { path, options } = currentAddress();
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") {
      options.delete(name);
    } else {
      options.set(name, value);
    }
  }
  const text = options.toString().replaceAll("%2F", "/");
  history.replaceState(null, "", `#/${path.join("/")}${text === "" ? "" : "?"}${text}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** With a `list`, the next problem comes from it too. */
export function problemLink(id: string, list?: string | null): string {
  return `#/problems/${id}${list ? `?list=${encodeURIComponent(list)}` : ""}`;
}
