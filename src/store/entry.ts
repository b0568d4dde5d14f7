import { z } from 'zod';
import { rollSchema } from '../engine/dice.ts';
import { type Game, gameSchema } from '../engine/game.ts';
import { toldSchema } from '../engine/notice.ts';

export const stageSchema = z.object({ number: z.int(), title: z.string(), step: z.string() });

export const actorSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('referee') }),
  z.object({ role: z.literal('player'), seat: z.string(), byReferee: z.boolean().optional() }),
]);

const patchSchema = z.array(
  z.object({
    op: z.enum(['add', 'replace', 'remove']),
    path: z.array(z.union([z.string(), z.int()])),
    value: z.unknown().optional(),
  }),
);

/** How a pasted page showed a forum post. */
export const sightingSchema = z.object({
  /** What the game's filing calls it. */
  key: z.string(),
  author: z.string().nullable(),
  id: z.string().nullable(),
  number: z.string().nullable(),
  when: z.string().nullable(),
  form: z.enum(['text', 'html', 'export']),
  edited: z.boolean(),
  doubted: z.boolean(),
  /** Digests: of its text; of its letters, less quotations; and of those less what is struck out. */
  text: z.string(),
  words: z.string(),
  said: z.string(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** Who did what, when and why. It never changes once written. */
export const headerSchema = z.object({
  /** From 1, with no gaps. It counts hidden actions, so only the referee may see it. */
  sequence: z.int().positive(),
  at: z.iso.datetime(),
  kind: z.enum(['create', 'command', 'die', 'rollback', 'undo']),
  actor: actorSchema,
  /** The actor's name at the time. */
  who: z.string(),
  reason: z.string().nullable(),
  /** What was typed, or else a description where Muster has one. */
  text: z.string().nullable(),
  command: z.unknown(),
  rolls: z.array(rollSchema),
  /** Where the game stood afterwards. */
  stage: stageSchema,
  /** Where it stood before, if this opened a new stage or resolved sealed orders. Reports and rollbacks are cut at these entries. */
  left: stageSchema.nullable(),
  /** How often everyone has seen the game go back. */
  epoch: z.int().nonnegative(),
  /** For a rollback or an undo, the entry whose game it brought back. */
  restores: z.int().positive().nullable(),
  /** The forum post that it filed or, with no command, set aside. */
  post: z.object({ key: z.string(), digest: z.string(), seen: sightingSchema.optional() }).nullable(),
  /** It was sent together with the entry before it, and is undone with it. */
  continues: z.literal(true).optional(),
});
export type EntryHeader = z.infer<typeof headerSchema>;

const snapshotSchema: z.ZodType<Game> = gameSchema;

/** One step of the journal. It holds either a patch to the state before it, or the whole game. */
export const entrySchema = headerSchema.extend({
  told: z.array(toldSchema),
  patch: patchSchema.nullable(),
  snapshot: snapshotSchema.nullable(),
});
export type Entry = z.infer<typeof entrySchema>;

/** A header, and the rollback or undo that has since taken it back. */
export interface StoredHeader extends EntryHeader {
  undoneBy: number | null;
}
