import { liftFog } from '../../../tabletop/scenery.ts';
import { colonyOf, isHidden, runnersOf } from '../colony/access.ts';
import { type Square, squareName } from '../state/squares.ts';
import type { War } from '../state/war.ts';
import { type Battlefield, type Fight, onMap } from './battlefield.ts';
import type { Unit } from './unit.ts';

// An army is hidden by the referee's word, or by fog. Nobody can attack it, and the table never waits for it.

export function clearFog({ battle, fog }: Battlefield, squares: readonly Square[]): void {
  if (fog.size === 0) return;
  const names = squares.map(squareName);
  liftFog(battle.scenery, names);
  for (const name of names) fog.delete(name);
}

/** Brings an army into the open, as attacking or being run into does. */
export function expose(fight: Fight, unit: Unit): void {
  if (!unit.isHidden) return;
  unit.army.hidden = false;
  clearFog(fight, [unit.piece.at]);
  tellApart(fight, unit);
  fight.say(unit, () => `${unit.name} comes into sight on ${squareName(unit.piece.at)}.`, 'warning');
}

export function exposeAll(fight: Fight): void {
  for (const unit of onMap(fight)) expose(fight, unit);
}

/** As a battle begins, armies that were only waiting to be met show themselves. Those told to hide, or under fog, do not. */
export function showArmies({ units }: Battlefield): void {
  for (const { army, piece } of units) if (!piece.lurking) army.hidden = false;
}

/** It takes its colony's name if an army in sight has its own. */
export function tellApart({ units, colonies }: Battlefield, unit: Unit): void {
  const { name } = unit.army.design;
  if (!units.some((other) => other !== unit && !other.isHidden && other.name === unit.name)) return;
  unit.piece.name = `${name} of ${colonyOf({ colonies }, unit.army).name}`;
}

/** Runs after every command. Fog never covers an army that players run in the open, or one that is Engaged. */
export function keepFogOff(war: War): void {
  const { battle } = war;
  if (!battle || battle.scenery.fog.length === 0) return;
  const armies = new Map(war.armies.map((army) => [army.id, army]));
  const inTheOpen = battle.pieces.filter(({ army: id, fate, engaged }) => {
    const army = armies.get(id);
    return army && fate === null && !army.hidden && (engaged.length > 0 || runnersOf(war, army).length > 0);
  });
  liftFog(
    battle.scenery,
    inTheOpen.map(({ at }) => squareName(at)),
  );
}

export function hasRevealed(before: War, after: War): boolean {
  if ((before.battle?.scenery.fog.length ?? 0) > (after.battle?.scenery.fog.length ?? 0)) return true;
  const wereHidden = new Set(before.armies.filter((army) => isHidden(before, army)).map(({ id }) => id));
  return after.armies.some((army) => wereHidden.has(army.id) && !isHidden(after, army));
}
