import { isOneOf, type Token } from '../../../../language/tokens.ts';
import type { Verb } from '../../../../language/verbs.ts';
import type { Sense } from './senses.ts';

export type TableKind = 'building' | 'unit' | 'resource' | 'policy' | 'track' | 'terrain' | 'trait';
/** A `place` is one of the writer's provinces, and `abroad` is anyone else's. A `turn` is counted from the open one. */
export type Kind = TableKind | 'place' | 'abroad' | 'self' | 'rival' | 'turn';

export interface Word extends Token<Kind> {
  verb?: Verb<Sense> | undefined;
  /** What else an unclear name may stand for. */
  others?: string[];
  /** A warlord's or a province's name as it is written, where `name` is an id. */
  spelt?: string | undefined;
}

export const FIRST_PERSON = 'i we im ill id ive weve lets me us imma';
export const THIRD_PERSON = 'he she they hes shes theyre hed theyll hell';
export const AUXILIARIES = 'is are am was were be been will shall would could should can may might must has had';

/** The words that even a terse note has. Any others are padding, and the more of them, the more it is story. */
const TERSE = `a an the some new more another extra additional second 2nd 3rd of in at on to for @ with and n plus also
  then just please pls plz thx thanks ty ok okay k this turn now too first next unit units squad squads company companies
  band bands batch my our x cost costs costing total each free slot both here there it its again as well lol ugh uh um
  yeah yep so oh gimme upgrade upgraded discount after paid less debit spent price minus qty from via`;

export function isPadding(word: Word): boolean {
  return (word.kind === 'word' || word.kind === 'speech') && !isOneOf(word, TERSE);
}

export function paddingOf(words: readonly Word[]): number {
  return words.filter(isPadding).length;
}

/** Something that a warlord can get or give up. */
export function isThing({ kind }: Word): boolean {
  return kind === 'building' || kind === 'unit' || kind === 'policy';
}

/** Any name or number. */
export function isName({ kind }: Word): boolean {
  return kind !== 'word' && kind !== 'mark';
}

/** A verb that is used as one, as in "we attack" and not "the attack". */
export function isDeed({ verb }: Word): boolean {
  return verb !== undefined && verb.form !== 'noun';
}

export function means(word: Word | undefined, ...senses: Sense[]): boolean {
  return senses.some((sense) => word?.verb?.senses.has(sense));
}

/** What the first mention of this kind stands for. */
export function named(words: readonly Word[], kind: Word['kind']): string | undefined {
  return words.find((word) => word.kind === kind)?.name;
}

/** The turns on which something is to be done, and not those by which it will be ready. */
export function turnsIn(words: readonly Word[]): number[] {
  const isDeadline = (index: number): boolean =>
    isOneOf(words[index - 1], 'ready until till by since arrive arrives done');
  return words.flatMap(({ kind, name }, index) => (kind === 'turn' && !isDeadline(index) ? Number(name) : []));
}
