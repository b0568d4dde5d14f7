import type { Element } from 'hast';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import type { ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';

/** Shows a tree that the game also writes to files: a map, a chart or the lab's findings. */
export function drawn(tree: Element, space: 'html' | 'svg' = 'html'): ReactNode {
  return toJsxRuntime(tree, { Fragment, jsx, jsxs, space });
}
