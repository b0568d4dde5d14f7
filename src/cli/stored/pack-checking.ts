import { amend } from '../../packs/amend.ts';
import { withPackFile } from '../../packs/file.ts';
import { packJsonSchema } from '../../packs/json-schema.ts';
import type { PackFile } from '../../packs/limits.ts';
import { houseRulesOf, nearMisses } from '../../packs/preview.ts';
import { isFields } from '../../packs/shape.ts';
import { rulesetNamed } from '../../rulesets/index.ts';

// Apart from its command, so that the rules load only when they are needed.

export function checkPack(file: PackFile, usualGame: string): { game: string; warnings: string[] } {
  return withPackFile(file, (changes) => {
    const ruleset = rulesetNamed(isFields(changes) && typeof changes.rules === 'string' ? changes.rules : usualGame);
    const { format } = houseRulesOf(ruleset);
    const inForce = format.standard();
    return { game: ruleset.title, warnings: nearMisses(format, inForce, amend(format, { inForce }, changes)) };
  });
}

export function schemaFor(game: string): object {
  return packJsonSchema(houseRulesOf(rulesetNamed(game)).format);
}
