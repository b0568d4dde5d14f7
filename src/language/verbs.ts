import { slips, type Token } from './tokens.ts';

/** `past` is also the participle. Some verbs, such as "put", look the same in both and count as `base`. */
export type VerbForm = 'base' | 'present' | 'gerund' | 'past' | 'noun';

export interface Verb<Sense extends string> {
  senses: ReadonlySet<Sense>;
  form: VerbForm;
}

const IRREGULAR_PASTS: Record<string, string[]> = {
  become: ['became'],
  begin: ['began', 'begun'],
  bring: ['brought'],
  build: ['built'],
  burn: ['burnt'],
  buy: ['bought'],
  choose: ['chose', 'chosen'],
  dig: ['dug'],
  draw: ['drew', 'drawn'],
  fight: ['fought'],
  forget: ['forgot'],
  get: ['got'],
  give: ['gave', 'given'],
  go: ['went', 'gone'],
  grow: ['grew', 'grown'],
  hold: ['held'],
  keep: ['kept'],
  lay: ['laid'],
  lend: ['lent'],
  make: ['made'],
  pay: ['paid'],
  rebuild: ['rebuilt'],
  ride: ['rode'],
  rise: ['rose', 'risen'],
  sell: ['sold'],
  send: ['sent'],
  sink: ['sank', 'sunk'],
  spend: ['spent'],
  stand: ['stood'],
  strike: ['struck'],
  swear: ['swore', 'sworn'],
  take: ['took', 'taken'],
  tear: ['tore', 'torn'],
  throw: ['threw', 'thrown'],
};

export const ARTICLES = 'a an another';
export const POSSESSIVES = 'my our his her their your its ur';
export const DETERMINERS = 'the a an another this that these those my our his her their your its ur';
export const PREPOSITIONS = `in at on to into onto for from with by beside near behind against over under around
  inside outside within upon via using than like as about without through toward towards alongside per @ →`;

/** The verbs of a game's orders in all their forms, each with what it can mean. */
export class VerbTable<Sense extends string> {
  private readonly byWord = new Map<string, { senses: Set<Sense>; form: VerbForm }>();

  /** Words are divided by spaces. "put_up" is a verb with its particle, and "sale!" is a noun for the deed. */
  constructor(table: Record<Sense, string>) {
    for (const [sense, words] of Object.entries<string>(table)) {
      for (const word of words.trim().split(/\s+/)) this.add(word, sense as Sense);
    }
  }

  /** The verb at this token. A particle may stand apart from it, as in "tear the Forge down". */
  at(tokens: readonly Token[], index: number): Verb<Sense> | undefined {
    const token = tokens[index];
    if (token?.kind !== 'word') return undefined;
    for (const next of tokens.slice(index + 1, index + 5)) {
      if (next.kind === 'mark' || next.word === 'and') break;
      const isApart = next !== tokens[index + 1];
      if (isApart && !['up', 'down', 'off', 'out', 'home', 'back', 'go'].includes(next.word)) continue;
      const phrasal = this.byWord.get(`${token.word}_${next.word}`);
      if (phrasal) return phrasal;
    }
    return this.byWord.get(token.word);
  }

  /** The verbs of these senses that a word nearly spells. */
  nearly(word: string, senses: readonly Sense[]): string | undefined {
    for (const [verb, entry] of this.byWord) {
      const isNear = verb[0] === word[0] && verb.length > 3 && slips(word, verb) === 1;
      if (isNear && entry.form !== 'past' && senses.some((sense) => entry.senses.has(sense))) return verb;
    }
    return undefined;
  }

  private add(entry: string, sense: Sense): void {
    const [verb = '', particle] = entry.split('_');
    const forms: [string, VerbForm][] = verb.endsWith('!') ? nounForms(verb.slice(0, -1)) : verbForms(verb);
    for (const [spelling, form] of forms) {
      const word = particle ? `${spelling}_${particle}` : spelling;
      const known = this.byWord.get(word) ?? { senses: new Set<Sense>(), form };
      this.byWord.set(word, { senses: known.senses.add(sense), form: known.form });
    }
  }
}

function nounForms(noun: string): [string, VerbForm][] {
  return [noun, `${noun}s`].map((word) => [word, 'noun']);
}

/** It makes some spellings that English lacks, such as "openning", which no one will mind. */
function verbForms(verb: string): [string, VerbForm][] {
  const root = verb.replace(/(?<=[^e])e$/, '');
  const roots = /[^aeiou][aeiou][bdglmnprt]$/.test(verb) ? [root, verb + verb.at(-1)] : [root];
  const withI = verb.replace(/(?<=[^aeiou])y$/, 'i');
  const present = withI !== verb || /(?:[sxzo]|ch|sh)$/.test(verb) ? `${withI}es` : `${verb}s`;
  const pasts = [...(withI === verb ? roots : [withI]).map((each) => `${each}ed`), ...(IRREGULAR_PASTS[verb] ?? [])];
  return [
    [verb, 'base'],
    [present, 'present'],
    ...roots.flatMap((each) => [`${each}ing`, `${each}in`]).map((word): [string, VerbForm] => [word, 'gerund']),
    ...pasts.map((word): [string, VerbForm] => [word, 'past']),
  ];
}
