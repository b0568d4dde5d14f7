import { cue, hasOneOf } from '../../../../language/tokens.ts';
import type { Amounts } from '../../content/values.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { conflictsOf } from '../../war/conflicts.ts';
import type { Clause } from './clauses.ts';
import {
  clausesAfter,
  clausesBefore,
  type Guess,
  labelled,
  least,
  type Setting,
  sureIf,
  verbMeaning,
} from './guess.ts';
import { countOf, phraseAt } from './phrases.ts';
import { ownedCount } from './units.ts';
import { isDeed, means, named } from './words.ts';

// Which of the warlord's units go where.

const STAYING = cue(
  'stay\\w*|remain\\w*|home|guard\\w*|garrison\\w*|keep\\w*|kept|behind(?! (?:him|her|me|us))|reserve',
);
const FORCE = cue('force|forces|army|committed|with|only|battle|yours');
const FORCE_LABEL = /^(?:attack(?:ing)? |task )?forces?$/;
const COMMITTING = /^(?:commit|assign|deploy|sen[dt]|bring)/;

/** The battle that the writer must mean: one that they name, or this post's, or their only one. */
export function battleOf({ world, writer, clause, memory }: Setting): ProvinceId | undefined {
  const own = new Set(conflictsOf(world, writer.seat).map(({ target }) => target));
  const mentioned = clause.words.find(({ name }) => name === memory.battle || own.has(name));
  return mentioned?.name ?? memory.battle ?? (own.size === 1 ? [...own][0] : undefined);
}

/** "At home" has become a place, so this looks at what was typed. */
function isStaying({ words }: Clause): boolean {
  return STAYING.test(words.map(({ text }) => text.toLowerCase()).join(' '));
}

/** The clause with the rest of its list: "send 2 Raiders, 1 Outriders and the Militia". */
function listOf(setting: Setting): Clause[] {
  const later = clausesAfter(setting);
  const end = later.findIndex(
    (each) => each.mood !== setting.clause.mood || each.words.some(isDeed) || each.joint === ';' || isStaying(each),
  );
  return [setting.clause, ...later.slice(0, end < 0 ? undefined : end)];
}

/** A kind that is named without a count is all of that kind. Units that are being trained are left out. */
export function forceIn(setting: Setting): Amounts | undefined {
  const force = listOf(setting).flatMap((clause) =>
    clause.words.flatMap(({ kind, name }, index): [string, number][] => {
      const owned = kind === 'unit' ? ownedCount(setting.writer, name) : 0;
      const phrase = owned > 0 ? phraseAt(clause, index) : undefined;
      if (!phrase || means(phrase.verb, 'acquire') || phrase.isExtra || phrase.link === 'against') return [];
      return [[name, phrase.count === undefined && phrase.article !== 'new' ? owned : countOf(phrase)]];
    }),
  );
  return force.length > 0 ? Object.fromEntries(force) : undefined;
}

/** For the strategic map. */
export function marchIn(setting: Setting): Guess | undefined {
  const { words, padding } = setting.clause;
  const verb = verbMeaning(setting, 'commit');
  if (!setting.world.pack.settings.strategicMap || (verb ? /^(?:commit|assign)/.test(verb.word) : padding > 0))
    return undefined;
  const places = words.filter(({ kind }) => kind === 'place' || kind === 'abroad');
  const to = places.find((place) =>
    hasOneOf(words.slice(0, words.indexOf(place)).slice(-2), 'to into toward towards → for'),
  );
  const force = forceIn(setting);
  if (!to || !(force || hasOneOf(words, 'army everyone everything troops forces'))) return undefined;
  const units = Object.entries(force ?? {}).map(([unit, count]) => ({ unit, count }));
  const order: Order = { type: 'move', units, from: places.find((place) => place !== to)?.name, to: to.name };
  return { order, confidence: sureIf(verb !== undefined, setting, verb) };
}

/** `opening` is the war that the same clause declares or joins. */
export function assignmentIn(setting: Setting, opening: Guess | undefined): Guess | undefined {
  const { writer, clause, scope } = setting;
  const { words } = clause;
  const at = battleOf(setting);
  const verb = verbMeaning(setting, 'commit') ?? verbMeaning(setting, 'attack', 'help', 'join');
  if (!at || !(verb || opening || namesAForce(setting, at))) return undefined;
  if (
    words.some((word) => means(word, 'get') && isDeed(word) && !means(word, 'commit')) &&
    !opening &&
    !hasOneOf(words, '<abroad>')
  )
    return undefined;
  if (isStaying(clause) || hasOneOf(words, 'front line rear') || isListedAlready(setting)) return undefined;
  const units = forceIn(setting);
  if (!units) return undefined;
  if (clause.joint === 'except' || words.some(({ text }) => text === 'except')) {
    const rest = writer.units
      .filter(({ type }) => !(type in units))
      .map(({ type }) => [type, ownedCount(writer, type)]);
    return { order: { type: 'assign', units: Object.fromEntries(rest), at }, confidence: 'likely' };
  }
  const joined = withThoseBefore(setting, units);
  if (joined) return { order: { type: 'assign', units: joined, at }, confidence: 'likely' };
  const isOwned = Object.entries(units).every(([name, count]) => count <= ownedCount(writer, name));
  const isCommitted = verb !== undefined && (verb === scope.verb || COMMITTING.test(verb.word));
  const isAimed = opening !== undefined || isCommitted || hasOneOf(words, '<abroad> <place>');
  const confidence = least(opening?.confidence ?? 'sure', sureIf(isAimed && isOwned, setting, verb));
  return { order: { type: 'assign', units, at }, confidence };
}

/** In "his Raiders and his Outriders rolled out", the verb's own clause holds only the end of the list. */
function withThoseBefore(setting: Setting, units: Amounts): Amounts | undefined {
  const before = setting.clause.joint === 'and' ? clausesBefore(setting).at(-1) : undefined;
  if (
    before?.words.at(-1)?.kind !== 'unit' ||
    before.words.some((word) => means(word, 'acquire', 'get', 'remove')) ||
    isStaying(before)
  )
    return undefined;
  const force = forceIn({ ...setting, clause: before, clauses: [before] });
  return force && { ...force, ...units };
}

/** With no verb: "Forces: 2 Raiders", or "the task force is 2 Warriors" after a declaration. */
function namesAForce(setting: Setting, at: ProvinceId): boolean {
  const { clause, scope, memory } = setting;
  const isAimed =
    clause.text.includes('<unit>') &&
    named(
      listOf(setting).flatMap(({ words }) => words),
      'abroad',
    ) === at;
  const isFresh = memory.battle !== undefined && FORCE.test(labelled(setting));
  return FORCE_LABEL.test(scope.label) || (!scope.isStatus && (isAimed || isFresh));
}

function isListedAlready(setting: Setting): boolean {
  const before = clausesBefore(setting).at(-1);
  return before?.text.includes('<unit>') === true && listOf({ ...setting, clause: before }).includes(setting.clause);
}
