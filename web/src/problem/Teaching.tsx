// The help that gives the method away. It is fetched only when its tab is opened.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice } from "../common/Labels";
import { Markdown } from "../common/Markdown";
import { Tabs } from "../common/Tabs";
import { fileName } from "../common/words";
import { Listing } from "../editor/Listing";

export function Editorial({ id }: { id: string }): VNode {
  const { result, error } = useQuery("teaching", { problem: id });
  if (result === null) {
    return <Notice kind="error" text={error} />;
  }
  return (
    <article>
      <p class="chips">
        {result.tags.map((tag) => (
          <a key={tag} href={`#/?search=${encodeURIComponent(tag)}`}>
            {tag}
          </a>
        ))}
      </p>
      {result.editorial === null ? (
        <p class="empty">This problem has no editorial.</p>
      ) : (
        <Markdown text={result.editorial} />
      )}
    </article>
  );
}

export function References({ id, language }: { id: string; language: Language }): VNode {
  const { result, error } = useQuery("teaching", { problem: id });
  const [path, setPath] = useState<string | null>(null);
  if (result === null) {
    return <Notice kind="error" text={error} />;
  }
  const { approaches } = result;
  const usual = approaches.find((approach) => approach.language === language) ?? approaches[0];
  const shown = approaches.find((approach) => approach.path === path) ?? usual;
  if (shown === undefined) {
    return <p class="empty">This problem has no reference solution.</p>;
  }
  return (
    <>
      <Tabs
        label="Approaches"
        tabs={approaches.map((approach) => [approach.path, fileName(approach.path)])}
        chosen={shown.path}
        onChoose={setPath}
      />
      <Listing label={shown.path} text={shown.text} language={shown.language} />
    </>
  );
}
