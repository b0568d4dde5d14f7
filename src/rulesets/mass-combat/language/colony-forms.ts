import { refuse } from '../../../engine/refusal.ts';
import { splitList } from '../../../language/amounts.ts';
import { Lexicon } from '../../../language/names.ts';
import { colonyOf } from '../colony/access.ts';
import { DAYS_PER_MONTH, DAYS_PER_WEEK } from '../colony/dates.ts';
import { type Command, MAX_DAYS } from '../command.ts';
import { SETTING_NAMES } from '../content/settings.ts';
import type { Colony } from '../state.ts';
import { readColonyFacts, readCommander } from './clauses.ts';
import { form } from './form.ts';
import { type Context, colonyOr, readAmount } from './readers.ts';
import { readDesignText, splitChoices } from './troops.ts';

const SETTINGS = new Lexicon(
  'setting',
  SETTING_NAMES.map((name) => ({ value: name, names: [name, name.replace(/[A-Z]/g, ' $&')] })),
);

const DAYS_IN: Record<string, number> = { day: 1, week: DAYS_PER_WEEK, month: DAYS_PER_MONTH };

/** "3 days", "a week", "month" */
function readSpan(text: string): number {
  const [, count = '1', unit = ''] = /^(?:by )?(?:(\S+) )?(day|week|month)s?$/i.exec(text) ?? [];
  const each = DAYS_IN[unit.toLowerCase()] ?? refuse(`"${text}" is not a time, as in "3 days" or "a week".`);
  return each * (/^an?$/i.test(count) ? 1 : readAmount(count, 1));
}

/** "2 weeks and 3 days" */
function readDays(text: string): number {
  const days = splitList(text).reduce((sum, span) => sum + readSpan(span), 0) || readSpan(text);
  return days > MAX_DAYS ? refuse(`The calendar advances at most ${MAX_DAYS} days at once.`) : days;
}

function readGearList(text: string, { war }: Context): string[] {
  return /^nothing$/i.test(text) ? [] : splitChoices(text, war.pack);
}

function raising(name: string, troops: string, named: Colony | undefined, context: Context, free?: boolean): Command {
  const colony = colonyOr(named, context);
  const designs = [readDesignText(name, troops, colony, context)];
  return { type: 'raise', colony: colony.id, designs, free, allow: context.allow };
}

/** Fuller forms come first, because a name would otherwise swallow the words after it. */
export const COLONY_FORMS = [
  form('add player {name}', ({ name }) => ({ type: 'add player', name })),
  form('add seat', () => ({ type: 'add player' })),
  form('join as {name}', ({ name }) => ({ type: 'name player', name })),
  form('rename player {player} to {name}', ({ player, name }) => ({ type: 'name player', player, name })),
  form('remove player {player}', ({ player }) => ({ type: 'remove player', player })),

  form('add colony {name} : {facts:text}', ({ name, facts }, context) => {
    return { type: 'add colony', name, ...readColonyFacts(facts, context) };
  }),
  form('add colony {name}', ({ name }) => {
    return name.includes(':') ? refuse('List the facts after the colon.') : { type: 'add colony', name };
  }),
  form('rename colony {colony} to {name}', ({ colony, name }) => ({ type: 'change colony', colony: colony.id, name })),
  form('remove colony {colony}', ({ colony }) => ({ type: 'remove colony', colony: colony.id })),
  form('set {army} hp [to] {hp:number}', ({ army, hp }, { reason }) => ({ type: 'adjust', army: army.id, hp, reason })),
  form('set {army} morale [to] {morale:signed}', ({ army, morale }, { reason }) => {
    return { type: 'adjust', army: army.id, morale, reason };
  }),
  form('set {colony} [:] {facts:text}', ({ colony, facts }, context) => {
    return {
      type: 'change colony',
      colony: colony.id,
      ...readColonyFacts(facts, context, colony),
      reason: context.reason,
    };
  }),
  form('edict {edict:name}', ({ edict }, context) => {
    return { type: 'change colony', colony: colonyOr(undefined, context).id, edict };
  }),
  ...(['give {colony} {amount:number} bp', 'give {amount:number} bp to {colony}'] as const).map((pattern) =>
    form(pattern, ({ colony, amount }, { reason }) => ({ type: 'book', colony: colony.id, amount, reason })),
  ),
  form('spend|take {amount:number} bp [from|of {colony}]', ({ amount, colony }, context) => {
    return { type: 'book', colony: colonyOr(colony, context).id, amount: 0 - amount, reason: context.reason };
  }),
  form('pay arrears to|of|for {army}', ({ army }) => ({ type: 'pay arrears', colony: army.colony, army: army.id })),
  form('pay arrears [of|for {colony}]', ({ colony }, context) => {
    return { type: 'pay arrears', colony: colonyOr(colony, context).id };
  }),
  form('commission {name:recruit} [for {colony}] : {facts:text}', ({ name, colony, facts }, context) => {
    return { type: 'commission', colony: colonyOr(colony, context).id, commander: readCommander(name, facts) };
  }),
  form('dismiss {commander:name} [from {colony}]', ({ commander, colony }, context) => {
    return { type: 'dismiss', colony: colonyOr(colony, context).id, commander };
  }),

  form('raise {name:recruit} [for {colony}] : {troops:text}', ({ name, troops, colony }, context) => {
    return raising(name, troops, colony, context);
  }),
  form('give {colony} army {name} : {troops:text}', ({ name, troops, colony }, context) => {
    return raising(name, troops, colony, context, true);
  }),
  form('appoint {commander:name} to {army}', ({ commander, army }, { allow }) => {
    return { type: 'appoint', army: army.id, commander: /^(a )?generic\b/i.test(commander) ? null : commander, allow };
  }),
  form('refit {army} :|with {gear:text}', ({ army, gear }, context) => {
    return { type: 'refit', army: army.id, gear: readGearList(gear, context), allow: context.allow };
  }),
  form('buy {gear:text} for {army}', ({ army, gear }, context) => {
    const bought = readGearList(gear, context);
    return { type: 'refit', army: army.id, gear: [...army.design.gear, ...bought], allow: context.allow };
  }),
  form('rename {army} to {name}', ({ army, name }) => ({ type: 'rename', army: army.id, name })),
  form('disband {army}', ({ army }) => ({ type: 'disband', army: army.id })),
  form('quarter|garrison {army} [at|in {place:name}]', ({ army, place }) => {
    return { type: 'station', army: army.id, post: 'quarters', place };
  }),
  form('field|halt|camp {army} [at|in {place:name}]', ({ army, place }) => {
    return { type: 'station', army: army.id, post: 'field', place };
  }),
  form('march {army} {hexes:number} hexes|hex [to {place:name}]', ({ army, hexes, place }) => {
    return { type: 'march', army: army.id, hexes, to: place };
  }),
  form('march {army} to {place:name} ,|: {hexes:number} hexes|hex', ({ army, hexes, place }) => {
    return { type: 'march', army: army.id, hexes, to: place };
  }),
  form('teach {army} {tactic} [in place of {old:tactic}]', ({ army, tactic, old }, { allow }) => {
    return { type: 'learn', army: army.id, tactic, replacing: old, allow };
  }),

  form('advance {time:text}', ({ time }) => ({ type: 'advance', days: readDays(time) })),
  form('assign {army} to [the] referee|colony', ({ army }) => ({ type: 'assign', army: army.id, player: null })),
  form('assign {army} to {player}', ({ army, player }) => ({ type: 'assign', army: army.id, player })),
  form('reveal {army}', ({ army }) => ({ type: 'reveal', army: army.id, hidden: false })),
  form('reveal [colony] {colony}', ({ colony }) => ({ type: 'reveal colony', colony: colony.id, hidden: false })),
  form('hide {army}', ({ army }) => ({ type: 'reveal', army: army.id, hidden: true })),
  form('hide [colony] {colony}', ({ colony }) => ({ type: 'reveal colony', colony: colony.id, hidden: true })),
  form('loyalty {army} passed|passes', ({ army }) => ({ type: 'loyalty', army: army.id, passed: true })),
  form('loyalty {army} failed|fails', ({ army }) => ({ type: 'loyalty', army: army.id, passed: false })),
  form('return troops of {army}', ({ army }) => ({ type: 'return troops', army: army.id })),
  form('redesign {army} : {troops:text}', ({ army, troops }, context) => {
    const typed = readDesignText(army.design.name, troops, colonyOf(context.war, army), context);
    // What the sentence does not mention stays as it was.
    const changes = Object.entries(typed).filter(([, value]) => !Array.isArray(value) || value.length > 0);
    const design = { ...army.design, class: null, level: null, creature: null, ...Object.fromEntries(changes) };
    return { type: 'redesign', army: army.id, design, reason: context.reason };
  }),
  form('rule {army} {figure} {amount:signed}', ({ army, figure, amount }, { reason }) => {
    return {
      type: 'rule',
      army: army.id,
      ruling: { figure, amount, reason: reason ?? refuse('Add "because" and a reason.') },
    };
  }),
  form('lift [{figure}] rulings|ruling on {army}', ({ army, figure }) => ({
    type: 'lift rulings',
    army: army.id,
    figure,
  })),
  form('setting {words:text}', ({ words }, { reason }) => {
    const [, name = '', value = ''] = /^(.+?)(?: to)? (\S+)$/.exec(words) ?? refuse('Write "setting NAME VALUE".');
    return {
      type: 'setting',
      name: SETTINGS.read(name),
      value: /^none$/i.test(value) ? null : readAmount(value),
      reason,
    };
  }),
];
