import type { VNode } from "preact";
import { fileName } from "../common/words";
import { SHORTCUTS } from "../common/shortcuts";
import { switchTheme } from "./theme";

export function TopBar({ section, folder }: { section?: string; folder?: string }): VNode {
  return (
    <header class="top-bar">
      <span class="brand">judge</span>
      <nav aria-label="Screens">
        <a href="#/" aria-current={section === undefined ? "page" : undefined}>
          Problems
        </a>
        <a href="#/mock" aria-current={section === "mock" ? "page" : undefined}>
          Mock interview
        </a>
      </nav>
      <span class="folder faint" title={folder}>
        {folder && `${fileName(folder)}/`}
      </span>
      <button class="quiet" popovertarget="shortcuts">
        Keys
      </button>
      <button class="quiet" onClick={switchTheme} title="Switch between light and dark">
        <span aria-hidden="true">◐</span> Theme
      </button>
      <div id="shortcuts" class="card" popover="auto">
        <h2>Keys</h2>
        <dl>
          {SHORTCUTS.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{meaning}</dt>
              <dd>
                <kbd>{keys}</kbd>
              </dd>
            </div>
          ))}
        </dl>
        <a href="/assets/licences.txt" target="_blank">
          Licences of the page's libraries
        </a>
      </div>
    </header>
  );
}
