import { refuse } from '../../../engine/refusal.ts';
import { splitList } from '../../../language/amounts.ts';
import type { Commander, DesignInput } from '../army/design.ts';
import { readAbilities, readGear } from '../army/read-choices.ts';
import { FieldReader } from '../army/read-fields.ts';
import { commanderNamed } from '../colony/commanders.ts';
import { poolOf } from '../colony/troops.ts';
import type { ColonyFacts } from '../command.ts';
import { findNamed, lexiconOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Colony } from '../state.ts';
import { type Context, readAmount, readPlayer, splitClauses } from './readers.ts';

const COLONY_FACT =
  /^(ruler(?:'s)?(?: level)?|population|edict|treasury|income|alignment|regulars|elites|pools|run by) (?:to |is )?(.+?)(?: bp)?$/i;

/** "ruler 10, population 5,000, edict Warlike, run by Ann and Bo" */
export function readColonyFacts(text: string, context: Context, colony?: Colony): ColonyFacts {
  const facts: ColonyFacts = {};
  const pool = (training: 'regular' | 'elite'): number =>
    facts.pools?.[training] ?? (colony ? poolOf(context.war, colony, training).value : 0);
  for (const clause of splitClauses(text)) {
    const [, typed = '', value = ''] = COLONY_FACT.exec(clause) ?? [];
    const fact = typed.toLowerCase();
    if (fact.startsWith('ruler')) facts.rulerLevel = readAmount(value, 1);
    else if (fact === 'population' || fact === 'treasury' || fact === 'income') facts[fact] = readAmount(value);
    else if (fact === 'edict' || fact === 'alignment') facts[fact] = value;
    else if (fact === 'regulars') facts.pools = { regular: readAmount(value), elite: pool('elite') };
    else if (fact === 'elites') facts.pools = { regular: pool('regular'), elite: readAmount(value) };
    else if (fact === 'pools' && /^by (the )?edict$/i.test(value)) facts.pools = null;
    else if (fact === 'run by') facts.players = readPlayers(value, context);
    else {
      const known =
        'ruler, population, edict, treasury, income, alignment, regulars, elites, "pools by edict" or "run by"';
      refuse(`"${clause}" is not a fact about a colony. Start it with ${known}.`);
    }
  }
  return facts;
}

function readPlayers(text: string, context: Context): string[] {
  return /^(the )?referee$/i.test(text) ? [] : splitList(text).map((name) => readPlayer(name, context));
}

/** "Cha +3, 8 ranks, player" */
export function readCommander(name: string, text: string): Commander {
  const commander: Commander = { name, kind: 'npc', cha: 0, ranks: 0 };
  for (const clause of splitClauses(text)) {
    const cha = /^cha(?:risma)? ?(\S+)$/i.exec(clause)?.[1];
    const [, before, after] = /^(?:(\S+) ranks?|ranks? (\S+))$/i.exec(clause) ?? [];
    const ranks = before ?? after;
    if (cha) commander.cha = readAmount(cha, -5);
    else if (ranks) commander.ranks = readAmount(ranks);
    else if (/^(player|pc|npc)$/i.test(clause)) commander.kind = clause.toLowerCase() === 'npc' ? 'npc' : 'player';
    else refuse(`"${clause}" is not a fact about a commander. Write it as in "Cha +3, 8 ranks, player".`);
  }
  return commander;
}

const CLASSED = /^(\S+) (regulars?|elites?) (.+?) (?:level )?(\d+)$/i;
const CREATURES = /^(\S+) (regulars?|elites?) (?:(.+?) )?\(?cr ?(\S+) (1?d\d+)\)?$/i;

/** "100 Regular Soldier 3, Masterwork armor, led by Mara" or "25 Elite Trolls CR 5 d8, Rend" */
export function readDesignText(name: string, text: string, colony: Colony, { war }: Context): DesignInput {
  const [troops = '', ...clauses] = splitClauses(text.replace(/\b(cr ?\S+), ?(?=1?d\d)/i, '$1 '));
  const design = { name, ...readTroops(troops), gear: [], abilities: [], tactics: [] } as Required<DesignInput>;
  for (const clause of clauses) {
    const [, fact, value = ''] = /^(led by|spell level|alignment) (.+)$/i.exec(clause) ?? [];
    const choice = clause.replace(/^(with|knows|knowing) /i, '');
    if (fact === undefined) design[listFor(choice, war.pack)].push(choice);
    else if (/^led/i.test(fact))
      design.commander = /^(a )?generic/i.test(value) ? null : commanderNamed(war, colony, value);
    else if (/^spell/i.test(fact)) design.spellLevel = readAmount(value);
    else design.alignment = value;
  }
  return design;
}

function readTroops(text: string): Omit<DesignInput, 'name'> {
  const [, count, training = '', species, cr = '', hitDie = ''] = CREATURES.exec(text) ?? [];
  if (count) return { headcount: readAmount(count), training, creature: { ...(species && { species }), cr, hitDie } };
  const [, headcount, drilled = '', armyClass = '', level = ''] = CLASSED.exec(text) ?? [];
  if (headcount) return { headcount: readAmount(headcount), training: drilled, class: armyClass, level: Number(level) };
  return refuse(`"${text}" does not name the troops. Write "100 Regular Soldier 3" or "25 Elite Trolls CR 5 d8".`);
}

/** Which of a design's lists a choice belongs in. Whether its numbers are allowed is for the builder to say. */
function listFor(choice: string, pack: Pack): 'gear' | 'abilities' | 'tactics' {
  if (findNamed(pack.tactics, choice)) return 'tactics';
  if (readGear(choice, pack, new FieldReader()).length > 0) return 'gear';
  if (readAbilities(choice, pack, new FieldReader()).length > 0) return 'abilities';
  const near = lexiconOf('choice', [...pack.gear, ...pack.abilities, ...pack.tactics]).suggest(choice);
  const hint = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  return refuse(`"${choice}" is not gear, an ability or a tactical action.${hint}`);
}
