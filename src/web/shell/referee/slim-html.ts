const UNSEEN = /<(script|style|svg)\b[^>]*(?<!\/)>[\s\S]*?<\/\1>/gi;
const BULKY_ATTRIBUTE = / (?:style|src|srcset)="[^"]*"/g;
/** The only styles that change what a post says. */
const TELLING_STYLE = /text-decoration[\w-]*: ?line-through|white-space(?:-collapse)?: ?(?:pre|break-spaces)/g;

/** A browser copies each element with all its computed styles, which makes a page many times its own size. */
export function slimHtml(html: string): string {
  return html.replace(UNSEEN, '').replace(BULKY_ATTRIBUTE, (attribute) => {
    const kept = attribute.match(TELLING_STYLE);
    return kept ? ` style="${kept.join(';')}"` : '';
  });
}
