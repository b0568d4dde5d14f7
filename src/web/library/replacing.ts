import { isNamesake } from '../../tabletop/library/prepared.ts';
import { confirm } from '../kit/index.ts';

/** Saving takes the place of a namesake, so it asks first unless that is the one being edited. */
export async function maySaveAs(name: string, edited: string | undefined, taken: readonly string[]): Promise<boolean> {
  const other = taken.find((each) => each !== edited && isNamesake(each, name));
  if (other === undefined) return true;
  return confirm({ title: `Replace ${other}?`, message: 'You already have one of this name.', action: 'Replace' });
}
