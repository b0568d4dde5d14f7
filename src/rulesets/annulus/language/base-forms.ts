import { refuse } from '../../../engine/refusal.ts';
import { readCounted, readNumber, splitClauses, splitList } from '../../../language/amounts.ts';
import { levelsChanged } from '../base/block-rules.ts';
import { NO_SHARING } from '../base/quartermastery.ts';
import { stepsInService } from '../base/types.ts';
import type { CommandInput, CommandOf } from '../command.ts';
import { blankBlock } from '../content/stat-block.ts';
import { asKind, unitWithId } from '../lookup.ts';
import type { Base, Share } from '../state.ts';
import { baseMeant, form, READERS, type Speaker } from './readers.ts';
import { readBlock, readStep } from './stat-blocks.ts';

type Founding = Pick<CommandOf<'add base'>, 'ratings' | 'facilities' | 'dosh'>;

/** "Vitality 3, Influence 4, 40 Dosh, Barracks, Reserves" */
function readFounding(clauses: string): Founding {
  const founding: Founding = { ratings: {}, facilities: [], dosh: 0 };
  for (const clause of splitClauses(clauses)) {
    const figure = /-?\d[\d.,]*/.exec(clause)?.[0];
    const name = clause
      .replace(figure ?? '', '')
      .replace(/[:=]/, '')
      .trim();
    if (figure === undefined) founding.facilities.push(...READERS.facilities(name));
    else if (name.toLowerCase() === 'dosh') founding.dosh = readNumber(figure);
    else founding.ratings[READERS.rating(name)] = readNumber(figure);
  }
  return { ...founding, facilities: [...new Set(founding.facilities)] };
}

/** "2 Axemen, 1 Amazons" */
function readShares(text: string, { units }: Speaker): Share[] {
  return splitList(text).map((item) => {
    const { count, name } = readCounted(item);
    return { unit: units.read(name).id, members: count ?? 1 };
  });
}

function editBase(
  speaker: Speaker,
  named: Base | undefined,
  change: (base: Base) => Partial<CommandOf<'edit base'>>,
): CommandInput {
  const base = baseMeant(speaker, named);
  return { type: 'edit base', base: base.id, ...change(base) };
}

function income({ base, amount, reason = 'Income' }: { base: Base; amount: number; reason?: string }): CommandInput {
  return { type: 'dosh', base: base.id, amount, reason };
}

interface Gift {
  amount?: number;
  resource: CommandOf<'supply'>['resource'];
  squad: string;
  giver?: string;
}

function supply({ amount = 1, resource, squad, giver }: Gift): CommandInput {
  if (amount !== 1) refuse(`Quartermastery: each use is one point. Give 1 ${resource} at a time.`);
  return { type: 'supply', unit: squad, resource, giver };
}

const BASES = [
  form('add base {name} [for {owners}] [: {details:text}]', ({ name, owners, details = '' }) => {
    return { type: 'add base', name, owners: owners ?? [], ...readFounding(details) };
  }),
  form('set [{base}] {rating} [to] {value:number}', ({ base, rating, value }, speaker) =>
    editBase(speaker, base, () => ({ ratings: { [rating]: value } })),
  ),
  form('build {facilities} [at|in {base}]', ({ facilities, base }, speaker) =>
    editBase(speaker, base, (held) => ({ facilities: [...new Set([...held.facilities, ...facilities])] })),
  ),
  form('demolish {facilities} [at|in {base}]', ({ facilities, base }, speaker) =>
    editBase(speaker, base, (held) => ({ facilities: held.facilities.filter((each) => !facilities.includes(each)) })),
  ),
  form('assign {base} to {owners}', ({ base, owners }) => ({ type: 'edit base', base: base.id, owners })),
  form('rename base {base} to {name:text}', ({ base, name }) => ({ type: 'edit base', base: base.id, name })),
  form('remove base {base}', ({ base }) => ({ type: 'remove base', base: base.id })),
  form('give {base} {amount:number} dosh [for {reason:text}]', income),
  form('give {amount:number} dosh to {base} [for {reason:text}]', income),
  form('spend {amount:number} dosh [at|from {base}] on|for {reason:text}', ({ amount, base, reason }, speaker) => ({
    type: 'dosh',
    base: baseMeant(speaker, base).id,
    amount: -amount,
    reason,
  })),
];

const STAT_BLOCKS = [
  ...(['troop', 'officer'] as const).map((word) =>
    form(`add ${word} [type] {name} [at|to {base}] : {details:text}`, ({ name, base, details }, speaker) => {
      const block = readBlock(details, blankBlock(name));
      return { type: 'add type', base: baseMeant(speaker, base).id, kind: word === 'troop' ? 'squad' : word, block };
    }),
  ),
  form('add creature {name} [for {owners}] : {details:text}', ({ name, owners, details }) => {
    return { type: 'add creature', owners: owners ?? [], block: readBlock(details, blankBlock(name)) };
  }),
  form('edit {type} : {details:text}', ({ type, details }) => ({
    type: 'edit type',
    id: type.id,
    block: readBlock(details, type.block),
  })),
  form('edit {creature:unit} : {details:text}', ({ creature, details }, { game }) => ({
    type: 'edit creature',
    unit: creature,
    block: readBlock(details, asKind(unitWithId(game, creature), 'creature').block),
  })),
  form('retrain [{levels:number} level|levels of] {type} : {details:text}', ({ levels, type, details }, { game }) => {
    const block = readBlock(details, type.block);
    const least = Math.max(1, levelsChanged(type.block, block, stepsInService(game, type) ?? 0));
    return { type: 'retrain', id: type.id, block, levels: levels ?? least };
  }),
  form('track {type} level {level:number} : {details:text}', ({ type, level, details }, { game }) => {
    const first = game.pack.settings.soldierLevel + 1;
    const { track } = type.block;
    if (level < first || level > first + track.length) {
      refuse(`Tracks: fill in the levels in order. The next for ${type.block.name} is ${first + track.length}.`);
    }
    const block = { ...type.block, track: track.toSpliced(level - first, 1, readStep(details)) };
    return { type: 'edit type', id: type.id, block };
  }),
  form('remove type {type}', ({ type }) => ({ type: 'remove type', id: type.id })),
];

const SOLDIERS = [
  form('raise [{count:number}] {type} [called {name:text}]', ({ count = 1, type, name }) => ({
    type: 'raise',
    id: type.id,
    count,
    name,
  })),
  form('rename {unit} to {name:text}', ({ unit, name }) => ({ type: 'rename', unit, name })),
  form('mothball {unit}', ({ unit }) => ({ type: 'mothball', unit })),
  form('recall {unit}', ({ unit }) => ({ type: 'recall', unit })),
  form('embed {officer:unit} in|with {squad:unit}', ({ officer, squad }) => ({ type: 'embed', unit: officer, squad })),
  form('detach {officer:unit}', ({ officer }) => ({ type: 'embed', unit: officer, squad: null })),
  form('send {units} afield', ({ units }) => ({ type: 'send', units, afield: true })),
  form('send {units} home', ({ units }) => ({ type: 'send', units, afield: false })),
  form('restore [{members:number}] {squad:unit}', ({ members, squad }) => ({ type: 'restore', unit: squad, members })),
  form('replace {officer:unit}', ({ officer }) => ({ type: 'replace', unit: officer })),
  form('drill {squad:unit}', ({ squad }) => ({ type: 'drill', unit: squad })),
  form('give [{amount:number}] {resource} to {squad:unit} [from {giver:unit}]', supply),
  form('give {squad:unit} {amount:number} {resource} [from {giver:unit}]', supply),
  form('take [{amount:number}] {resource} from {unit}', () => refuse(NO_SHARING)),
  form('spend [{amount:number}] {resource} of|from {unit}', ({ amount = 1, resource, unit }) => ({
    type: 'spend',
    unit,
    resource,
    amount,
  })),
  form('reserves [at {base}] to [the] weakest', ({ base }, speaker) => ({
    type: 'plan reserves',
    base: baseMeant(speaker, base).id,
    shares: [],
  })),
  form('reserves [at {base}] to {shares:text}', ({ base, shares }, speaker) => ({
    type: 'plan reserves',
    base: baseMeant(speaker, base).id,
    shares: readShares(shares, speaker),
  })),
];

export const BASE_FORMS = [...BASES, ...STAT_BLOCKS, ...SOLDIERS];
