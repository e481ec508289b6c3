import type { ComponentChildren, VNode } from "preact";

interface Props<Key> {
  label: string;
  tabs: [key: Key, title: ComponentChildren][];
  chosen: Key;
  onChoose: (key: Key) => void;
  vertical?: boolean;
}

/** Tab reaches only the chosen one, and the arrow keys move between them. */
export function Tabs<Key extends string | number>({ label, tabs, chosen, onChoose, vertical }: Props<Key>): VNode {
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const [back, forward] = vertical ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"];
    const places = { [back]: index - 1 + tabs.length, [forward]: index + 1, Home: 0, End: tabs.length - 1 };
    const place = places[event.key];
    const tab = place === undefined ? undefined : tabs[place % tabs.length];
    if (tab === undefined || event.altKey) {
      return;
    }
    event.preventDefault();
    onChoose(tab[0]);
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button");
    buttons?.[tabs.indexOf(tab)]?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} aria-orientation={vertical ? "vertical" : "horizontal"}>
      {tabs.map(([key, title], index) => (
        <button
          key={key}
          role="tab"
          aria-selected={key === chosen}
          tabIndex={key === chosen ? 0 : -1}
          onClick={() => onChoose(key)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
