import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { originSchema } from '../../../engine/total.ts';
import { counted } from '../../../language/text.ts';
import table from '../content/space.yaml';
import { hexesInDisc } from './ladder.ts';

/** What a hex holds. Shares are twentieths, so that they add up exactly. */
export const WHOLE_HEX = 20;
/** The scale shrinks everyone by two sizes, and a squad counts as two sizes larger than its members. */
export const SIZE_STEPS = 2;

const spaceSchema = z.strictObject({ share: z.int(), radius: z.int(), origin: originSchema });
export type Space = z.infer<typeof spaceSchema>;

const SPACES = z.array(spaceSchema).parse(table);
export const MAX_SQUAD_SIZE = SPACES.length;

/** Anything smaller than the table's first row takes that row's space. */
export function spaceOf(size: number, squad: boolean): Space {
  const scaled = squad ? size : size - SIZE_STEPS;
  return SPACES[Math.max(1, scaled) - 1] ?? refuse(`Space: a squad's members are of size ${MAX_SQUAD_SIZE} at most.`);
}

/** "1/5 of a space" or "7 spaces" */
function writeSpace({ share, radius }: Space): string {
  return share < WHOLE_HEX ? `1/${WHOLE_HEX / share} of a space` : counted(hexesInDisc(radius), 'space');
}

export function describeSpace(size: number, squad: boolean): string {
  const space = spaceOf(size, squad);
  return `${writeSpace(space)}${space.origin === 'assumed' ? ' (assumed)' : ''}`;
}
