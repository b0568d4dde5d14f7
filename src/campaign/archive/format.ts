import { z } from 'zod';
import { compress, expand } from '../../store/compress.ts';

export const FORMAT = 2;

/** Far above any turn of the largest game allowed, and small enough for any server to hold. */
export const MAX_ENTRY_BYTES = 64 * 1024 ** 2;

export const versionSchema = z.object({ muster: z.literal('campaign'), format: z.int().positive() });

/** All of an export but its entries. */
export const labelSchema = versionSchema.extend({ name: z.string(), rules: z.string(), createdAt: z.iso.datetime() });
export type Label = z.infer<typeof labelSchema>;

/** The parts of an entry that grow with the game. */
export const LARGE_PARTS = ['told', 'patch', 'snapshot'] as const;

/** A shorter part is left for people to read. */
const MAX_PLAIN_LENGTH = 16 * 1024;

export const packedSchema = z.strictObject({ brotli: z.string() });
type Packed = z.infer<typeof packedSchema>;

/** The JSON of one of an entry's large parts. */
export function writePart(part: unknown): string {
  const json = JSON.stringify(part);
  return json.length <= MAX_PLAIN_LENGTH ? json : JSON.stringify({ brotli: compress(json).toString('base64') });
}

export function unpack({ brotli }: Packed, maxBytes: number): string {
  return expand(Buffer.from(brotli, 'base64'), maxBytes).toString();
}
