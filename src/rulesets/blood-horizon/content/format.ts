import type { Fault, PackFormat } from '../../../engine/house-rules.ts';
import { looseSpelling } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import { withDrawsOf } from './candidates.ts';
import { completePack } from './complete/pack.ts';
import type { EventEffect } from './event-schema.ts';
import { gazetteFaults } from './gazette.ts';
import { hasAdditions, standardPack } from './pack.ts';
import { type Effect, type Pack, packSchema, traitKindSchema } from './schema.ts';

export const PACK_FORMAT: PackFormat<Pack> = {
  rules: 'blood-horizon',
  schema: packSchema,
  standard: (campaign) => (campaign && hasAdditions(campaign) ? withDrawsOf(campaign, completePack()) : standardPack()),
  faultsIn,
};

type Path = Fault['path'];
type TableName = 'resources' | 'terrains' | 'buildings' | 'units' | 'policies' | 'tracks' | 'traits';

/** Tables whose names can stand in the same place in an order or a ledger. */
const NAME_GROUPS: TableName[][] = [
  ['resources', 'units', 'tracks'],
  ['terrains'],
  ['buildings'],
  ['policies'],
  ['traits'],
];

/** These say something about one province, and a trait or a tier belongs to none. */
const NEED_A_PROVINCE: Effect['type'][] = ['fortress', 'road', 'policies', 'exploring'];

/** These count in odds and risks that everyone can work out, so they come only from what everyone knows of a ruler. */
const NEED_A_RULER: Effect['type'][] = ['prowess', 'intrigue'];

/** These do nothing until a player gives an order, and nobody can know to give one for a secret. */
const NEED_AN_ORDER: Effect['type'][] = ['conversion', 'expeditions', 'allows', 'market'];

/** All that would make a pack unplayable, or would silently do nothing. */
export function faultsIn(pack: Pack): Fault[] {
  return [
    ...essentials(pack),
    ...gazetteFaults(pack),
    ...NAME_GROUPS.flatMap((tables) => clashes(pack, tables)),
    ...circles(pack, 'upgrades', 'is an upgrade of', (name) => [pack.buildings[name]?.upgrades?.from ?? []].flat()),
    ...circles(pack, 'needs', 'needs', (name) => pack.buildings[name]?.needs ?? []),
    ...outOfReach(pack),
    ...misplacedEffects(pack),
    ...strayCandidates(pack),
    ...aimlessInvasions(pack),
    ...unanswerable(pack),
  ];
}

function essentials({ resources, traits, terrains, start }: Pack): Fault[] {
  const faults: Fault[] = [];
  const currencies = Object.keys(resources).filter((name) => resources[name]?.kind === 'currency');
  if (currencies.length !== 1) {
    const found = currencies.length === 0 ? 'None is' : `${joinWords(currencies)} are`;
    const path = ['resources', ...currencies.slice(-1)];
    faults.push({ path, message: `Exactly one resource is of the kind "currency". ${found}.` });
  }
  for (const kind of traitKindSchema.options) {
    if (Object.values(traits).some((trait) => trait.kind === kind)) continue;
    faults.push({ path: ['traits'], message: `Every warlord chooses a ${kind} trait. Add one of that kind.` });
  }
  if (!terrains[start.terrain]?.home) {
    const message = `New warlords start in ${start.terrain}, which cannot be a home. Start them elsewhere.`;
    faults.push({ path: ['start', 'terrain'], message });
  }
  return faults;
}

function clashes(pack: Pack, tables: TableName[]): Fault[] {
  const owners = new Map<string, { table: TableName; name: string }>();
  // The game's own go first, so that the newcomer is the one at fault.
  const entries = tables
    .flatMap((table) =>
      Object.entries(pack[table]).map(([name, { aliases, origin }]) => ({ table, name, aliases, origin })),
    )
    .sort((a, b) => Number(a.origin === 'house') - Number(b.origin === 'house'));
  return entries.flatMap((entry) =>
    [entry.name, ...entry.aliases].flatMap((word: string): Fault[] => {
      const path = [entry.table, entry.name];
      if (/^[PW]\d+$/i.test(word))
        return [{ path, message: `"${word}" reads as a province or a seat. Choose another name.` }];
      const owner = owners.get(looseSpelling(word)) ?? entry;
      owners.set(looseSpelling(word), owner);
      if (owner === entry) return [];
      return [
        {
          path,
          message: `An order could not tell "${word}" from ${owner.name} in the ${owner.table}. Choose another name.`,
        },
      ];
    }),
  );
}

function circles({ buildings }: Pack, field: string, verb: string, next: (name: string) => string[]): Fault[] {
  const faults: Fault[] = [];
  const seen = new Set<string>();
  function follow(name: string, trail: string[]): void {
    if (trail.includes(name)) {
      const circle = trail.slice(trail.indexOf(name));
      const blamed = circle.find((each) => buildings[each]?.origin === 'house') ?? name;
      const story = `${name} ${verb} ${[...circle.slice(1), name].join(`, which ${verb} `)}`;
      faults.push({ path: ['buildings', blamed, field], message: `This goes in a circle: ${story}. Break one link.` });
    }
    if (seen.has(name)) return;
    seen.add(name);
    for (const other of next(name)) follow(other, [...trail, name]);
  }
  for (const name of Object.keys(buildings)) follow(name, []);
  return faults;
}

function outOfReach(pack: Pack): Fault[] {
  const priceless = Object.entries(pack.buildings)
    .filter(([, { cost, upgrades }]) => !cost && !upgrades)
    .map(([name]) => ({ path: ['buildings', name], message: 'Give it a cost, or say what it upgrades.' }));
  const tooHigh = (['buildings', 'units', 'policies'] as const).flatMap((table) =>
    Object.entries(pack[table]).flatMap(([name, { tier }]) => {
      const highest = tier && pack.tracks[tier.track]?.tiers.length;
      if (!tier || tier.level <= highest) return [];
      const message = `${tier.track} has no tier ${tier.level}. Add that tier, or give a level up to ${highest}.`;
      return [{ path: [table, name, 'tier'], message }];
    }),
  );
  return [...priceless, ...tooHigh];
}

function misplacedEffects(pack: Pack): Fault[] {
  const check = (path: Path, effects: Effect[], ...rules: ((effect: Effect) => string | false)[]): Fault[] =>
    effects.flatMap((effect, index) =>
      rules
        .flatMap((rule) => rule(effect) || [])
        .map((message) => ({ path: [...path, 'effects', index + 1], message })),
    );
  return [
    ...(['terrains', 'deposits', 'policies'] as const).flatMap((table) =>
      Object.entries(pack[table]).flatMap(([name, { effects }]) =>
        check([table, name], effects, needsBuilding, needsRuler),
      ),
    ),
    ...Object.entries(pack.buildings).flatMap(([name, { effects }]) => check(['buildings', name], effects, needsRuler)),
    ...check(['kingdom'], pack.kingdom.effects, needsBuilding, needsProvince),
    ...Object.entries(pack.candidates).flatMap(([name, { track, effects }]) =>
      check(['candidates', name], effects, ...rulesForTiers(pack.tracks[track]?.secret ?? false)),
    ),
    ...Object.entries(pack.traits).flatMap(([name, { effects }]) =>
      check(['traits', name], effects, needsBuilding, needsProvince),
    ),
    ...Object.entries(pack.tracks).flatMap(([name, { tiers, secret }]) => {
      const rules = rulesForTiers(secret);
      return tiers.flatMap(({ effects }, index) => check(['tracks', name, 'tiers', index + 1], effects, ...rules));
    }),
  ];
}

function aimlessInvasions({ events }: Pack): Fault[] {
  const invades = ({ effects }: { effects: EventEffect[] }): boolean => effects.some(({ type }) => type === 'invasion');
  return Object.entries(events)
    .filter(([, event]) => event.strikes === 'realm' && [event, ...Object.values(event.choices)].some(invades))
    .map(([name]) => ({
      path: ['events', name, 'strikes'],
      message: 'An invasion is for one province. Choose "province".',
    }));
}

function unanswerable({ events }: Pack): Fault[] {
  return Object.entries(events)
    .filter(([, { warning, choices }]) => warning === 0 && Object.keys(choices).length > 0)
    .map(([name]) => ({
      path: ['events', name, 'choices'],
      message: 'A choice is answered during the warning. Give the event a warning of 1 turn or more.',
    }));
}

function rulesForTiers(isSecret: boolean): ((effect: Effect) => string | false)[] {
  return [needsBuilding, needsProvince, ...(isSecret ? [needsOrder, needsTelling] : [])];
}

function strayCandidates(pack: Pack): Fault[] {
  const homeless = Object.entries(pack.candidates)
    .filter(([, { track, level }]) => level > (pack.tracks[track]?.tiers.length ?? 0))
    .map(([name, { track, level }]) => ({
      path: ['candidates', name, 'level'],
      message: `${track} has no tier ${level}. Add that tier, with "open: true".`,
    }));
  const mismatched = (['buildings', 'units', 'policies'] as const).flatMap((table) =>
    Object.entries(pack[table]).flatMap(([name, { tier }]) => {
      const candidate = tier?.candidate === undefined ? undefined : pack.candidates[tier.candidate];
      if (!tier || !candidate || (candidate.track === tier.track && candidate.level === tier.level)) return [];
      const message = `${tier.candidate} is a candidate for ${candidate.track} tier ${candidate.level}. Name that tier.`;
      return [{ path: [table, name, 'tier'], message }];
    }),
  );
  return [...homeless, ...mismatched];
}

function needsRuler(effect: Effect): string | false {
  return (
    NEED_A_RULER.includes(effect.type) && 'This effect belongs to a ruler. Put it on a trait, a tier or the kingdom.'
  );
}

function needsTelling(effect: Effect): string | false {
  return (
    NEED_A_RULER.includes(effect.type) && 'Odds and risks show this effect, so it cannot be part of a secret tier.'
  );
}

function needsBuilding(effect: Effect): string | false {
  return effect.type === 'points' && effect.every === 'once' && 'Only a building gives points "once". Choose "turn".';
}

function needsProvince(effect: Effect): string | false {
  const isLocal =
    NEED_A_PROVINCE.includes(effect.type) || (effect.type === 'conversion' && effect.beside !== undefined);
  return isLocal && 'This effect belongs to a province. Put it on a building that needs this tier, or on a terrain.';
}

function needsOrder(effect: Effect): string | false {
  const isChosen = NEED_AN_ORDER.includes(effect.type) || (effect.type === 'income' && effect.of.length > 1);
  return (
    isChosen && 'This effect waits for an order, and no player can know of a secret tier. Use one that works by itself.'
  );
}
