import { klona } from 'klona/json';
import { refuse } from '../../../engine/refusal.ts';
import { readNumber, splitClauses } from '../../../language/amounts.ts';
import { Grammar, phrasingsWith } from '../../../language/grammar.ts';
import { Lexicon } from '../../../language/names.ts';
import {
  type Attack,
  blankLeadership,
  blankStep,
  type Feat,
  type Leadership,
  SHAPES,
  type StatBlock,
  type Step,
} from '../content/stat-block.ts';
import { isSameName } from '../content/values.ts';
import { READERS } from './readers.ts';

// A stat block is typed as clauses: "Fighter 5, armour 1, attack Axe reach 1 damage 5".

const { text, number, signed, metres, dice, pools, pool } = READERS;
const shape = (word: string): (typeof SHAPES)[number] => Lexicon.of('area', SHAPES).read(word);
const readers = { text, number, signed, metres, dice, pools, pool, shape };

const blockClause = phrasingsWith<StatBlock, Partial<StatBlock>>()(readers);
const BLOCK_CLAUSES = new Grammar([
  blockClause('size {size:number}', ({ size }) => ({ size })),
  blockClause('mount|mounted [on] [size] {mount:number}', ({ mount }) => ({ mount })),
  blockClause('unmounted', () => ({ mount: null })),
  blockClause('armour|armor {armour:number}', ({ armour }) => ({ armour })),
  blockClause('pools {pools}', ({ pools }) => ({ pools })),
  blockClause('ability {name:text}', ({ name }, block) => ({ abilities: [...block.abilities, name] })),
  blockClause('rating {name:text} {value:signed}', (rating, block) => ({ ratings: including(block.ratings, rating) })),
  blockClause(
    'attack {name:text} reach|range {reach:metres} [{shape} {length:metres}] damage {damage:dice} [hit {roll:dice} against {against:signed}]',
    ({ name, reach, shape, length, damage, roll, against }, block) => {
      const area = shape && length !== undefined ? { shape, metres: length } : null;
      const toHit = roll && against !== undefined ? { roll, against } : null;
      return { attacks: including<Attack>(block.attacks, { name, reach, area, damage, toHit }) };
    },
  ),
  blockClause(
    'action {name:text} [reach|range {reach:metres}] heals {amount:dice} {pool}',
    ({ pool, reach, ...feat }, block) => ({
      feats: including(block.feats, { ...feat, heals: pool, reach: reach ?? null }),
    }),
  ),
  blockClause('action {name:text} [reach|range {reach:metres}] for {amount:dice}', ({ reach, ...feat }, block) => ({
    feats: including<Feat>(block.feats, { ...feat, heals: null, reach: reach ?? null }),
  })),
  blockClause('crew [of] [size] {crew:number}', ({ crew }) => ({ crew })),
  blockClause('leads|gives nothing', () => ({ leads: null })),
  blockClause('leads|gives [with] {gain:text}', ({ gain }, block) => {
    const leads = block.leads ?? blankLeadership();
    return { leads: { ...leads, ...STEP_CLAUSES.read(gain, leads) } };
  }),
  blockClause('without {name:text}', ({ name }, { abilities, ratings, attacks, feats }) => {
    const held = [...abilities, ...[...ratings, ...attacks, ...feats].map((each) => each.name)];
    const gone = Lexicon.of('ability, rating or attack', held).read(name);
    return {
      feats: feats.filter((each) => each.name !== gone),
      abilities: abilities.filter((each) => each !== gone),
      ratings: ratings.filter((each) => each.name !== gone),
      attacks: attacks.filter((each) => each.name !== gone),
    };
  }),
]);

const stepClause = phrasingsWith<Leadership, Partial<Leadership>>()(readers);
const STEP_CLAUSES = new Grammar([
  stepClause('armour|armor {armour:number}', ({ armour }) => ({ armour })),
  stepClause('damage {damage:signed}', ({ damage }) => ({ damage })),
  stepClause('hit {toHit:signed}', ({ toHit }) => ({ toHit })),
  stepClause('ability {name:text}', ({ name }, step) => ({ abilities: [...step.abilities, name] })),
  stepClause('rating {name:text} {value:signed}', (rating, step) => ({ ratings: including(step.ratings, rating) })),
]);

/** The commas of "attack Axe, reach 1, damage 5" part nothing. */
const WITHIN_ATTACK = /, ?(?=(?:reach|range|burst|line|cone|damage|hit|against|heals) [-+]?d?\d)/gi;

/** Changes what the clauses name and keeps the rest. Archetypes, if any are named, are the whole list. */
export function readBlock(clauses: string, before: StatBlock): StatBlock {
  const block = klona(before);
  const archetypes: StatBlock['archetypes'] = [];
  for (const clause of splitClauses(clauses.replace(WITHIN_ATTACK, ' '))) {
    if (BLOCK_CLAUSES.isVerb(clause.split(' ')[0] ?? '')) Object.assign(block, BLOCK_CLAUSES.read(clause, block));
    else archetypes.push(readArchetype(clause));
  }
  return archetypes.length > 0 ? { ...block, archetypes } : block;
}

/** "Fighter, ability Cleave, damage +1" */
export function readStep(clauses: string): Step {
  const [archetype = '', ...gains] = splitClauses(clauses);
  const step = blankStep(archetype);
  for (const clause of gains) Object.assign(step, STEP_CLAUSES.read(clause, step));
  return step;
}

const NAME_FIRST = /^(?<name>.+?) (?:level )?(?<levels>\d+)$/i;
const LEVELS_FIRST = /^(?<levels>\d+) (?:levels? of )?(?<name>.+)$/i;

function readArchetype(clause: string): StatBlock['archetypes'][number] {
  const { name, levels } = (NAME_FIRST.exec(clause) ?? LEVELS_FIRST.exec(clause))?.groups ?? {};
  if (name && levels) return { name, levels: readNumber(levels, 1) };
  return refuse(
    `"${clause}" is neither an archetype and its levels, such as "Fighter 5", nor a part such as "size 6".`,
  );
}

function including<Item extends { name: string }>(entries: Item[], entry: Item): Item[] {
  const index = entries.findIndex(({ name }) => isSameName(name, entry.name));
  return index < 0 ? [...entries, entry] : entries.with(index, entry);
}
