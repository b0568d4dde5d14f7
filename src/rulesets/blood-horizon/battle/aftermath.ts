import { mapAmounts, writeResources, writeUnits } from '../basics/amounts.ts';
import { inform } from '../basics/news.ts';
import { warlordAt } from '../basics/warlords.ts';
import { countUnits, removeUnits } from '../realm/army.ts';
import { pay, receive } from '../realm/ledger.ts';
import { type Holding, handOver, holding, isProtected, provinceTitle } from '../realm/provinces.ts';
import type { Conflict, Warlord, World } from '../state.ts';
import { conflictTitle, ROLES } from '../war/conflicts.ts';
import type { Fought } from './fight.ts';
import { pillage } from './pillage.ts';
import type { Battle } from './stage.ts';

/** Loot is kept even by those who then die. */
export function takeLoot(world: World, battle: Battle, fought: Fought): void {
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
export function buryDead(world: World, battle: Battle, fought: Fought): void {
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
  handOver(world.pack, prize, victor);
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
