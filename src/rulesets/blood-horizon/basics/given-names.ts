import { refuse } from '../../../engine/refusal.ts';
import { stripMarkup } from '../../../language/markup.ts';
import { looseSpelling } from '../../../language/names.ts';
import { normalise, squeeze, unquote } from '../../../language/text.ts';
import { givenNameSchema } from '../order.ts';

/** Reports print these names and players type them back, so each must survive being read as part of an order. */
export function checkGivenName(name: string): void {
  if (!givenNameSchema.safeParse(name).success) refuse('A name has from 1 to 60 characters, on one line.');
  if (tidy(name) !== name)
    refuse(`"${name}" has spacing or characters that cannot be typed back. Try "${tidy(name)}".`);
  if (name.includes('"')) refuse("A name cannot hold double quotation marks. Use single ones, as in Mad 'Dog' Max.");
  if (stripMarkup(name) !== name || /[[\]\\]|\u0336|~~/.test(name)) {
    refuse(`"${name}" cannot be a name, because a forum would read part of it as formatting.`);
  }
  if (looseSpelling(name) === 'referee') refuse(`"${name}" cannot be a name, because it means the referee.`);
  if (/^(?:p ?|province (?:p ?)?)\d+(?: |$)/.test(looseSpelling(name))) {
    refuse(`"${name}" cannot be a name, because it reads as a province's number.`);
  }
}

/** A name as it was typed or pasted, in quotation marks or not, in the form in which it is kept. */
export function readGivenName(text: string): string {
  const name = unquote(tidy(text));
  checkGivenName(name);
  return name;
}

/** In quotation marks where a reader might take part of it for something else. */
export function writeGivenName(name: string): string {
  const plain = /^[\p{L}\p{N}]+(?:[ '-][\p{L}\p{N}]+)*$/u.test(name);
  return plain && !/\b(?:and|then|as|to|turn)\b|^(?:of|called|named)\b/i.test(name) ? name : `"${name}"`;
}

function tidy(text: string): string {
  return squeeze(normalise(text));
}
