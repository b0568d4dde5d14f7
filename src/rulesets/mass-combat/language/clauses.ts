import { refuse } from '../../../engine/refusal.ts';
import { signed } from '../../../engine/total.ts';
import { splitClauses, splitList } from '../../../language/amounts.ts';
import { type Commander, LEAST_LIKELY_SCORE, modifierOf } from '../army/design.ts';
import { poolOf } from '../colony/troops.ts';
import type { ColonyFacts } from '../command.ts';
import type { Colony } from '../state.ts';
import { type Context, readAmount, readPlayer } from './readers.ts';

const FACTS = "ruler(?:'s)?(?: level)?|population|edict|treasury|income|alignment|regulars|elites|pools|run by";
const FACT_FIRST = new RegExp(`^(?<fact>${FACTS})(?: ?[:=] ?| to | is | )(?<value>.+)$`, 'i');
const VALUE_FIRST = new RegExp(`^(?:level )?(?<value>\\S+(?: bp)?) (?<fact>${FACTS})$`, 'i');
const BP = / ?bp$/i;

/** "population 5,000", "population: 5,000" or "5,000 population". A bare "120 BP" is the treasury. */
function splitFact(clause: string): { fact: string; value: string } {
  if (/^\S+ ?bp$/i.test(clause)) return { fact: 'treasury', value: clause };
  const { fact = '', value = '' } = (FACT_FIRST.exec(clause) ?? VALUE_FIRST.exec(clause))?.groups ?? {};
  return { fact: fact.toLowerCase(), value };
}

/** "ruler 10, population 5,000, edict Warlike, run by Ann and Bo" */
export function readColonyFacts(text: string, context: Context, colony?: Colony): ColonyFacts {
  const facts: ColonyFacts = {};
  const pool = (training: 'regular' | 'elite'): number =>
    facts.pools?.[training] ?? (colony ? poolOf(context.war, colony, training).value : 0);
  for (const clause of splitClauses(text)) {
    const { fact, value } = splitFact(clause);
    if (fact.startsWith('ruler')) facts.rulerLevel = readAmount(value, 1);
    else if (fact === 'population') facts.population = readAmount(value);
    else if (fact === 'treasury' || fact === 'income') facts[fact] = readAmount(value.replace(BP, ''));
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

const CHARISMA = /^(?:cha(?:risma)?(?: mod(?:ifier)?)?:? ?(\S+)|(\S+) cha(?:risma)?)$/i;
const RANKS = /^(?:(?:ranks?|profession(?: \(soldier\))?):? (\S+)|(\S+) ranks?)$/i;

function figureOf(pattern: RegExp, clause: string): string | undefined {
  const [, after, before] = pattern.exec(clause) ?? [];
  return after ?? before;
}

/** Stat blocks write the score bare and the modifier with a sign, so a bare 16 is most likely the score. */
function readModifier(text: string): number {
  const value = readAmount(text, -5);
  if (value < LEAST_LIKELY_SCORE || text.startsWith('+')) return value;
  const meant = `"Cha ${signed(modifierOf(value))}" for that score, or "Cha +${value}"`;
  return refuse(`Cha ${value} looks like a score, and Command uses the modifier. Write ${meant}.`);
}

/** "Cha +3, 8 ranks, player" */
export function readCommander(name: string, text: string): Commander {
  const commander: Commander = { name, kind: 'npc', cha: 0, ranks: 0 };
  for (const clause of splitClauses(text)) {
    const cha = figureOf(CHARISMA, clause);
    const ranks = figureOf(RANKS, clause);
    if (cha) commander.cha = readModifier(cha);
    else if (ranks) commander.ranks = readAmount(ranks);
    else if (/^(player|pc|npc)$/i.test(clause)) commander.kind = clause.toLowerCase() === 'npc' ? 'npc' : 'player';
    else refuse(`"${clause}" is not a fact about a commander. Write it as in "Cha +3, 8 ranks, player".`);
  }
  return commander;
}
