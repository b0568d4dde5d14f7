/** A piece of a page. The saved file writes it as HTML and the web app draws it, so the two cannot differ. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  children: Drawing[];
}

/** A string is always text, and never markup. */
export type Drawing = Shape | string;

export function shape(tag: string, attributes: Shape['attributes'] = {}, ...children: Drawing[]): Shape {
  return { tag, attributes, children };
}
