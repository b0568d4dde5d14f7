import type { RuleContext } from '../../../engine/ruleset.ts';
import { mapAmounts, plus, writeResources, writeUnits } from '../basics/amounts.ts';
import { announce, inform } from '../basics/news.ts';
import { warlordAt } from '../basics/warlords.ts';
import { conquer } from '../loyalty/conquest.ts';
import { countUnits, removeUnits } from '../realm/army.ts';
import { pay, receive } from '../realm/ledger.ts';
import { findHolding, type Holding, holding, isProtected, provinceTitle } from '../realm/provinces.ts';
import type { Conflict, Role, Warlord, World } from '../state.ts';
import { conflictTitle, enemyOf, isDue, ROLES } from '../war/conflicts.ts';
import { DIE, rollOff } from '../war/roll-off.ts';
import { type BattleEvent, type Fought, fight } from './fight.ts';
import { type Muster, musterArmies } from './muster.ts';
import { pillage } from './pillage.ts';
import type { Profile } from './profile.ts';
import { type Battle, profileOf, setStage } from './stage.ts';

/** A battle just fought, secrets and all. */
export interface Engagement {
  key: string;
  orderRolls: number[];
  battle: Battle;
  profile: Profile;
  events: BattleEvent[];
  fought: Fought;
  verdict: World['verdicts'][number] | undefined;
  prize: string | null;
}

/** Fights every battle that is due, in an order that is rolled. */
export function fightBattles(world: World, context: RuleContext, report: (engagement: Engagement) => void): void {
  const due = world.conflicts.filter((conflict) => isDue(world, conflict));
  world.conflicts = world.conflicts.filter((conflict) => !due.includes(conflict));

  const battles = [...musterBattles(world, due)];
  const occasion = (conflict: Conflict): string => `turn ${world.turn} ${battleName(conflict, due)}`;
  const order = rollOff(battles, ([conflict]) => context.roll(DIE, `order of the ${occasion(conflict)}`));
  for (const { entrant, rolls } of order) {
    const [conflict, muster] = entrant;
    if (!lapses(world, conflict, targetLost(world, conflict))) {
      report(fightBattle(world, conflict, muster, { key: occasion(conflict), orderRolls: rolls }, context));
    }
  }
  for (const warlord of world.warlords) for (const { target } of due) delete warlord.plans[target];
}

/** A war whose target has changed hands lapses, whether or not its battle is due. */
export function dropLapsedWars(world: World): void {
  world.conflicts = world.conflicts.filter((conflict) => !lapses(world, conflict, targetLost(world, conflict)));
}

/** The armies that were to meet a lapsed attack are free for their other battles. */
function musterBattles(world: World, due: Conflict[]): Map<Conflict, Muster> {
  const musters = musterArmies(world, due);
  const pressed = due.filter(
    (conflict) => !lapses(world, conflict, musters.get(conflict)?.attacker.length ? null : 'attack lapses'),
  );
  return pressed.length === due.length ? musters : musterArmies(world, pressed);
}

interface Occasion {
  key: string;
  orderRolls: number[];
}

function fightBattle(
  world: World,
  conflict: Conflict,
  muster: Muster,
  occasion: Occasion,
  context: RuleContext,
): Engagement {
  const battle = setStage(world, conflict, muster);
  const profile = profileOf(world.pack, battle);
  const events: BattleEvent[] = [];
  const fought = fight(profile, () => context.roll(DIE, occasion.key), events);
  const verdict = world.verdicts.find(({ kind, target }) => kind === conflict.kind && target === conflict.target);

  takeLoot(world, battle, fought);
  buryDead(world, battle, fought);
  const { result } = verdict ?? fought;
  if (conflict.kind === 'war' && result !== 'draw') recordVictory(world, battle, result);
  const won = result === 'attacker' && conflict.kind === 'war';
  const prize = won ? awardPrize(world, conflict) : null;
  return { key: occasion.key, orderRolls: occasion.orderRolls, battle, profile, events, fought, verdict, prize };
}

/** Raids on one province are numbered, so that each has dice of its own. */
function battleName(conflict: Conflict, due: Conflict[]): string {
  if (conflict.kind === 'war') return `battle for ${conflict.target}`;
  const number = due.filter(({ kind, target }) => kind === 'raid' && target === conflict.target).indexOf(conflict) + 1;
  return number === 1 ? `raid on ${conflict.target}` : `raid ${number} on ${conflict.target}`;
}

type Lapse = 'attack lapses' | 'target changes hands';

function targetLost(world: World, { target, defender }: Conflict): Lapse | null {
  return findHolding(world, target)?.owner.seat === defender.leader ? null : 'target changes hands';
}

function lapses(world: World, { kind, target }: Conflict, reason: Lapse | null): boolean {
  if (reason !== null) announce(world, reason, { conflict: kind === 'war' ? 'war for' : 'raid on', place: target });
  return reason !== null;
}

/** For the side's leader, and each ally who brought a unit. Walking into an empty province is no victory. */
function recordVictory(world: World, battle: Battle, role: Role): void {
  if (battle[enemyOf(role)].line.length === 0) return;
  const loser = battle.conflict[enemyOf(role)].leader;
  const fighters = battle[role].line.flatMap(({ from }) => (typeof from === 'object' ? [from.owner] : []));
  for (const victor of new Set([warlordAt(world, battle.conflict[role].leader), ...fighters])) {
    victor.victories = plus(victor.victories ?? {}, { [loser]: 1 });
  }
}

/** Loot is kept even by those who then die. */
function takeLoot(world: World, battle: Battle, fought: Fought): void {
  for (const role of ROLES) {
    const { line, marks } = battle[role];
    for (const [index, place] of fought.pillagers[role].entries()) {
      const from = line[place]?.from;
      const mark = marks[index];
      if (typeof from === 'object' && mark) pillage(world, from.owner, mark);
    }
  }
}

/** The dead refund nothing, and the survivors heal in full. */
function buryDead(world: World, battle: Battle, fought: Fought): void {
  const dead = ROLES.flatMap((role) =>
    battle[role].line.flatMap(({ from }, place) => (typeof from === 'object' && !fought.hp[role][place] ? [from] : [])),
  );
  for (const warlord of new Set(dead.map(({ owner }) => owner))) {
    const units = dead.filter(({ owner }) => owner === warlord).map(({ unit }) => unit);
    removeUnits(warlord, units);
    inform(warlord, `You lose ${writeUnits(world.pack, countUnits(units))} in ${conflictTitle(battle.conflict)}.`);
  }
}

/** Gives the declarer what they have won, and says so in words that are fit for the public. */
export function awardPrize(world: World, war: Conflict): string {
  const victor = warlordAt(world, war.attacker.leader);
  const prize = holding(world, war.target);
  const { owner, province } = prize;
  if (isProtected(world, prize)) {
    plunder(world, victor, prize);
    return `${province.id} is ${owner.name}'s last home and cannot be taken. ${victor.name} takes half of each stock.`;
  }
  conquer(world, prize, victor);
  inform(victor, `You take ${province.id} from ${owner.name}.`);
  inform(owner, `You lose ${province.id} to ${victor.name}.`);
  const taken = `${victor.name} takes ${provinceTitle(province)}.`;
  return owner.provinces.length > 0 ? taken : `${taken} ${owner.name} has no land left, and is out of the game.`;
}

function plunder({ pack }: World, victor: Warlord, { owner, province }: Holding): void {
  const half = mapAmounts(owner.stock, (amount) => Math.floor(amount / 2));
  pay(pack, owner, half, `Plundered by ${victor.name}`);
  receive(victor, half, `Plunder from ${province.id}`);
  inform(victor, `You plunder ${writeResources(pack, half)} from ${owner.name}.`);
  inform(owner, `${victor.name} plunders ${writeResources(pack, half)} from you.`);
}
