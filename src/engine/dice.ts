import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { z } from 'zod';
import type { SeatId } from './people.ts';
import { Refusal, refuse } from './refusal.ts';

/** Named in every save. Changing how dice are drawn means adding a name, because old games must repeat their dice. */
const ALGORITHM = 'sha256-xoroshiro128plus';

const UTF8 = new TextEncoder();

export const diceBoxSchema = z.object({
  algorithm: z.literal(ALGORITHM),
  secret: z.string(),
  /** Dice that the referee has set, by address. */
  overrules: z.record(z.string(), z.int().positive()),
});
export type DiceBox = z.infer<typeof diceBoxSchema>;

export const rollSchema = z.object({
  key: z.string(),
  /** From 1, within the key and the command. */
  count: z.int(),
  sides: z.int(),
  value: z.int(),
  /** Absent for a die that Muster drew. */
  source: z.enum(['overruled', 'typed']).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** What a table that rolls real dice needs to know of a die. */
export interface Asking {
  /** In plain words, to follow "for": "the attack of Axemen on Raiders". */
  purpose: string;
  /** The players whose die it is. If absent, it belongs to whoever gives the command. */
  seats?: readonly SeatId[];
}

export type RollDie = (sides: number, key: string, asking?: Asking) => number;

/** The dice of one command, and the record of them. */
export interface Dice {
  roll: RollDie;
  rolls: Roll[];
}

export function newDiceBox(secret: string): DiceBox {
  return { algorithm: ALGORITHM, secret, overrules: {} };
}

/** "turn 9 battle for P1 #4" */
export function addressOf({ key, count }: Pick<Roll, 'key' | 'count'>): string {
  return `${key} #${count}`;
}

/** Each key has a stream of its own, so more or fewer dice under one key leave every other key's dice alone. */
export function keyedDice(box: DiceBox): Dice {
  const streams = new Map<string, RandomGenerator>();
  const hasOverrules = Object.keys(box.overrules).length > 0;
  return recorded((sides, key, count) => {
    const stream = streams.get(key) ?? openStream(box.secret, key);
    streams.set(key, stream);
    // Drawn even when overruled, so that the dice after it keep their values.
    const drawn = uniformInt(stream, 1, sides);
    const overruled = hasOverrules ? box.overrules[addressOf({ key, count })] : undefined;
    if (overruled === undefined || overruled > sides) return { key, count, sides, value: drawn };
    return { key, count, sides, value: overruled, source: 'overruled' };
  });
}

/** The typed dice ran out. Nothing has changed: add this die to them and send the command again. */
export class RollNeeded extends Refusal {
  readonly sides: number;
  readonly key: string;
  readonly purpose: string;

  constructor(sides: number, key: string, given: number, purpose: string = key) {
    super(`Too few dice: ${given} given, and the next is a d${sides} for ${key}.`);
    this.sides = sides;
    this.key = key;
    this.purpose = purpose;
  }
}

/** Dice from a script or from the table, used in order. */
export function typedDice(values: readonly number[]): Dice {
  let used = 0;
  return recorded((sides, key, count, asking) => {
    const value = values[used];
    if (value === undefined) throw new RollNeeded(sides, key, values.length, asking?.purpose);
    used += 1;
    if (!Number.isInteger(value) || value < 1 || value > sides) {
      refuse(`Die ${used} is ${value}, but it is a d${sides} for ${key}.`);
    }
    return { key, count, sides, value, source: 'typed' };
  });
}

/** Those already rolled at the table keep their addresses and values, and Muster draws the rest. */
export function mixedDice(box: DiceBox, typed: readonly Roll[]): Dice {
  const drawn = keyedDice(box);
  return recorded((sides, key, count) => {
    drawn.roll(sides, key);
    const given = typed.find((die) => die.key === key && die.count === count && die.sides === sides);
    return given ?? (drawn.rolls.at(-1) as Roll);
  });
}

function recorded(draw: (sides: number, key: string, count: number, asking?: Asking) => Roll): Dice {
  const counts = new Map<string, number>();
  const rolls: Roll[] = [];
  const roll: RollDie = (sides, key, asking) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    const die = draw(sides, key, count, asking);
    rolls.push(die);
    return die.value;
  };
  return { roll, rolls };
}

/** Dice that nobody needs a record of, such as those by which a computer player makes up its mind. */
export function privateDie(secret: string, key: string): (sides: number) => number {
  const stream = openStream(secret, key);
  return (sides) => uniformInt(stream, 1, sides);
}

function openStream(secret: string, key: string): RandomGenerator {
  const digest = sha256(UTF8.encode(JSON.stringify([secret, key])));
  const words = new DataView(digest.buffer, digest.byteOffset);
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
}
