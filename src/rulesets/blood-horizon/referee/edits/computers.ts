import { refuse } from '../../../../engine/refusal.ts';
import { requireUnderWay } from '../../basics/calendar.ts';
import { isPlaying, warlordAt } from '../../basics/warlords.ts';
import { newComputer } from '../../bots/newcomer.ts';
import type { World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { inPrivate, inPublic, type Ruling } from './ruling.ts';
import { seatWarlord } from './seats.ts';

export function addComputer(world: World, edit: EditOf<'add computer'>): Ruling {
  const { temperament, seat } = edit;
  const newcomer = newComputer(world);
  const seats = new Set(world.warlords);
  const { text } = seatWarlord(world, { type: 'add warlord', ...newcomer, name: edit.name ?? newcomer.name, seat });
  for (const warlord of world.warlords) if (!seats.has(warlord)) warlord.computer = { temperament, covering: false };
  return inPublic(`${text} The computer plays them, as a ${temperament}.`);
}

export function setComputer(world: World, { seat, temperament }: EditOf<'set computer'>): Ruling {
  const warlord = warlordAt(world, seat);
  if (temperament === null && !warlord.computer) refuse(`The computer is not playing ${warlord.name}.`);
  warlord.computer = temperament && { temperament, covering: false };
  const who = temperament ? `The computer now plays ${warlord.name}, as a ${temperament}.` : null;
  return inPublic(who ?? `The computer hands ${warlord.name} back to a player.`);
}

/** A builder starts no war, and so is the safest stand-in. */
export function cover(world: World, { seat, temperament = 'builder' }: EditOf<'cover'>): Ruling {
  requireUnderWay(world);
  const warlord = warlordAt(world, seat);
  if (!isPlaying(warlord)) refuse(`${warlord.name} is out of the game.`);
  if (warlord.computer?.covering === false) refuse(`The computer already plays ${warlord.name}.`);
  warlord.computer = { temperament, covering: true };
  return inPrivate(
    warlord,
    `The computer covers for ${warlord.name} on turn ${world.turn}, as a ${temperament}. Any orders that ${warlord.name} files are used instead.`,
  );
}
