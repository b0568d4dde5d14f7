import { attempt, Refusal, refuse } from '../../../engine/refusal.ts';
import { readCounted, readNumber, splitAmounts } from '../../../language/amounts.ts';
import { Lexicon, looseSpelling } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import { plus } from '../basics/amounts.ts';
import { readGivenName } from '../basics/given-names.ts';
import type { Amounts } from '../content/values.ts';
import { STANCES, type Stance } from '../content/values.ts';
import { type Bundle, type Line, type ProvinceId, provinceIdSchema } from '../order.ts';
import { findHolding } from '../realm/provinces.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Lot {
  name: string;
  count: number;
}

const PADDING = /^(?:new |extra |additional )?(?:(?:units?|squads?|battalions?) of )?/i;

const stances = Lexicon.of('stance', STANCES);

/** The readers of the words between an order's keywords. The referee's commands use them too. */
export const SLOTS = {
  resource: (text: string, { resources }: Vocabulary): string => resources.read(text),
  building: (text: string, { buildings }: Vocabulary): string => buildings.read(text),
  terrain: (text: string, { terrains }: Vocabulary): string => terrains.read(text),
  policy: (text: string, { policies }: Vocabulary): string => policies.read(text),
  track: (text: string, { tracks }: Vocabulary): string => tracks.read(text),
  warlord: (text: string, { warlords }: Vocabulary): string => warlords.read(text),
  stance: (text: string): Stance => stances.read(text),
  province: readProvince,
  name: readNewName,
  number: (text: string): number => readNumber(text, 1),
  turns: (text: string): number => readNumber(text.replace(/ turns?$/i, '').replace(/^an?$/i, '1'), 1),
  product: (text: string, { resources }: Vocabulary): Lot => readLot(text, resources),
  buildings: (text: string, { buildings }: Vocabulary): Lot[] => readLots(text, buildings),
  recruits: (text: string, { units }: Vocabulary): Lot[] => readLots(text, units),
  units: (text: string, { units }: Vocabulary): Amounts => sum(isNothing(text) ? [] : readLots(text, units)),
  resources: readResources,
  goods: readBundle,
  line: readLine,
};

export function isNothing(text: string): boolean {
  return /^(?:nothing|none)$/i.test(text);
}

/** "P1", "Rust Hollow", or both together, as reports print them. */
export function readProvince(text: string, vocabulary: Vocabulary): ProvinceId {
  const { world, provinces } = vocabulary;
  const [, number, label] = NUMBERED.exec(text) ?? [];
  if (number === undefined) return provinces.find(text) ?? explainProvince(text, vocabulary);
  const id = `P${Number(number)}`;
  if (!provinceIdSchema.safeParse(id).success) refuse(`There is no province ${text}.`);
  const name = findHolding(world, id)?.province.name;
  if (label === undefined || (name && looseSpelling(name) === looseSpelling(label))) return id;
  return refuse(`The words "${label}" after ${id} are not understood.`);
}

/** Refuses a name that is no province's. */
function explainProvince(text: string, { world, provinces, warlords }: Vocabulary): ProvinceId {
  const named = warlords.find(text);
  const warlord = world.warlords.find(({ seat }) => seat === named);
  if (!warlord) return provinces.read(text);
  return refuse(
    `Name a province. ${warlord.name} holds ${joinWords(warlord.provinces.map(({ id }) => id)) || 'none'}.`,
  );
}

const NUMBERED = /^(?:(?:the |my |our )?province (?:p ?)?|p ?)(\d+)(?:,? (.+))?$/i;

/** "3 Supplies, 1 Scrap", or "nothing". */
export function readResources(text: string, { resources }: Vocabulary, least: number = 1): Amounts {
  return sum(isNothing(text) ? [] : itemsOf(text).map((item) => readAmount(item, resources, least)));
}

/** Any mix of resources, units and provinces. */
export function readBundle(text: string, vocabulary: Vocabulary): Bundle {
  const { resources, units, provinces } = vocabulary;
  const bundle: Bundle = { resources: {}, units: {}, provinces: [] };
  for (const item of isNothing(text) ? [] : provinces.find(text) ? [text] : itemsOf(text)) {
    const { name } = readCounted(item);
    if (resources.find(name)) bundle.resources = plus(bundle.resources, sum([readAmount(item, resources, 1)]));
    else if (units.find(name)) bundle.units = plus(bundle.units, sum([readLot(item, units)]));
    else if (NUMBERED.test(item) || provinces.find(item)) bundle.provinces.push(readProvince(item, vocabulary));
    else refuseUnknown('resource, unit or province', name, [resources, units, provinces]);
  }
  return bundle;
}

export function refuseUnknown(kinds: string, name: string, lexicons: Lexicon<string>[]): never {
  const near = lexicons.flatMap((lexicon) => lexicon.suggest(name));
  return refuse(
    `There is no ${kinds} called "${name}".${near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : ''}`,
  );
}

/** A stated price, or undefined if the words are something else. */
export function findPrice(text: string, vocabulary: Vocabulary): Amounts | undefined {
  // What it will earn may stand beside what it costs: "-2 Supplies, +2 Water".
  const spent = text.includes('-') ? text.replace(/,? \+\d[^,]*/g, '') : text;
  const amounts = spent.replace(/^(?:costs?|costing|price|for|total):? /i, '').replace(/(?<!\S)-(?=\d)/g, '');
  const price = /^free$/i.test(amounts) ? {} : attempt(() => readResources(amounts, vocabulary, 0));
  return price instanceof Refusal ? undefined : price;
}

export function itemsOf(text: string): string[] {
  const items = splitAmounts(text);
  return items.length > 0 ? items : refuse(`"${text}" names nothing.`);
}

function readLine(text: string, { units }: Vocabulary): Line {
  return (isNothing(text) ? [] : itemsOf(text)).map((item) => {
    const { count, name } = readCounted(item);
    return count === null ? { unit: units.read(name) } : { unit: units.read(name), count };
  });
}

function readNewName(text: string): string {
  if (text.includes(',') && !text.startsWith('"')) refuse('Put a name that has a comma in quotation marks.');
  return readGivenName(text);
}

function readLots(text: string, lexicon: Lexicon<string>): Lot[] {
  return (lexicon.find(text) ? [text] : itemsOf(text)).map((item) => readLot(item, lexicon));
}

function readLot(text: string, lexicon: Lexicon<string>): Lot {
  const { count, name } = readCounted(text);
  return { name: lexicon.find(name) ?? lexicon.read(name.replace(PADDING, '')), count: count ?? 1 };
}

/** "Train Militia" means one, but "give Water" does not say how much. */
function readAmount(text: string, resources: Lexicon<string>, least: number): Lot {
  const { count, name } = readCounted(text, least);
  const resource = resources.read(name);
  return { name: resource, count: count ?? refuse(`Say how many: "2 ${resource}", for example.`) };
}

function sum(lots: Lot[]): Amounts {
  return lots.reduce<Amounts>(
    (amounts, { name, count }) => (count > 0 ? plus(amounts, { [name]: count }) : amounts),
    {},
  );
}
