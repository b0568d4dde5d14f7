import { describeLimit } from '../../../engine/check-command.ts';
import { refuse } from '../../../engine/refusal.ts';
import { readyEntries } from '../../../tabletop/library/pack.ts';
import type { LibraryEntry } from '../../../tabletop/library/prepared.ts';
import written from '../content/library.yaml';
import type { Pack } from '../content/pack.ts';
import { type Design, designSchema } from '../content/stat-block.ts';
import { flawsIn } from './block-rules.ts';

/** Archetypes are not checked, because the referee's creatures are not bound by them. */
export function libraryDesign(input: unknown, pack: Pack): Design {
  const { data: design, error } = designSchema.safeParse(input, { error: describeLimit });
  const { name = 'An unnamed entry' } = Object(input);
  if (!design) {
    const faults = error.issues.map(({ path, message }) => `${[name, ...path.map(inWords)].join(', ')}: ${message}`);
    refuse(faults.join('\n'));
  }
  const flaws = flawsIn(pack, design.squad ? 'squad' : 'creature', design);
  return flaws.length === 0 ? design : refuse(flaws.map((flaw) => `${name}: ${flaw}`).join('\n'));
}

function inWords(key: PropertyKey): string {
  return typeof key === 'number' ? `number ${key + 1}` : String(key);
}

export function readyCreatures(pack: Pack, name?: string): LibraryEntry<Design>[] {
  return readyEntries(written, (fields) => libraryDesign(fields, pack), name);
}
