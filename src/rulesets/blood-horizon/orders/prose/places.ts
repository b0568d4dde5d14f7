import { cue, hasOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { ProvinceId } from '../../order.ts';
import type { Warlord } from '../../state.ts';
import type { Clause } from './clauses.ts';
import { clausesAfter, clausesBefore, type Setting } from './guess.ts';
import { isDeed, isThing, named } from './words.ts';

/** `hint` is only a province that the post has spoken of, to suggest first where `place` is not known. */
export interface Whereabouts {
  place?: ProvinceId | undefined;
  hint?: ProvinceId | undefined;
}

const BESIDE = cue('(?:that has|with|beside|next to|where|alongside) (?:my|our|the) <building>');
const THERE = cue(`(?<!^)(?:there|here|same (?:province|place))(?! (?:is|are|was|were|will))|(?:in|on|to|gives?) it|
  ^(?:it|there) (?:gets|also|i|we)`);
const ON_THE_SITE = cue('[io]n (?:its|the|this|that) (?:place|slot|site|spot)|(?:freed|that|same) slot');

/** The writer's province that the word at `index` is about: the one named beside it, pointed back to, or in a heading. */
export function placeOf(setting: Setting, index: number): Whereabouts {
  const { writer, clause, scope, memory } = setting;
  const { words, text } = clause;
  const neighbour = BESIDE.test(wordsOf(words.slice(index))) ? named(words.slice(index + 1), 'building') : undefined;
  const near =
    named(words.slice(index), 'place') ??
    named(words.slice(0, index).toReversed(), 'place') ??
    (neighbour && onlySiteOf(writer, neighbour));
  if (near) return { place: near };

  const [before, after] = [clausesBefore(setting), clausesAfter(setting)];
  const last = placeIn(before.findLast(placeIn)) ?? scope.place ?? memory.place;
  if (THERE.test(text)) return { place: last };
  if (ON_THE_SITE.test(text) && memory.razed) return { place: memory.razed };

  // "Wells and a Shrine in Mercy" places both, but "Wells and 2 Militia in Mercy" may not.
  const end = after.findIndex((each) => !each.carried && each.words.some(({ verb }) => verb));
  const listed = after.slice(0, end < 0 ? undefined : end).find((each) => each.mood === clause.mood && placeIn(each));
  const shared = listed && hasOneOf(listed.words, '<building> both all') ? placeIn(listed) : undefined;
  const place = placeIn(before.findLast(opensWithPlace)) ?? scope.place ?? shared;
  return { place, hint: placeIn(listed ?? after.find(placeIn)) ?? last };
}

function placeIn(clause: Clause | undefined): ProvinceId | undefined {
  return clause && named(clause.words, 'place');
}

function opensWithPlace({ words }: Clause): boolean {
  return words.find((word) => word.kind === 'place' || isThing(word) || isDeed(word))?.kind === 'place';
}

export function sitesOf({ provinces }: Warlord, building: string): ProvinceId[] {
  return provinces.filter(({ buildings }) => buildings.some(({ type }) => type === building)).map(({ id }) => id);
}

export function onlySiteOf(warlord: Warlord, building: string): ProvinceId | undefined {
  const sites = sitesOf(warlord, building);
  return sites.length === 1 ? sites[0] : undefined;
}

/** It or an upgrade of it stands in that province, or in any if none is given. */
export function isBuilt({ provinces }: Warlord, building: string, place: ProvinceId | undefined): boolean {
  const standing = provinces.filter(({ id }) => id === (place ?? id)).flatMap(({ buildings }) => buildings);
  return standing.some(({ type, builtOn }) => type === building || builtOn.includes(building));
}
