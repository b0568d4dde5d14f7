import type { ZodType } from 'zod';
import type { Origin } from './total.ts';

/** One thing wrong with a pack. Places in a list count from 1. */
export interface Fault {
  path: (string | number)[];
  message: string;
}

/** What a game's tables and settings may hold. Packs, their JSON Schema and the forms are all derived from it. */
export interface PackFormat<Pack extends object = object> {
  /** The rule set's id. */
  rules: string;
  schema: ZodType<Pack>;
  /** A fresh copy of the game's own. Given a campaign's tables, it has whatever their preset adds. */
  standard(campaign?: Pack): Pack;
  /** What the schema cannot say, such as that upgrades never form a circle. Every name in `pack` is known to exist. */
  faultsIn?(pack: Pack): Fault[];
}

/** How one player's holding fares under some rules. Two of these, compared, are the effect of a change. */
export interface PackImpact {
  name: string;
  /** By label, such as "Income each turn". */
  figures: Record<string, string | number>;
  /** What is illegal or will fail, each as a sentence. */
  troubles: string[];
}

/** A game that takes house rules. Its commands include `{ type: 'house rules', changes }`. */
export interface HouseRules<State extends object = object> {
  format: PackFormat;
  /** The tables with every change made so far, whether or not it is in force yet. */
  latest(state: State): object;
  /** Whether some change has yet to come into force. */
  isWaiting(state: State): boolean;
  /** Under the latest tables. It is for the referee alone. */
  impacts(state: State): PackImpact[];
}

/** What a rulebook, a form and the JSON Schema say of a setting. */
export type SettingNote = { origin: Origin; description: string };

export function setting<Schema extends ZodType>(schema: Schema, origin: Origin, description: string): Schema {
  return schema.meta({ origin, description });
}

/** For a schema that `setting` made. */
export function noteOf(schema: ZodType): SettingNote {
  return schema.meta() as SettingNote;
}
