import { amend } from '../../packs/amend.ts';
import { withPackFile } from '../../packs/file.ts';
import { packJsonSchema } from '../../packs/json-schema.ts';
import type { PackFile } from '../../packs/limits.ts';
import { houseRulesOf } from '../../packs/preview.ts';
import { isFields } from '../../packs/shape.ts';
import { rulesetNamed } from '../../rulesets/index.ts';

// Apart from its command, so that the rules load only when they are needed.

/** Returns the title of the game that it is for. */
export function checkPack(file: PackFile, usualGame: string): string {
  return withPackFile(file, (changes) => {
    const ruleset = rulesetNamed(isFields(changes) && typeof changes.rules === 'string' ? changes.rules : usualGame);
    const { format } = houseRulesOf(ruleset);
    amend(format, { inForce: format.standard() }, changes);
    return ruleset.title;
  });
}

export function schemaFor(game: string): object {
  return packJsonSchema(houseRulesOf(rulesetNamed(game)).format);
}
