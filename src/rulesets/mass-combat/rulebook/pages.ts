import { grid, heading, line, list } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { originOfSetting } from '../content/pack.ts';
import { describeSetting, type Pack, SETTING_NAMES, type TableName } from '../content/schema.ts';
import { describeEntry } from './entries.ts';
import { type RuleRow, rulesOf } from './rules.ts';

const ORIGINS = [
  'source: "Building an Army", from the Endless Frontier campaign.',
  "companion: that campaign's other mass combat pages.",
  "book: Paizo's Pathfinder Roleplaying Game: Ultimate Campaign.",
  "assumed: Muster's own reading, where those are silent.",
  'house: a rule of this campaign.',
];

function page(title: string, ...blocks: Block[]): Notice {
  return { topic: 'rulebook', title, blocks };
}

function rules(ruled: RuleRow[]): Block {
  return grid(['Rule', 'Origin'], ruled);
}

/** The rules as this campaign plays them. Every table and number comes from its pack. */
export function rulebook(pack: Pack): Notice[] {
  const table = (title: string, column: string, name: TableName): Block[] => [
    heading(title),
    grid(
      [column, 'Effect', 'Origin'],
      pack[name].map((entry) => [entry.name, describeEntry(entry), entry.origin]),
    ),
  ];
  const { building, colonies, calendar, battle, aftermath } = rulesOf(pack.settings);
  return [
    page(
      'Where the rules come from',
      line(
        'Every rule and figure is marked with its origin. Muster is unofficial, and no author or publisher endorses it.',
      ),
      list(ORIGINS),
    ),
    page('Building an army', rules(building), ...table('Sizes', 'Size', 'sizes')),
    page('Classes and gear', ...table('Classes', 'Class', 'classes'), ...table('Gear', 'Gear', 'gear')),
    page(
      'Special abilities',
      ...table('Abilities', 'Ability', 'abilities'),
      ...table('Creatures', 'Species', 'creatures'),
    ),
    page('Colonies', rules(colonies), ...table('Recruitment edicts', 'Edict', 'edicts')),
    page('The calendar', rules(calendar)),
    page(
      'Battle',
      rules(battle),
      ...table('Strategies', 'Strategy', 'strategies'),
      ...table('Tactical actions', 'Tactical action', 'tactics'),
      ...table('Conditions', 'Condition', 'conditions'),
      ...table('Terrain', 'Terrain', 'terrains'),
    ),
    page('After a battle', rules(aftermath)),
    page('Settings', settingsTable(pack)),
  ];
}

function settingsTable({ settings }: Pack): Block {
  return grid(
    ['Setting', 'Value', 'Meaning', 'Origin'],
    SETTING_NAMES.map((name) => [
      name,
      typeof settings[name] === 'boolean' ? (settings[name] ? 'on' : 'off') : (settings[name] ?? 'none'),
      describeSetting(name).description,
      originOfSetting(settings, name),
    ]),
  );
}
