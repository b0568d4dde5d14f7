import { unansweredCalls } from '../diplomacy/calls.ts';
import { reaches } from '../map/places.ts';
import { inPlay, inTraining } from '../realm/army.ts';
import { armyRoom, extensionLimit } from '../realm/limits.ts';
import type { Call, Conflict, Role } from '../state.ts';
import { conflictsOf, enemyOf, openRole, ROLES, warAt } from '../war/conflicts.ts';
import { type BotPlan, tryOrder, writeDown } from './plan.ts';
import { chanceFor, claimantOf } from './rivals.ts';

/** Against the title's claimant it joins a war with no better chance than this, since otherwise the game is lost. */
const DESPERATE = 0.2;
/** It plays for time when its chance is worse than this. */
const IN_DANGER = 0.6;
const LONGEST_DELAY = 2;

/** Answers calls to arms, joins in against whoever claims the title, and puts off a battle that it is not ready for. */
export function takeSides(plan: BotPlan): void {
  const { world, pack, self, skill, covering } = plan;
  if (world.conflicts.length === 0) return;
  for (const call of unansweredCalls(world)) if (call.ally === self.seat) answerCall(plan, call);
  if (covering || !skill.isShrewd) return;
  gangUp(plan);
  if (pack.settings.wilyComputers) for (const war of conflictsOf(world, self.seat)) playForTime(plan, war);
}

/** Silence is a refusal too, so a stand-in always comes. */
function answerCall(plan: BotPlan, { friend, at }: Call): void {
  const { world, leanings, covering } = plan;
  const war = warAt(world, at);
  const role = war && openRole(war, friend);
  if (!war || !role) return;
  const isWilling = covering || (friend !== claimantOf(plan)?.seat && chanceFor(plan, war, role) >= leanings.loyalAt);
  if (isWilling && tryOrder(plan, { type: 'join', leader: friend, at })) return;
  if (!covering) writeDown(plan, { type: 'refuse call', partner: friend, at });
}

/** An army fights once a turn, so it joins one war, and none while it has another. */
function gangUp(plan: BotPlan): void {
  const { world, self } = plan;
  const claimant = claimantOf(plan);
  if (!claimant || conflictsOf(world, self.seat).some(({ kind }) => kind === 'war')) return;
  for (const war of world.conflicts) {
    const theirs = ROLES.find((role) => war.kind === 'war' && war[role].leader === claimant.seat);
    if (theirs && joinIfHopeful(plan, war, enemyOf(theirs))) return;
  }
}

function joinIfHopeful(plan: BotPlan, war: Conflict, role: Role): boolean {
  const { world, self } = plan;
  const { leader } = war[role];
  const isForeign = world.warlords.some(({ seat, foreign }) => seat === leader && foreign);
  if (isForeign || !inPlay(self).some((unit) => reaches(world, self, unit, war.target))) return false;
  return chanceFor(plan, war, role) >= DESPERATE && tryOrder(plan, { type: 'join', leader, at: war.target });
}

/** Time helps one who has units in training or on the road, or room for more. */
function playForTime(plan: BotPlan, war: Conflict): void {
  const { world, pack, self } = plan;
  const isNew = war.kind === 'war' && war.declared === world.turn && !war.extended[self.seat];
  if (!isNew || war.defender.leader !== self.seat) return;
  const turns = Math.min(LONGEST_DELAY, extensionLimit(pack, self));
  const isFar = inPlay(self).some((unit) => !reaches(world, self, unit, war.target));
  const isUnready = inTraining(self).length > 0 || armyRoom(pack, self) > 0;
  if (turns > 0 && (isFar || (isUnready && chanceFor(plan, war, 'defender') < IN_DANGER))) {
    writeDown(plan, { type: 'extend', turns, at: war.target });
  }
}
