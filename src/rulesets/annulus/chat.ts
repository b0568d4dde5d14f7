import { grid, line, list } from '../../engine/blocks.ts';
import type { Aid, Chat, Lookup } from '../../engine/chat.ts';
import type { Notice } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { signed } from '../../engine/total.ts';
import { readNumber } from '../../language/amounts.ts';
import { Lexicon } from '../../language/names.ts';
import { counted } from '../../language/text.ts';
import {
  describeBurst,
  describeReach,
  describeSpaces,
  describeSquad,
  readRadius,
  readSize,
  readSquadPools,
} from './aids.ts';
import type { Attack } from './content/stat-block.ts';
import { damageSquad, freshSquad, lessArmour, writePools } from './health.ts';
import { readHits, readMetres } from './language/figures.ts';
import { scaleBurst, scaleReach } from './scale/ladder.ts';
import { type AnnulusView, type UnitView, unitsOf } from './view.ts';

const sheet: Lookup<AnnulusView> = {
  name: 'sheet',
  summary: 'See the sheet of an army, a squad or a creature',
  fields: [{ name: 'name', label: 'Whose sheet. Leave it out for a list' }],
  suggest: (view) => unitsOf(view).map(({ name }) => name),
  answer(view, _viewer, { name }) {
    const units = unitsOf(view);
    if (units.length === 0) refuse('There is no squad, officer or creature to show yet.');
    if (name !== undefined) return [sheetOf(Lexicon.by('unit', units, (unit) => [unit.name]).read(name))];
    const rows = units.map((unit) => [unit.name, unit.members, writePools(unit.pools)]);
    return [{ topic: 'sheet', title: 'Units', blocks: [grid(['Unit', 'Members', 'Pools'], rows)] }];
  },
};

function sheetOf({ name, members, pools, fullPools, profile }: UnitView): Notice {
  const facts = {
    Members: members,
    Pools: `${writePools(pools)} of ${writePools(fullPools)}`,
    Archetypes: profile.archetypes.map((each) => `${each.name} ${each.levels}`).join(', '),
    Size: profile.mount === null ? profile.size : `${profile.size}, on a mount of ${profile.mount}`,
    Armour: profile.armour,
    Ratings: profile.ratings.map((each) => `${each.name} ${signed(each.value)}`).join(', '),
    Abilities: profile.abilities.join(', '),
  };
  const items = Object.entries(facts).flatMap(([label, value]) => (value === '' ? [] : `${label}: ${value}`));
  return { topic: 'sheet', title: name, blocks: [list([...items, ...profile.attacks.map(describeAttack)])] };
}

function describeAttack({ name, reach, area, damage, toHit }: Attack): string {
  const parts = [
    `reach ${reach} m`,
    area && `${area.shape} of ${area.metres} m`,
    `damage ${damage}`,
    toHit && `hits on ${toHit.roll} against ${toHit.against}`,
  ];
  return `${name}: ${parts.filter(Boolean).join(', ')}`;
}

const awaited: Lookup<AnnulusView> = {
  name: 'awaited',
  summary: 'See who the game is waiting for',
  fields: [],
  answer({ fight }) {
    const acting = fight?.combatants.find(({ id }) => id === fight.acting);
    const text =
      fight && acting
        ? `Round ${fight.round}: ${acting.name}, with ${counted(acting.actionsLeft, 'action')} left.`
        : 'It is nobody’s turn.';
    return [{ topic: 'awaited', blocks: [line(text)] }];
  },
};

const AIDS: Aid[] = [
  {
    name: 'squad-damage',
    summary: 'Apply hits to an Annulus squad, by Stacked Health',
    fields: [
      { name: 'hits', label: 'The damage of each hit, such as 3 4 9. 10x3 is ten hits of 3', required: true },
      { name: 'from', label: 'Attention/Energy/Flesh beforehand, if the squad is not fresh' },
      { name: 'armour', label: 'Taken off every hit' },
      {
        name: 'reading',
        label: 'With spill, each hit starts again at Attention',
        choices: [{ value: 'stack' }, { value: 'spill' }],
      },
    ],
    answer({ hits = '', from, armour = '0', reading }) {
      const before = from === undefined ? freshSquad() : readSquadPools(from);
      const landed = readHits(hits).map((hit) => lessArmour(hit, readNumber(armour)));
      return describeSquad(damageSquad(before, landed, reading === 'spill' ? 'spill' : 'stack'));
    },
  },
  {
    name: 'squad-range',
    summary: 'Convert a reach in metres to Annulus hexes',
    fields: [{ name: 'metres', label: 'The normal reach', required: true }],
    answer: ({ metres = '' }) => describeReach(scaleReach(readMetres(metres), 'down')),
  },
  {
    name: 'squad-area',
    summary: 'Convert an Annulus burst to full and half spaces',
    fields: [{ name: 'radius', label: 'The normal radius, in metres', required: true }],
    answer: ({ radius = '' }) => describeBurst(scaleBurst(readRadius(radius), 'down')),
  },
  {
    name: 'squad-space',
    summary: 'See how much of an Annulus map a creature, or a squad of them, takes up',
    fields: [{ name: 'size', label: "The creature's size, or its mount's. A human is 5", required: true }],
    answer: ({ size = '' }) => describeSpaces(readSize(size)),
  },
];

export const CHAT: Chat<AnnulusView, { type: 'name player'; seat: string; name: string }> = {
  lookups: [sheet, awaited],
  aids: AIDS,
  joining: {
    fields: ({ players }, viewer) =>
      viewer.role === 'player' && players.some(({ seat, named }) => seat === viewer.seat && !named)
        ? [{ name: 'name', label: 'Your name', required: true }]
        : [],
    command: ({ name = '' }, seat) => ({ type: 'name player', seat, name }),
  },
};
