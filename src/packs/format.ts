import { z } from 'zod';
import type { PackFormat } from '../engine/house-rules.ts';
import { entryOf, type JsonSchema } from './shape.ts';

const shapes = new WeakMap<PackFormat, JsonSchema>();

/** The shape of a game's whole tables, as they are written. */
export function shapeOf(format: PackFormat): JsonSchema {
  const shape = shapes.get(format) ?? (z.toJSONSchema(format.schema, { io: 'input' }) as JsonSchema);
  shapes.set(format, shape);
  return shape;
}

export function tableNames(format: PackFormat): string[] {
  return Object.entries(shapeOf(format).properties ?? {}).flatMap(([name, section]) =>
    entryOf(section) ? [name] : [],
  );
}

/** What a pack says of itself. All else in it is a section of the game's tables. */
export const headerSchema = z.object({
  rules: z.string().optional().describe('The game that the pack is for.'),
  title: z.string().max(100).optional().describe('What referees know it by. Players never see it.'),
  description: z.string().max(2000).optional(),
  base: z
    .enum(['latest', 'in force', 'standard'])
    .default('latest')
    .describe("What it changes: the campaign's latest rules, those in force without any that wait, or the game's own."),
  replace: z.array(z.string()).default([]).describe('Tables that start empty, and so hold only what this pack gives.'),
});

/** Every game's command. `changes` is a pack, as read from its YAML. */
export function houseRulesCommand(changes: unknown): { type: 'house rules'; changes: unknown } {
  return { type: 'house rules', changes };
}
