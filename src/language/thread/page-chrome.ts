// What a page prints around its posts. Most of it is found by its recurring; these words serve a paste of one post, in
// which nothing recurs.

import { holdsFullStamp, isStamp, postNumberIn } from './stamps.ts';

/** In characters. */
const MAX_CHROME_LENGTH = 80;

const FIELD =
  'posts|threads|joined|join date|founded|messages|reaction score|reputation|likes received|(?:trophy )?points|' +
  'location|contact|pronouns|gender';
const FIELD_NAME = new RegExp(`^(?:${FIELD}):?$`, 'i');
const FIELD_LINE = new RegExp(`^(?:${FIELD})(?::.*| [\\d,]+| \\w+ \\d.*)?$`, 'i');
const RANK =
  /^(?:(?:(?:new|active|well-known|staff|junior|senior) )?members?|(?:global )?moderator|administrator|site admin)$/i;
const BUTTON =
  'like|reply(?: with quote)?|\\+? ?quote|multiquote|report(?: to moderator)?|logged|share|edit|delete|(?:add )?bookmark|' +
  'new|thread starter|top|upvote|downvote|award';
const BUTTONS = new RegExp(`^(?:(?:${BUTTON}) *)+$`, 'i');
const LABEL = /^(?:reactions:.*|user avatar|online|offline|\d+ likes?)$/i;
const SUBJECT = /^(?:\p{L}+:? )?(?:re|aw): /iu;
const FOOTER = /^(?:Top|(?:Like )?(?:\+? ?Quote )?Reply|Reply With Quote|Reactions:.*)$/;
const EDIT_NOTE = /^(?:« )?(?:Last edit(?:ed)?(?: by .+|: .+)|Edited .{3,40} by .+|This post has been edited by .+)$/i;
const SIGNATURE_RULE = /^_{17,18}$/;
const BADGES = /(?: *(?:\[[^\]]{1,6}\],?|\((?:pinned|op)\)|\b(?:OP|APP|BOT|Online|Offline)\b))+$/;

/** A button, a subject, a rank or a field of a member's profile. */
export function isChrome(text: string): boolean {
  return (
    text.length <= MAX_CHROME_LENGTH && [BUTTONS, LABEL, SUBJECT, FIELD_LINE, RANK].some((each) => each.test(text))
  );
}

export function isProfileLine(text: string): boolean {
  return FIELD_LINE.test(text) || RANK.test(text);
}

/** Its value is on the next line. */
export function isFieldName(text: string): boolean {
  return FIELD_NAME.test(text);
}

export function isRank(text: string): boolean {
  return RANK.test(text);
}

export function isFooter(text: string): boolean {
  return FOOTER.test(text);
}

export function isEditNote(text: string): boolean {
  return EDIT_NOTE.test(text);
}

export function isSignatureRule(text: string): boolean {
  return SIGNATURE_RULE.test(text);
}

/** Without a server's tag, "(pinned)" and the like. */
export function withoutBadges(name: string): string {
  return name.length > MAX_CHROME_LENGTH ? name : name.replace(BADGES, '');
}

/** A sentence, a list's item, markup or a heading of orders: what a page never prints of its own. */
export function isWriting(text: string): boolean {
  // "More..." is a button.
  if (
    /^\p{L}+(?:\.{3}|…)$/u.test(text) ||
    isChrome(text) ||
    postNumberIn(text) ||
    isStamp(text) ||
    holdsFullStamp(text)
  )
    return false;
  return (
    text.length > MAX_CHROME_LENGTH ||
    /↑|[\p{L}\p{N}][.!?…]+["')]?$|^(?:[-*•+>]|\d+[.)]) +\S|^\[[/*\w]|^[*_~|]{2}\p{L}|\b(?:orders?|turn)\b/iu.test(text)
  );
}

/** The same for one line of the page's template, whichever post it is printed for. */
export function shapeOf(text: string): string {
  if (SUBJECT.test(text)) return 're:';
  const [label] = /^[^:\d]{2,24}:(?= |$)/.exec(text) ?? [];
  return (label ?? text).toLowerCase().replace(/\d[\d,.]*k?/g, '9');
}
