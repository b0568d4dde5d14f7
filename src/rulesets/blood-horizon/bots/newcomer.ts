import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Pack, Trait } from '../content/schema.ts';
import { requireFreeName } from '../realm/setup.ts';
import type { World } from '../state.ts';
import { type BotDice, botDice, pick } from './dice.ts';

const NAMES = ['Gristle', 'Harrow', 'Ketch', 'Marrow', 'Nettle', 'Quill', 'Slag', 'Tallow', 'Vesper', 'Wrack'];

export interface Birthright {
  traits: string[];
  terrain: string;
}

/** A warlord for the computer to play, under the first of its names that is free. */
export function newComputer(world: World): Birthright & { name: string } {
  for (let number = 0; ; number += 1) {
    const name = computerName(number);
    const isTaken = attempt(() => requireFreeName(world, name)) instanceof Refusal;
    if (!isTaken) return { name, ...drawBirthright(world.pack, botDice(`${name} ${world.seatsMade}`)) };
  }
}

/** From 0. Once the names run out they come round again with a number. */
export function computerName(number: number): string {
  const round = Math.floor(number / NAMES.length);
  return `${NAMES[number % NAMES.length]}${round > 0 ? ` ${round + 1}` : ''}`;
}

/** Any pair of traits and any home, with equal chances. */
export function drawBirthright(pack: Pack, dice: BotDice): Birthright {
  const traitsOf = (kind: Trait['kind']): string[] =>
    Object.keys(pack.traits).filter((name) => pack.traits[name]?.kind === kind);
  const homes = Object.keys(pack.terrains).filter((name) => pack.terrains[name]?.home);
  return {
    traits: [traitsOf('faction'), traitsOf('warlord')].flatMap((traits) => pick(dice, traits) ?? []),
    terrain: pick(dice, homes) ?? pack.start.terrain,
  };
}
