import { readyEntries } from '../../../tabletop/library/pack.ts';
import type { LibraryEntry } from '../../../tabletop/library/prepared.ts';
import written from '../content/library.yaml';
import type { Pack } from '../content/schema.ts';
import type { Design } from './design.ts';
import { heedFaults } from './faults.ts';
import { readDesign } from './read-design.ts';

/** The library is the referee's, so a design in it may break the rules of raising. It need only be readable. */
export function libraryDesign(input: unknown, pack: Pack): Design {
  const { design, faults } = readDesign(input, pack);
  heedFaults({ waived: null }, [{ army: design.name, faults }]);
  return design;
}

export function readyArmies(pack: Pack, name?: string): LibraryEntry<Design>[] {
  return readyEntries(written, (fields) => libraryDesign(fields, pack), name);
}
