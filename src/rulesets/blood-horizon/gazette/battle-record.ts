import type { SeatId } from '../../../engine/people.ts';
import type { Total } from '../../../engine/total.ts';
import type { Engagement } from '../battle/battles.ts';
import type { BattleEvent } from '../battle/fight.ts';
import type { Ending } from '../battle/profile.ts';
import { type Likelihood, likelihoodOf } from '../chances/result-likelihood.ts';
import type { Stance } from '../content/values.ts';
import type { ProvinceId } from '../order.ts';
import type { Conflict, Result, Role, World } from '../state.ts';
import { describeFeature } from '../war/battlefields.ts';
import { namedMembers, sideNames } from '../war/conflicts.ts';

export interface RecordedUnit {
  type: string;
  /** Whose it is, where a side has more than one owner, or that it is a garrison or a levy. */
  note: string | null;
  strength: Total;
  hp: Total;
  left: number;
}

export interface RecordedSide {
  names: string[];
  /** Empty for raiders. The oldest records have none. */
  seats?: SeatId[];
  stance: Stance;
  redeployed: boolean;
  edge: number;
  line: RecordedUnit[];
  pillaged: string[];
}

/** What everyone may know of a battle. It names no raider, and no part of a plan that did not come into play. */
export interface BattleRecord extends Record<Role, RecordedSide> {
  turn: number;
  kind: Conflict['kind'];
  target: ProvinceId;
  /** The key of its dice, for the referee who sets one. */
  dice: string;
  orderRolls: number[];
  story: string[];
  /** How it went, in a few sentences. An older record has none, and the referee may have struck it. */
  telling?: string;
  hitRoll: number;
  events: BattleEvent[];
  ending: Ending;
  /** As the dice had it. */
  result: Result;
  likelihood: Likelihood | null;
  verdict: { result: Result; reason: string | null } | null;
  prize: string | null;
}

export function recordBattle(world: World, engagement: Engagement): BattleRecord {
  const { key, orderRolls, battle, profile, events, fought, verdict, prize } = engagement;
  return {
    turn: world.turn,
    kind: battle.conflict.kind,
    target: battle.conflict.target,
    dice: key,
    orderRolls,
    story: [...battle.site.story, ...battle.features.map(describeFeature)],
    hitRoll: profile.rules.hitRoll,
    attacker: recordSide(world, engagement, 'attacker'),
    defender: recordSide(world, engagement, 'defender'),
    events,
    ending: fought.ending,
    result: fought.result,
    likelihood: likelihoodOf(profile, fought, events),
    verdict: verdict ? { result: verdict.result, reason: verdict.reason } : null,
    prize,
  };
}

function recordSide(world: World, { battle, profile, fought }: Engagement, role: Role): RecordedSide {
  const { stance, redeployed, line, marks } = battle[role];
  const names = sideNames(world, battle.conflict, role);
  return {
    names,
    seats: namedMembers(battle.conflict, role),
    stance,
    redeployed,
    edge: profile[role].edge,
    line: line.map(({ type, from, strength, hp }, place) => {
      const note = typeof from === 'string' ? from : names.length > 1 ? from.owner.name : null;
      return { type, note, strength, hp, left: fought.hp[role][place] ?? 0 };
    }),
    pillaged: marks
      .slice(0, fought.pillagers[role].length)
      .map(({ building, province }) => `${building.type} in ${province.id}`),
  };
}
