import { refuse } from '../../../../engine/refusal.ts';
import { nameAt } from '../../basics/warlords.ts';
import { fortressName } from '../../basics/write-order.ts';
import { ancestry } from '../../content/lookup.ts';
import { SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';

const phrasing = orderPhrasings({ ...SLOTS, fortress: readFortress });

export const WAR_PHRASINGS: OrderPhrasing[] = [
  phrasing('declare war [on|against|upon {warlord}] for|over|at {province}', ({ warlord, province }) => ({
    type: 'declare war',
    defender: warlord,
    target: province,
  })),
  phrasing('declare war on|against|upon {warlord}', ({ warlord }, { world }) =>
    refuse(`Name the province that the war is for: "declare war on ${nameAt(world, warlord)} for PROVINCE".`),
  ),
  phrasing('declare war on {province}', ({ province }) => ({ type: 'declare war', target: province })),
  phrasing('attack|invade {province}', ({ province }) => ({ type: 'declare war', target: province })),
  phrasing('attack|invade {warlord} at|in|for {province}', ({ warlord, province }) => ({
    type: 'declare war',
    defender: warlord,
    target: province,
  })),
  phrasing('raid {province} with {units}', ({ province, units }) => ({ type: 'raid', target: province, units })),
  phrasing('send {units} to raid {province}', ({ province, units }) => ({ type: 'raid', target: province, units })),
  phrasing('raid {province}', ({ province }) => refuse(`Say who goes: "raid ${province} with UNITS".`)),
  phrasing('join|support|aid {warlord} [at|in|for {province}]', ({ warlord, province }) => ({
    type: 'join',
    leader: warlord,
    at: province,
  })),
  phrasing('bar|exclude {warlord} [at|in|from {province}]', ({ warlord, province }) => ({
    type: 'bar',
    ally: warlord,
    at: province,
  })),
  phrasing('commander {warlord} [at|in|for {province}]', ({ warlord, province }) => ({
    type: 'commander',
    commander: warlord,
    at: province,
  })),
  phrasing('appoint|elect|make|name {warlord} [as] commander [at|in|for {province}]', ({ warlord, province }) => ({
    type: 'commander',
    commander: warlord,
    at: province,
  })),
  phrasing('extend|lengthen|prolong [the] war [at|for|in {province}] by {turns}', ({ province, turns }) => ({
    type: 'extend',
    turns,
    at: province,
  })),
  phrasing('extend|lengthen|prolong [the] war by {turns} at|for|in {province}', ({ province, turns }) => ({
    type: 'extend',
    turns,
    at: province,
  })),
  phrasing('hasten|shorten [the] war [at|for|in {province}] by {turns}', ({ province, turns }) => ({
    type: 'hasten',
    turns,
    at: province,
  })),
  phrasing('hasten|shorten [the] war by {turns} at|for|in {province}', ({ province, turns }) => ({
    type: 'hasten',
    turns,
    at: province,
  })),
  phrasing('assign|commit {units} [to|at {province}]', ({ units, province }) => ({
    type: 'assign',
    units,
    at: province,
  })),
];

export const PLAN_PHRASINGS: OrderPhrasing[] = [
  phrasing('stance {stance} [at|for {province}]', ({ stance, province }) => ({ type: 'stance', stance, at: province })),
  phrasing('line [up] {line} [against {stance}] [at|for {province}]', ({ line, stance, province }) => ({
    type: 'line',
    line,
    against: stance,
    at: province,
  })),
  phrasing('take the front|van|vanguard [at|for {province}]', ({ province }) => ({
    type: 'position',
    position: 'front',
    at: province,
  })),
  phrasing('take the rear|back|rearguard [at|for {province}]', ({ province }) => ({
    type: 'position',
    position: 'rear',
    at: province,
  })),
  phrasing('stand where the commander says [at|for {province}]', ({ province }) => ({
    type: 'position',
    position: null,
    at: province,
  })),
  phrasing('withdraw|retreat after round {number} [at|for|from {province}]', ({ number, province }) => ({
    type: 'withdraw',
    round: number,
    at: province,
  })),
  phrasing('withdraw|retreat after {number} round|rounds [at|for|from {province}]', ({ number, province }) => ({
    type: 'withdraw',
    round: number,
    at: province,
  })),
  phrasing(
    'withdraw|retreat after|at|on {number} losses|loss|casualties|casualty|deaths|dead [at|for|from {province}]',
    ({ number, province }) => ({ type: 'withdraw after losses', losses: number, at: province }),
  ),
  phrasing(
    'withdraw|retreat after|on losing {number} [unit|units] [at|for|from {province}]',
    ({ number, province }) => ({
      type: 'withdraw after losses',
      losses: number,
      at: province,
    }),
  ),
  phrasing('fight to the end|death|last [at|for {province}]', ({ province }) => ({
    type: 'withdraw',
    round: null,
    at: province,
  })),
  phrasing('hold [at {province}]', (_, { world }) =>
    refuse(`Say which you mean: "stance Hold", or "hold the ${fortressName(world.pack)}".`),
  ),
  phrasing('hold {fortress} [in {site:province}] [at|for {province}]', ({ site, province }) => ({
    type: 'hold',
    fortress: site,
    at: province,
  })),
  phrasing('sally [forth|out] [at|for {province}]', ({ province }) => ({ type: 'sally', at: province })),
  phrasing('storm [{fortress}] [at|for {province}]', ({ province }) => ({ type: 'storm', at: province })),
  phrasing('bypass [{fortress}] [at|for {province}]', ({ province }) => ({ type: 'bypass', at: province })),
  phrasing('redeploy [at|for {province}]', ({ province }) => ({ type: 'redeploy', at: province })),
  phrasing('change [the] site [to open ground] [at|for {province}]', ({ province }) => ({
    type: 'change site',
    at: province,
  })),
  phrasing('change [the] site to {site:province} [at|for {province}]', ({ site, province }) => ({
    type: 'change site',
    site,
    at: province,
  })),
  phrasing('clear|cancel [the|my|our] standing plan', () => ({ type: 'clear plan' })),
  phrasing('clear|cancel [the|my|our] plan [at|for {province}]', ({ province }) => ({
    type: 'clear plan',
    at: province,
  })),
  phrasing('pillage|loot|plunder {building} in|at {province}', ({ building, province }) => ({
    type: 'pillage',
    building,
    province,
  })),
];

/** The building in which an army can hold, or any upgrade of it. */
function readFortress(text: string, { world: { pack }, buildings }: Vocabulary): void {
  const building = buildings.find(text);
  const fortress = fortressName(pack);
  if (/^(?:the )?fortress$/i.test(text) || (building && ancestry(pack, building).includes(fortress))) return;
  refuse(`"${text}" is not the ${fortress}.`);
}
