/** An SVG element as data, so that a page and a file are drawn by the same code. Attributes are named as in React. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  /** A string is always text, and never markup. */
  children: (Shape | string)[];
}

export function shape(tag: string, attributes: Shape['attributes'], ...children: Shape['children']): Shape {
  return { tag, attributes, children };
}

export function writeShape({ tag, attributes, children }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${attributeName(name)}="${escaped(`${value}`)}"`);
  const inner = children.map((child) => (typeof child === 'string' ? escaped(child) : writeShape(child)));
  return `<${tag}${written.join('')}${inner.length > 0 ? `>${inner.join('')}</${tag}>` : '/>'}`;
}

function attributeName(name: string): string {
  return name === 'viewBox' ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** XML cannot hold control characters even as references. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
