import MarkdownIt from "markdown-it";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

// HTML in the text is escaped, a `javascript:` link stays text, and no image is loaded.
const markdown = new MarkdownIt({ html: false }).disable("image");

// In a statement, `2*n*m` is a product and `_` is a character. So single marks stay, as they do in the terminal.
for (const rule of ["em_open", "em_close"]) {
  markdown.renderer.rules[rule] = (tokens, index) => tokens[index]?.markup ?? "";
}

markdown.renderer.rules.link_open = (tokens, index, options, _, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noreferrer");
  return renderer.renderToken(tokens, index, options);
};

export function Markdown({ text }: { text: string }): VNode {
  const html = useMemo(() => markdown.render(text), [text]);
  // eslint-disable-next-line no-restricted-syntax -- The renderer above has escaped all of the text.
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
