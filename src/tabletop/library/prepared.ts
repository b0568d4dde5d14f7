import { z } from 'zod';
import { imageHash, type ShownImage } from '../../engine/images.ts';
import type { Viewer } from '../../engine/people.ts';
import { looseSpelling } from '../../language/names.ts';
import { normalise, squeeze } from '../../language/text.ts';
import { cellSchema, type Scenery, scenerySchema, shownPortraits } from '../scenery.ts';

export const MAX_ENTRIES = 300;
export const MAX_ENCOUNTERS = 50;
export const MAX_FORCES = 100;
export const MAX_ROUND = 100;
export const MAX_TAGS = 10;
export const MAX_NOTES_LENGTH = 4000;
export const MAX_NAME_LENGTH = 60;

/** All that the shared code knows of a game's army, squad or beast. */
export interface Named {
  name: string;
}

export interface LibraryEntry<Design = Named> {
  design: Design;
  /** Words to find it by. */
  tags: string[];
  portrait?: string | undefined;
}

export type Side = 0 | 1;

export interface Placement {
  side: Side;
  /** Null for anywhere along its side's edge. */
  cell: string | null;
  hidden: boolean;
}

/** One piece of an encounter: its own copy of a library entry, or one of the campaign's pieces. */
export type Force<Design = Named> = Placement & {
  /** Those of round 1 stand on the map from the start. Those of a later round are a wave. */
  round: number;
  source: LibraryEntry<Design> | CampaignPiece;
};

export interface CampaignPiece {
  id: string;
  /** As it was called when it was chosen, so that it can be named once it is gone. */
  name: string;
}

/** A fight that waits to be launched. `Field` is what only one game has, such as its terrain. */
export interface Encounter<Design = Named, Field = unknown> {
  name: string;
  notes: string;
  columns: number;
  rows: number;
  scenery: Scenery;
  field: Field;
  forces: Force<Design>[];
}

/** The referee's alone. No part of it is in anyone else's view. */
export interface Prepared<Design = Named, Field = unknown> {
  library: LibraryEntry<Design>[];
  encounters: Encounter<Design, Field>[];
  /** The forces that have yet to arrive in the fight on the table. */
  waves: Force<Design>[];
}

export interface PreparedSchemas<Design, Field> {
  entry: z.ZodType<LibraryEntry<Design>>;
  encounter: z.ZodType<Encounter<Design, Field>>;
  prepared: z.ZodType<Prepared<Design, Field>>;
}

export const titleSchema = z
  .string()
  .overwrite((text) => squeeze(normalise(text)))
  .max(MAX_NAME_LENGTH)
  .regex(/[\p{L}\p{N}]/u, 'A name needs a letter or a digit.');
export const tagsSchema = z.array(titleSchema).max(MAX_TAGS);
export const sideSchema = z.literal([0, 1]);
export const roundSchema = z.int().min(1).max(MAX_ROUND);

export function preparedSchemas<Design, Field>(
  design: z.ZodType<Design>,
  field: z.ZodType<Field>,
  mapSide: z.ZodType<number>,
): PreparedSchemas<Design, Field> {
  const entry = z.strictObject({ design, tags: tagsSchema.default([]), portrait: imageHash.optional() });
  const force = z.strictObject({
    source: z.union([entry, z.strictObject({ id: z.string().max(300), name: z.string().max(300) })]),
    side: sideSchema,
    cell: cellSchema.nullable().default(null),
    hidden: z.boolean().default(false),
    round: roundSchema.default(1),
  });
  const forces = z.array(force).max(MAX_FORCES);
  const encounter = z.strictObject({
    name: titleSchema,
    notes: z.string().max(MAX_NOTES_LENGTH).default(''),
    columns: mapSide,
    rows: mapSide,
    scenery: scenerySchema.default(() => ({ picture: null, fog: [] })),
    field,
    forces,
  });
  const prepared = z.strictObject({
    library: z.array(entry).max(MAX_ENTRIES),
    encounters: z.array(encounter).max(MAX_ENCOUNTERS),
    waves: forces,
  });
  return { entry, encounter, prepared };
}

export function nothingPrepared<Design, Field>(): Prepared<Design, Field> {
  return { library: [], encounters: [], waves: [] };
}

export function isFromLibrary<Design>(source: Force<Design>['source']): source is LibraryEntry<Design> {
  return 'design' in source;
}

export function nameOfForce({ source }: Force): string {
  return isFromLibrary(source) ? source.design.name : source.name;
}

export function isNamesake(one: string, other: string): boolean {
  return looseSpelling(one) === looseSpelling(other);
}

/** The referee's own entries, and then the ready ones that none of those stands in for. */
export function shelved<Design extends Named>(
  own: readonly LibraryEntry<Design>[],
  ready: readonly LibraryEntry<Design>[],
): LibraryEntry<Design>[] {
  const taken = new Set(own.map(({ design }) => looseSpelling(design.name)));
  return [...own, ...ready.filter(({ design }) => !taken.has(looseSpelling(design.name)))];
}

/** Those in the library, in encounters and in waves. */
export function everyEntry<Design>({ library, encounters, waves }: Prepared<Design>): LibraryEntry<Design>[] {
  const sources = [...encounters.flatMap(({ forces }) => forces), ...waves].map(({ source }) => source);
  return [...library, ...sources.filter(isFromLibrary)];
}

/** Listing them for the referee is also what keeps them stored. */
export function preparedImages(prepared: Prepared | undefined, viewer: Viewer): ShownImage[] {
  if (!prepared || viewer.role !== 'referee') return [];
  const pictures = prepared.encounters.flatMap(({ scenery }) => scenery.picture ?? []);
  return [
    ...pictures.map(({ image }): ShownImage => ({ hash: image, size: 'large' })),
    ...shownPortraits(everyEntry(prepared)),
  ];
}
