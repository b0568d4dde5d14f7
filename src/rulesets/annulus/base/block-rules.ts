import { dequal } from 'dequal/lite';
import { joinWords } from '../../../language/text.ts';
import type { Pack } from '../content/pack.ts';
import { blankBlock, bulkOf, type StatBlock } from '../content/stat-block.ts';
import { COMMANDER, isSameName } from '../content/values.ts';
import { soldiersOfType, sumByName } from '../lookup.ts';
import { scaleReach } from '../scale/ladder.ts';
import { MAX_SQUAD_SIZE } from '../scale/space.ts';
import type { AnnulusState, SoldierKind, SoldierType, Unit } from '../state.ts';

/** What makes a stat block impossible to play. No overrule helps with these. */
export function flawsIn(pack: Pack, kind: Unit['kind'], block: StatBlock): string[] {
  const flaws: string[] = [];
  if (kind === 'squad' && bulkOf(block) > MAX_SQUAD_SIZE) {
    flaws.push(`Space: a squad's members and mounts are of size ${MAX_SQUAD_SIZE} at most.`);
  }
  if (block.pools.flesh === 0) flaws.push('Lone creatures: a living creature needs at least 1 Flesh.');
  if (block.leads && kind !== 'officer') flaws.push('Embedded officers: only an officer gives anything to a squad.');
  if (block.crew !== null && kind !== 'creature') flaws.push('Vehicles: a vehicle is added as a creature.');
  for (const [index, { name }] of block.feats.entries()) {
    if (block.feats.slice(0, index).some((other) => isSameName(other.name, name)))
      flaws.push(`Two actions are called ${name}. Rename one.`);
  }
  for (const [index, { name, area }] of block.attacks.entries()) {
    if (block.attacks.slice(0, index).some((other) => isSameName(other.name, name))) {
      flaws.push(`Two attacks are called ${name}. Rename one.`);
    }
    if (area && area.shape !== 'burst' && scaleReach(area.metres, pack.settings.offLadder).hexes === 0) {
      flaws.push(`Lines and cones: ${name} is shorter than a hex. Make it 5 m or more, or give it one target.`);
    }
  }
  return flaws;
}

/** Every rule about archetypes that a soldier's stat block breaks. */
export function objectionsTo(pack: Pack, kind: SoldierKind, block: StatBlock): string[] {
  const { soldierLevel } = pack.settings;
  const levels = block.archetypes.reduce((sum, { levels }) => sum + levels, 0);
  const objections = archetypesIn(block).map((name) => objectToArchetype(pack, kind, name));
  if (levels !== soldierLevel) {
    objections.push(`Soldier stats: archetype levels must add up to ${soldierLevel}, and these make ${levels}.`);
  }
  if (kind === 'officer' && !block.archetypes.some(({ name }) => isSameName(name, COMMANDER))) {
    objections.push(`Officers: an officer needs at least one level of ${COMMANDER}.`);
  }
  return objections.filter((objection) => objection !== null);
}

export function objectToArchetype(pack: Pack, kind: Unit['kind'], name: string): string | null {
  const among = (names: readonly string[]): boolean => names.some((other) => isSameName(name, other));
  if (!among(pack.unlocked)) {
    const open = joinWords(pack.unlocked, 'or') || 'nothing yet';
    return `Archetypes: ${name} is not unlocked. Choose from ${open}, or have the referee unlock it.`;
  }
  if (kind === 'squad' && isSameName(name, COMMANDER)) {
    return `Archetypes: a squad cannot take ${COMMANDER}. Give that level to another archetype.`;
  }
  if (kind !== 'creature' && among(pack.implausible)) {
    return `Archetypes: the referee finds ${name} implausible for soldiers. Choose another.`;
  }
  return null;
}

export function archetypesIn({ archetypes, track }: StatBlock): string[] {
  return [...new Set([...archetypes.map(({ name }) => name), ...track.map(({ archetype }) => archetype)])];
}

/**
 * The fewest levels that retraining could have changed, or 0 if nothing that soldiers have learnt differs. Only the
 * table knows which level taught an ability or a rating, so any such change counts as one.
 */
export function levelsChanged(before: StatBlock, after: StatBlock, stepsReached: number): number {
  const taught = Math.min(stepsReached, before.track.length);
  const steps = before.track.slice(0, taught).filter((step, index) => !dequal(step, after.track[index])).length;
  const lost = after.archetypes.map(({ name, levels }) => ({ name, levels: -levels }));
  const swapped = sumByName([...before.archetypes, ...lost], 'levels').reduce(
    (sum, { levels }) => sum + Math.max(0, levels),
    0,
  );
  const rest = ({ name, archetypes, track, ...others }: StatBlock): unknown => others;
  return Math.max(swapped + steps, dequal(rest(before), rest(after)) ? 0 : 1);
}

export const TYPE_NOUNS = { squad: 'troop type', officer: 'officer type' } as const;

/** How many steps of its track the type's most senior soldier has taken, or null if changing it is still free. */
export function stepsInService(game: AnnulusState, type: SoldierType): number | null {
  return game.session > 0 && soldiersOfType(game, type).length > 0 ? stepsReached(game, type) : null;
}

export function stepsReached(game: AnnulusState, type: SoldierType): number {
  return Math.max(0, ...soldiersOfType(game, type).map(({ level }) => level - game.pack.settings.soldierLevel));
}

export function usualArchetype({ unlocked, implausible }: Pack): string {
  return unlocked.find((name) => name !== COMMANDER && !implausible.includes(name)) ?? COMMANDER;
}

/** What a new stat block's form starts from. */
export function startingBlock(pack: Pack, kind: Unit['kind']): StatBlock {
  const name = kind === 'officer' ? COMMANDER : usualArchetype(pack);
  return { ...blankBlock(''), archetypes: kind === 'creature' ? [] : [{ name, levels: pack.settings.soldierLevel }] };
}
