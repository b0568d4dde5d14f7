import { joinWords, normalise } from '../../../language/text.ts';
import { type Fault, unreadable } from '../army/faults.ts';
import { levelCap } from '../army/limits.ts';
import { listFor, splitJoined } from '../army/read-choices.ts';
import { findNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { sameName } from '../content/values.ts';
import { type BookTable, nearestTo } from './book-names.ts';
import { crOfLevel, hitDieGiving, levelGiving, readAcr, readBookType } from './book-troops.ts';
import { isNothing, toList, toNumber } from './cells.ts';
import { fieldHeaded, type Heading } from './columns.ts';
import type { ArmyRecord } from './record.ts';

/** Without a ruler, Regulars are taken to reach as far as they ever can. */
const HIGHEST_RULER = 20;
/** The book sells potions without counting them, and lets an army drink twice in a battle. */
const BOOK_POTIONS = 2;

/** A record on its way from Ultimate Campaign's terms into these rules', with an account of each change. */
class Translation {
  fields: ArmyRecord['fields'];
  readonly mapped: string[] = [];
  readonly assumed: string[] = [];
  readonly omitted: string[];
  readonly faults: Fault[] = [];

  constructor({ fields, unread = [] }: ArmyRecord) {
    this.fields = fields;
    this.omitted = [...unread];
  }

  get(field: Heading): unknown {
    return this.fields.find(([heading, value]) => fieldHeaded(heading) === field && !isNothing(value))?.[1];
  }

  take(field: Heading): unknown {
    const value = this.get(field);
    this.fields = this.fields.filter(([heading]) => fieldHeaded(heading) !== field);
    return value;
  }

  set(field: Heading, value: unknown): void {
    this.take(field);
    this.fields.push([field, value]);
  }

  sentences(): string[] {
    const listed = (opening: string, items: string[]): string[] =>
      items.length > 0 ? [`${opening} ${joinWords(items)}.`] : [];
    return [...listed('Read', this.mapped), ...listed('Assumed', this.assumed), ...listed('Left out', this.omitted)];
  }
}

/** Puts what a record has in the book's terms into these rules'. A record in their own terms is left as it is. */
export function translate(
  record: ArmyRecord,
  pack: Pack,
  rulerLevel?: number,
): { record: ArmyRecord; account: string[]; faults: Fault[] } {
  const army = new Translation(record);
  const type = army.take('type');
  const hasTroops = (['class', 'classOrCreature', 'cr'] as const).some((field) => army.get(field) !== undefined);
  const isFromBook = type !== undefined && !hasTroops;
  if (isFromBook) translateType(army, String(type), record, pack);
  else if (type !== undefined) army.omitted.push('its type');

  translateClass(army, pack);
  translateGear(army, pack, isFromBook);
  translateList(army, 'abilities', pack);
  translateSpecial(army, pack);
  translateList(army, 'tactics', pack);
  splitCommander(army);
  if (isFromBook && army.get('training') === undefined) assumeTraining(army, pack, rulerLevel);
  return { record: { ...record, fields: army.fields }, account: army.sentences(), faults: army.faults };
}

/** The book gives a creature army no CR, so that is worked back from its ACR and its size. */
function translateType(army: Translation, type: string, { figures = {} }: ArmyRecord, pack: Pack): void {
  const { species, classed, cr } = readBookType(type);
  const acr = readAcr(figures.acr);
  const level = levelGiving(acr, army.get('headcount'), pack);
  // Monsters with class levels are stronger than those levels alone.
  if (classed && (level === undefined || level <= classed.level)) {
    army.set('class', classed.name);
    army.set('level', army.get('level') ?? classed.level);
    army.take('hitDie');
    if (level === undefined || level === classed.level || level < 1) return;
    army.assumed.push(`level ${classed.level}, as written (level ${level} would give the book's ACR)`);
    return;
  }
  army.set('creature', species);
  army.set('cr', cr ?? crOfLevel(level ?? 1));
  if (cr === undefined && acr === undefined) {
    army.faults.push(
      unreadable('ACR', 'It is missing, or is no number.', 'a number, which with its size gives its CR'),
    );
  }
  if (cr === undefined && level !== undefined) army.assumed.push(`CR ${crOfLevel(level)} (from its ACR and size)`);
  if (classed) army.omitted.push('its class levels');
  if (army.get('hitDie') !== undefined) return;
  const die = hitDieGiving(figures.hp, acr);
  army.set('hitDie', die);
  army.assumed.push(`a hit die of d${die}`);
}

function translateClass(army: Translation, pack: Pack): void {
  const field = army.get('class') === undefined ? 'classOrCreature' : 'class';
  const written = army.get(field);
  const nearest = typeof written === 'string' && nearestTo(written, 'classes', pack);
  if (!nearest) return;
  army.set(field, nearest);
  army.mapped.push(`${written} as ${nearest}`);
  // The book lists a class's hit die, where these rules give the class its own HP.
  if (army.get('cr') === undefined) army.take('hitDie');
}

function translateGear(army: Translation, pack: Pack, isFromBook: boolean): void {
  const resources = army.take('resources');
  if (resources !== undefined) army.set('gear', [...toList(army.get('gear') ?? []), ...toList(resources)]);
  const namesTheBooks = translateList(army, 'gear', pack);
  const gear = toList(army.get('gear') ?? []);
  const potions = gear.findIndex((item) => typeof item === 'string' && /^(healing )?potions$/i.test(item));
  if (potions < 0 || !(isFromBook || namesTheBooks)) return;
  army.set('gear', gear.with(potions, `${BOOK_POTIONS} Healing potions`));
  army.assumed.push(`${BOOK_POTIONS} healing potions`);
}

/** Returns whether the list had any of the book's names. A name that is nobody's stays, to be faulted as a misspelling. */
function translateList(army: Translation, table: Exclude<BookTable, 'classes'>, pack: Pack): boolean {
  const items = toList(army.get(table) ?? []).flatMap((item): unknown[] =>
    typeof item === 'string' ? splitJoined(item, pack) : [item],
  );
  const nearest = items.map((item) => (typeof item === 'string' ? nearestTo(item, table, pack) : undefined));
  if (nearest.every((name) => name === undefined)) return false;
  const kept = items.filter((_, place) => nearest[place] === undefined);
  for (const [place, name] of nearest.entries()) {
    if (name === null) army.omitted.push(String(items[place]));
    if (!name) continue;
    army.mapped.push(`${items[place]} as ${name}`);
    if (!kept.some((other) => sameName(String(other), name))) kept.push(name);
  }
  army.set(table, kept);
  return true;
}

/** The book's "Special" may hold any feature of any class or monster, so one that is unknown is no misspelling. */
function translateSpecial(army: Translation, pack: Pack): void {
  const written = army.take('special');
  if (written === undefined) return;
  const items = toList(typeof written === 'string' ? written.replace(/ ?\([^()]*\)/g, '') : written).map(String);
  const isKnown = (item: string): boolean =>
    listFor(item, pack) === 'abilities' || nearestTo(item, 'abilities', pack) !== undefined;
  const known = items.flatMap((item) => {
    const found = [item, item.replace(/ [-+]?\d.*$/, '')].find(isKnown);
    if (found !== item) army.omitted.push(found ? `the figure of ${item}` : item);
    return found ?? [];
  });
  army.set('abilities', [...toList(army.get('abilities') ?? []), ...known]);
  translateList(army, 'abilities', pack);
  const casts = toList(army.get('abilities') ?? []).some(
    (name) => findNamed(pack.abilities, String(name))?.effects.perSpellLevel,
  );
  if (casts && army.get('spellLevel') === undefined) army.assumed.push('a spell level of 0');
}

/** "Dame Orla (fighter 6, Cha +2, Profession (soldier) 8 ranks)" */
function splitCommander(army: Translation): void {
  const written = army.get('commander');
  if (typeof written !== 'string' || army.get('cha') !== undefined) return;
  const [, name, details = ''] = /^([^(]+)\((.*)$/.exec(normalise(written)) ?? [];
  const cha = /\bcha(?:risma)?(?: mod\w*)?:? ?([-+–]?\d+)/i.exec(details)?.[1];
  if (!name || cha === undefined) return;
  const [, before, after] = /\b(\d+) ranks?\b|\b(?:ranks?|soldier[)\]]?):? (\d+)/i.exec(details) ?? [];
  const ranks = army.get('ranks') ?? before ?? after;
  army.set('commander', name.trim());
  army.set('cha', cha);
  army.set('ranks', ranks);
  if (ranks === undefined) army.assumed.push(`no ranks in Profession (soldier) for ${name.trim()}`);
}

/** Regulars, unless only Elites could be what the army is. */
function assumeTraining(army: Translation, pack: Pack, rulerLevel: number = HIGHEST_RULER): void {
  const level = toNumber(army.get('level') ?? army.get('cr'));
  const has = (field: Heading): boolean => toList(army.get(field) ?? []).length > 0;
  const isElite =
    has('tactics') ||
    (has('abilities') && army.get('class') !== undefined) ||
    (typeof level === 'number' && level > levelCap('regular', rulerLevel, pack).value);
  army.set('training', isElite ? 'elite' : 'regular');
  army.assumed.push(isElite ? 'Elite training' : 'Regular training');
}
