import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../api/types";
import { Catalogue } from "../catalogue/Catalogue";
import { type Address, useAddress } from "../common/address";
import { MockBar } from "../mock/MockBar";
import { MockScreen } from "../mock/MockScreen";
import { TopBar } from "./TopBar";
import { Welcome } from "./Welcome";
import { type Link, useJudge } from "./useJudge";

type ProblemModule = typeof import("../problem/ProblemScreen");

export function App(): VNode {
  const address = useAddress();
  const { state, link, refresh } = useJudge();
  const problemModule = useProblemModule(address.path[0] === "problems", link);

  const screen = (known: State): VNode | null => {
    const [section, id] = address.path;
    if (!known.is_workspace) {
      return <Welcome folder={known.folder} onMade={refresh} />;
    }
    if (section === "mock") {
      return <MockScreen current={known.mock} onBegun={refresh} />;
    }
    if (section === "problems" && id !== undefined) {
      const props = { id, options: address.options, state: known };
      return problemModule && <problemModule.ProblemScreen key={`${known.folder} ${id}`} {...props} />;
    }
    return <Catalogue key={known.folder} options={address.options} revision={known.mock?.number} />;
  };
  return (
    <>
      <TopBar section={address.path[0]} folder={state?.folder} />
      <LinkBanner link={link} />
      {state && <MockBar mock={state.mock} openProblem={openProblem(address)} onEnded={refresh} />}
      {state && screen(state)}
    </>
  );
}

function openProblem({ path: [section, id] }: Address): string | undefined {
  return section === "problems" ? id : undefined;
}

/** The editor is most of the page's code, so the other screens load it only once they are drawn. */
function useProblemModule(isNeeded: boolean, link: Link): ProblemModule | null {
  const [module, setModule] = useState<ProblemModule | null>(null);
  useLayoutEffect(() => {
    const load = (): void => void import("../problem/ProblemScreen").then(setModule, retryByReloading);
    // A browser remembers that a module failed to load, and nothing is open yet that could be lost.
    const retryByReloading = (): void => {
      if (isNeeded && link === "connected" && performance.now() > 5000) {
        location.reload();
      }
    };
    const timer = link === "unreachable" ? undefined : setTimeout(load, isNeeded ? 0 : 500);
    return () => clearTimeout(timer);
  }, [isNeeded, link]);
  return module;
}

function LinkBanner({ link }: { link: Link }): VNode | null {
  if (link === "connected") {
    return null;
  }
  return (
    <p class="banner bad" role="alert">
      {link === "unreachable" ? (
        <>
          <strong>The judge has stopped.</strong> Start it again with <code>judge serve</code>.
        </>
      ) : (
        <>
          <strong>This address has no valid token.</strong> Open the one that <code>judge serve</code> printed.
        </>
      )}{" "}
      Anything that you have typed is kept in this browser until then.
    </p>
  );
}
