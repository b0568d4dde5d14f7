import { is, selectAll, selectOne } from 'css-select';
import { type AnyNode, type Document, DomHandler, type Element, hasChildren, isText } from 'domhandler';
import { removeElement, textContent } from 'domutils';
import { Parser } from 'htmlparser2';
import { refuse } from '../../engine/refusal.ts';
import { normalise, squeeze } from '../text.ts';
import { FORUM_ENGINES, type ForumEngine } from './forum-engines.ts';
import { htmlToText } from './html-text.ts';
import { CLOSED_SPOILER, type FoundPost, type OrderTest } from './page.ts';

/** Real pages nest a few dozen elements. */
const MAX_DEPTH = 250;
const MARKUP =
  /^\s*(?:<(?:!doctype|!--|\?xml|html|head|body|meta|div|article|section|main|table|[ou]l|li|span|p)\b|<!--|Version:\d.*\s+StartHTML:)/i;

const STARTS_INSIDE = 'The copy starts inside this post, so its opening may be missing.';

export function isHtml(text: string): boolean {
  return MARKUP.test(text.slice(0, 1000)) || /^\s*<[a-z]+[ >][\s\S]*<\/[a-z]+>\s*$/i.test(text);
}

/** The posts of a page by a known engine. Any other page is given as text, with its quotations and strike-outs marked. */
export function readHtml(html: string, holdsOrders?: OrderTest): FoundPost[] | string {
  const page = parse(html);
  // The first post on the page decides, since a later one could hold a copy of another site's markup.
  const first = selectAll<AnyNode, Element>(FORUM_ENGINES.map(({ post }) => post).join(), page);
  for (const element of first) {
    const engine = FORUM_ENGINES.find(({ post, body }) => is(element, post) && selectOne(body, element));
    if (engine) return postsOf(page, engine, holdsOrders);
  }
  return normalise(htmlToText(page.children).text);
}

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH)
      refuse(`That page nests more than ${MAX_DEPTH} elements. Paste its text instead.`);
    super.onopentag(name, attributes);
  }
}

function parse(html: string): Document {
  const handler = new ShallowHandler();
  new Parser(handler).end(html);
  return handler.root;
}

function postsOf(page: Document, engine: ForumEngine, holdsOrders: OrderTest | undefined): FoundPost[] {
  const elements = outermost(selectAll<AnyNode, Element>(engine.post, page));
  const lead = leadingText(elements[0], engine, holdsOrders);
  const ending = lastWords(page);
  const posts: FoundPost[] = lead ? [lead] : [];
  let above: FoundPost | undefined;
  for (const element of elements) {
    const post = postIn(element, engine, ending);
    if (engine.isChat && post.author === null)
      Object.assign(post, { author: above?.author ?? null, account: above?.account });
    else if (element === elements[0] && post.when === null && post.author === null) post.warnings.push(STARTS_INSIDE);
    above = post;
    if (post.text !== '' || post.warnings.includes(CLOSED_SPOILER)) posts.push(post);
  }
  if (posts[0] && posts[0].when === null) posts[0].mayBeCut = true;
  return posts;
}

function postIn(element: Element, engine: ForumEngine, ending: AnyNode | undefined): FoundPost {
  const remove = (selector: string | undefined): number => {
    const found = selector ? selectAll<AnyNode, Element>(selector, element) : [];
    for (const each of found) removeElement(each);
    return found.length;
  };
  remove(engine.leaveOut);
  const edited = remove(engine.editNote) > 0;
  const id = /(\d+)\D*$/.exec(read(element, engine.id) ?? '')?.[1];
  const body = selectOne<AnyNode, Element>(engine.body, element);
  const { text, hasClosedSpoiler } = htmlToText(body?.children ?? [], engine);
  const isLast = body !== null && ending !== undefined && isInside(ending, new Set([body]));
  // Without the body, nothing that its author wrote can pass for a name, a time or a number.
  if (body) removeElement(body);
  const numbers = selectAll<AnyNode, Element>('a', element).map((link) => squeeze(textContent(link)));
  return {
    author: read(element, engine.author),
    account: read(element, engine.account ?? []) ?? undefined,
    id: id === undefined ? null : `${engine.family} ${id}`,
    number: numbers.find((label) => /^#[\d,]+$/.test(label)) ?? null,
    when: read(element, engine.when)?.replace(/^.*» (?=.)|^— /, '') ?? null,
    line: 0,
    text: normalise(text),
    edited,
    form: 'html',
    mayBeCut: isLast || hasClosedSpoiler,
    doubt: null,
    warnings: hasClosedSpoiler ? [CLOSED_SPOILER] : [],
  };
}

function read(post: Element, choices: readonly string[]): string | null {
  for (const choice of choices) {
    const [selector, attribute] = choice.split('@');
    const element = selector ? selectOne<AnyNode, Element>(selector, post) : post;
    const value = element && (attribute ? element.attribs[attribute] : textContent(element));
    if (value?.trim()) return squeeze(normalise(value));
  }
  return null;
}

/** A selection that starts inside a post may come without the elements that would say whose it is. */
function leadingText(first: Element | undefined, engine: ForumEngine, holdsOrders?: OrderTest): FoundPost | null {
  const before: AnyNode[] = [];
  for (let node: AnyNode | null = first ?? null; node; node = node.parent) {
    for (let sibling = node.prev; sibling; sibling = sibling.prev) before.push(sibling);
  }
  before.reverse();
  if (selectOne('title, h1, h2, nav, [role=navigation]', before)) return null;
  for (const each of engine.leaveOut ? selectAll<AnyNode, Element>(engine.leaveOut, before) : []) each.children = [];
  const text = normalise(htmlToText(before, engine).text);
  if (text === '' || holdsOrders?.(text) === false) return null;
  const unknown = { author: null, id: null, number: null, when: null, doubt: null };
  return { ...unknown, line: 0, text, edited: false, form: 'html', mayBeCut: true, warnings: [STARTS_INSIDE] };
}

/** The page's last text. If that is in a post's body, the selection may have stopped short of the post's end. */
function lastWords(node: AnyNode): AnyNode | undefined {
  if (isText(node)) return node.data.trim() === '' ? undefined : node;
  for (const child of hasChildren(node) ? node.children.toReversed() : []) {
    const found = lastWords(child);
    if (found) return found;
  }
  return undefined;
}

function outermost(elements: Element[]): Element[] {
  const all = new Set<AnyNode>(elements);
  return elements.filter((element) => !isInside(element, all));
}

function isInside(node: AnyNode, containers: ReadonlySet<AnyNode>): boolean {
  for (let above = node.parent; above; above = above.parent) if (containers.has(above)) return true;
  return false;
}
