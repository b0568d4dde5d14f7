import { Lexicon } from '../../../language/names.ts';
import { amend } from '../../../packs/amend.ts';
import { withPackFile } from '../../../packs/file.ts';
import type { PackFile } from '../../../packs/limits.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { PRESETS, standardPack } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import type { Variant } from './experiment.ts';

export const PRESET_NAMES = Lexicon.of('preset', Object.keys(PRESETS));

/** The game's own tables under a preset. */
export function presetVariant(typed: string): Variant {
  const name = PRESET_NAMES.read(typed);
  return { name, pack: amend(PACK_FORMAT, { inForce: standardPack() }, { settings: PRESETS[name] }) };
}

/** The tables as a file of house rules would leave them. */
export function packVariant(file: PackFile, base: Pack = standardPack()): Variant {
  return { name: file.name, pack: withPackFile(file, (changes) => amend(PACK_FORMAT, { inForce: base }, changes)) };
}
