import { refuse } from '../../../engine/refusal.ts';
import { signed } from '../../../engine/total.ts';
import { splitClauses, splitList } from '../../../language/amounts.ts';
import { type Commander, type DesignInput, MIN_LIKELY_SCORE, modifierOf } from '../army/design.ts';
import { listFor } from '../army/read-choices.ts';
import type { Layout } from '../battle/deployment.ts';
import { commanderNamed } from '../colony/army.ts';
import { DAYS_PER_MONTH, DAYS_PER_WEEK, MAX_DAYS } from '../colony/dates.ts';
import { poolOf } from '../colony/levy.ts';
import { lexiconOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { MAX_MAP_SIDE } from '../state/squares.ts';
import type { Colony, ColonyFacts } from '../state/war.ts';
import { IDLE_COMMA, readAmount, readName, readPlayer, type Speaker, splitChoices } from './readers.ts';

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
export function readColonyFacts(text: string, speaker: Speaker, colony?: Colony): ColonyFacts {
  const facts: ColonyFacts = {};
  const pool = (training: 'regular' | 'elite'): number =>
    facts.pools?.[training] ?? (colony ? poolOf(speaker.war, colony, training).value : 0);
  for (const clause of splitClauses(text)) {
    const { fact, value } = splitFact(clause);
    if (fact.startsWith('ruler')) facts.rulerLevel = readAmount(value, 1);
    else if (fact === 'population') facts.population = readAmount(value);
    else if (fact === 'treasury' || fact === 'income') facts[fact] = readAmount(value.replace(BP, ''));
    else if (fact === 'edict' || fact === 'alignment') facts[fact] = value;
    else if (fact === 'regulars') facts.pools = { regular: readAmount(value), elite: pool('elite') };
    else if (fact === 'elites') facts.pools = { regular: pool('regular'), elite: readAmount(value) };
    else if (fact === 'pools' && /^by (the )?edict$/i.test(value)) facts.pools = null;
    else if (fact === 'run by') facts.players = readPlayers(value, speaker);
    else {
      const known =
        'ruler, population, edict, treasury, income, alignment, regulars, elites, "pools by edict" or "run by"';
      refuse(`"${clause}" is not a fact about a colony. Start it with ${known}.`);
    }
  }
  return facts;
}

function readPlayers(text: string, speaker: Speaker): string[] {
  return /^(the )?referee$/i.test(text) ? [] : splitList(text).map((name) => readPlayer(name, speaker));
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
  if (value < MIN_LIKELY_SCORE || text.startsWith('+')) return value;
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

const DAYS_IN: Record<string, number> = { day: 1, week: DAYS_PER_WEEK, month: DAYS_PER_MONTH };

/** "3 days", "a week", "month" */
function readSpan(text: string): number {
  const [, count = '1', unit = ''] = /^(?:by )?(?:(\S+) )?(day|week|month)s?$/i.exec(text) ?? [];
  const each = DAYS_IN[unit.toLowerCase()] ?? refuse(`"${text}" is not a time, as in "3 days" or "a week".`);
  return each * (/^an?$/i.test(count) ? 1 : readAmount(count, 1));
}

/** "2 weeks and 3 days" */
export function readDays(text: string): number {
  const days = splitList(text).reduce((sum, span) => sum + readSpan(span), 0) || readSpan(text);
  return days > MAX_DAYS ? refuse(`The calendar advances at most ${MAX_DAYS} days at once.`) : days;
}

/** "14 by 10, Ashford against Goblins" */
export function readLayout(text: string): Omit<Layout, 'name'> {
  const parts = splitClauses(text).map((clause) => {
    const [, width, height] = (/^(\d+) ?(?:by|x|×) ?(\d+)$/i.exec(clause) ?? []).map(Number);
    if (width !== undefined && height !== undefined) {
      const fits = Math.min(width, height) >= 2 && Math.max(width, height) <= MAX_MAP_SIDE;
      return fits ? { width, height } : refuse(`Each side of a map is 2 to ${MAX_MAP_SIDE} squares.`);
    }
    const [, first, second] = /^(.+?) (?:against|versus|vs\.?) (.+)$/i.exec(clause) ?? [];
    if (first && second) return { sides: [readName(first), readName(second)] };
    return refuse(`"${clause}" is neither a size, as in "12 by 8", nor sides, as in "Ashford against Goblins".`);
  });
  return Object.assign({}, ...parts);
}

const LEVEL_FIRST = /^(?<count>\S+) (?<training>regulars?|elites?) (?:level|lvl) (?<level>\d+) (?<kind>.+)$/i;
const LEVEL_LAST = /^(?<count>\S+) (?<training>regulars?|elites?) (?<kind>.+?) (?:level |lvl )?(?<level>\d+)$/i;
const CREATURES = /^(\S+) (regulars?|elites?) (?:(.+?) )?\(?cr ?(\S+) (1?d\d+)\)?$/i;

/** "100 Regular Soldier 3, Masterwork armor, led by Mara" or "25 Elite Trolls CR 5 d8, Rend" */
export function readDesignText(name: string, text: string, colony: Colony, { war }: Speaker): DesignInput {
  const [opening = '', ...clauses] = splitClauses(text.replace(IDLE_COMMA, ' '));
  const [, troops = opening, more] = /^(\S+ .*?\d.*?) ((?:with|led by) .+)$/i.exec(opening) ?? [];
  const design = { name, ...readTroops(troops), gear: [], abilities: [], tactics: [] } as Required<DesignInput>;
  for (const clause of more ? [more, ...clauses] : clauses) {
    const [, fact, value = ''] = /^(led by|spell level|alignment) (.+)$/i.exec(clause) ?? [];
    if (fact === undefined) {
      for (const choice of splitChoices(clause.replace(/^(with|knows|knowing) /i, ''), war.pack)) {
        design[listFor(choice, war.pack) ?? refuseChoice(choice, war.pack)].push(choice);
      }
    } else if (/^led/i.test(fact)) {
      design.commander = /^(a )?generic/i.test(value) ? null : commanderNamed(war, colony, value);
    } else if (/^spell/i.test(fact)) design.spellLevel = readAmount(value);
    else design.alignment = value;
  }
  return design;
}

function readTroops(text: string): Omit<DesignInput, 'name'> {
  const [, heads, drilled = '', species, cr = '', hitDie = ''] = CREATURES.exec(text) ?? [];
  if (heads) {
    return { headcount: readAmount(heads), training: drilled, creature: { ...(species && { species }), cr, hitDie } };
  }
  const { count, training = '', kind = '', level } = (LEVEL_FIRST.exec(text) ?? LEVEL_LAST.exec(text))?.groups ?? {};
  if (count) return { headcount: readAmount(count), training, class: kind, level: Number(level) };
  return refuse(`"${text}" does not name the troops. Write "100 Regular Soldier 3" or "25 Elite Trolls CR 5 d8".`);
}

function refuseChoice(choice: string, pack: Pack): never {
  const near = lexiconOf('choice', [...pack.gear, ...pack.abilities, ...pack.tactics]).suggest(choice);
  const hint = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  return refuse(`"${choice}" is not gear, an ability or a tactical action.${hint}`);
}
