import type { VNode } from "preact";
import type { Branch } from "../api/types";

const NODE_HEIGHT = 26;
const LEVEL_HEIGHT = 38;
const LETTER_WIDTH = 7.5;
const MARGIN = 3;

interface Placed {
  branch: Branch;
  x: number;
  y: number;
  width: number;
  children: Placed[];
}

export function Tree({ title, root }: { title: string; root: Branch }): VNode {
  const nodes = layOut(root);
  const width = Math.max(...nodes.map((node) => node.x + node.width / 2)) + MARGIN;
  const height = Math.max(...nodes.map((node) => node.y)) + NODE_HEIGHT / 2 + MARGIN;
  return (
    <svg class="tree" width={width} height={height} role="img" aria-label={`${title}, drawn as a tree`}>
      {nodes.map(({ x, y, children }) =>
        children.map((child) => <line key={child.x} x1={x} y1={y} x2={child.x} y2={child.y} />),
      )}
      {nodes.map(({ branch, x, y, width: nodeWidth }) => (
        <g key={x} class={branch.differs ? "wrong" : ""} transform={`translate(${x} ${y})`}>
          {/* A node that differs is square, and the others are round. */}
          <rect
            x={-nodeWidth / 2}
            y={-NODE_HEIGHT / 2}
            width={nodeWidth}
            height={NODE_HEIGHT}
            rx={branch.differs ? 3 : NODE_HEIGHT / 2}
          />
          <text>{branch.label}</text>
        </g>
      ))}
    </svg>
  );
}

/** From left to right. Nodes that follow each other are on different levels, so each may overlap the last a little. */
function layOut(root: Branch): Placed[] {
  const nodes: Placed[] = [];
  const ends: number[] = [];
  const place = (branch: Branch, level: number): Placed => {
    const left = branch.left && place(branch.left, level + 1);
    const width = Math.max(NODE_HEIGHT, branch.label.length * LETTER_WIDTH + 12);
    const pastPrevious = (nodes.at(-1)?.x ?? -Infinity) + NODE_HEIGHT * 0.8;
    const x = Math.max(pastPrevious, (ends[level] ?? 0) + MARGIN + width / 2);
    ends[level] = x + width / 2;
    const node: Placed = { branch, x, y: MARGIN + NODE_HEIGHT / 2 + level * LEVEL_HEIGHT, width, children: [] };
    nodes.push(node);
    const right = branch.right && place(branch.right, level + 1);
    node.children = [left, right].filter((child) => child !== null);
    return node;
  };
  place(root, 0);
  return nodes;
}
