import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../api/types";
import { Catalogue } from "../catalogue/Catalogue";
import { useAddress } from "../common/address";
import { MockBar } from "../mock/MockBar";
import { MockScreen } from "../mock/MockScreen";
import { TopBar } from "./TopBar";
import { Welcome } from "./Welcome";
import { type Link, useJudge } from "./useJudge";

type ProblemModule = typeof import("../problem/ProblemScreen");

export function App(): VNode {
  const address = useAddress();
  const { state, link, refresh } = useJudge();
  const [section, id] = address.path;
  const openProblem = section === "problems" ? id : undefined;
  const lazy = useProblemModule(openProblem !== undefined);

  const screen = (known: State): VNode | null => {
    if (!known.is_workspace) {
      return <Welcome folder={known.folder} onMade={refresh} />;
    }
    if (section === "mock") {
      return <MockScreen current={known.mock} onBegun={refresh} />;
    }
    if (openProblem !== undefined) {
      return lazy && <lazy.ProblemScreen key={openProblem} id={openProblem} options={address.options} state={known} />;
    }
    return <Catalogue options={address.options} revision={known.mock?.number} />;
  };
  return (
    <>
      <TopBar section={section} folder={state?.folder} />
      <LinkBanner link={link} />
      {state && (
        <MockBar
          mock={state.mock}
          openProblem={openProblem}
          showsSummaries={section === "mock"}
          isConnected={link === "connected"}
          onEnded={refresh}
        />
      )}
      {state && screen(state)}
    </>
  );
}

/** The editor is most of the page's code. It is fetched with the page, and run only when a problem is opened. */
function useProblemModule(isNeeded: boolean): ProblemModule | null {
  const [module, setModule] = useState<ProblemModule | null>(null);
  useLayoutEffect(() => {
    if (isNeeded) {
      void import("../problem/ProblemScreen").then(setModule);
    }
  }, [isNeeded]);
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
          <strong>The judge has stopped.</strong> Start it again with <code>judge serve --port {location.port}</code>.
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
