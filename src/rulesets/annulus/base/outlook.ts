import type { PackImpact } from '../../../engine/house-rules.ts';
import { counted } from '../../../language/text.ts';
import { soldiersAt, typesAt } from '../lookup.ts';
import type { Base, Campaign } from '../state.ts';
import { flawsIn, objectionsTo } from './block-rules.ts';
import { limitsOf, TYPE_PLACES } from './limits.ts';

/** Each base's limits and fees under the present settings. */
export function outlooks(game: Campaign): PackImpact[] {
  const { settings } = game.pack;
  return game.bases.map((base) => {
    const { troopTypes, officerTypes, maxLevel } = limitsOf(base, settings);
    const figures = {
      'Troop types': troopTypes.value,
      'Officer types': officerTypes.value,
      'Highest level': maxLevel.value,
      'Dosh to restore a member': settings.restoreFee,
      'Dosh to replace an officer': settings.officerFee,
      'Dosh to retrain a level': settings.retrainFee,
      'Dosh to drill a level': settings.drillFee,
    };
    return { name: base.name, figures, troubles: breaches(game, base) };
  });
}

function breaches(game: Campaign, base: Base): string[] {
  const { pack } = game;
  const limits = limitsOf(base, pack.settings);
  const blocks = typesAt(game, base).flatMap(({ kind, block }) =>
    [...flawsIn(pack, kind, block), ...objectionsTo(pack, kind, block)].map((rule) => `${block.name}. ${rule}`),
  );
  const types = (['squad', 'officer'] as const).flatMap((kind) => {
    const [kept, most] = [typesAt(game, base, kind).length, limits[TYPE_PLACES[kind]].value];
    return kept > most ? [`It keeps ${counted(kept, `${kind} type`)}, over its limit of ${most}.`] : [];
  });
  const levels = soldiersAt(game, base)
    .filter(({ level }) => level > limits.maxLevel.value)
    .map(({ name, level }) => `${name} is at level ${level}, over the limit of ${limits.maxLevel.value}.`);
  return [...blocks, ...types, ...levels];
}
