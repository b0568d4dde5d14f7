import { z } from 'zod';

/** Where a rule or figure comes from, from most authoritative to least. */
export const ORIGINS = ['source', 'companion', 'book', 'assumed', 'added', 'house'] as const;
export const originSchema = z.enum(ORIGINS);
export type Origin = z.infer<typeof originSchema>;

export const termSchema = z.object({ label: z.string(), value: z.number(), origin: originSchema.optional() });
export type Term = z.infer<typeof termSchema>;

/** A number that shows its working. */
const totalSchema = z.object({ value: z.number(), terms: z.array(termSchema) });
export type Total = z.infer<typeof totalSchema>;

export function total(terms: Term[]): Total {
  return { value: terms.reduce((sum, term) => sum + term.value, 0), terms };
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

/** "7 (base 5, Fortress +2)" */
export function explain({ value, terms }: Total): string {
  const working = terms.map((term, index) => `${term.label} ${index === 0 ? term.value : signed(term.value)}`);
  return terms.length > 1 ? `${value} (${working.join(', ')})` : `${value}`;
}
