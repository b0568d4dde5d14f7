import { z } from 'zod';
import { standardPack } from './content/pack.ts';
import { type World, worldSchema } from './state.ts';

export const VERSION = 2;

/** Version 1 passed these caps off as the game's own. Left so, each would now show as a house rule. */
const ASSUMED_CAPS = ['Rural Stronghold', 'Scavenger Camp', 'Dirt Roads'];

export function upgrade(state: unknown, version: number): World {
  const world = worldSchema.parse(version < 2 ? withEverySetting(withNewsAsNotes(state)) : state);
  if (version < 2) {
    const caps = [world.pack, world.nextPack].flatMap((pack) =>
      ASSUMED_CAPS.map((type) => pack?.buildings[type]?.perProvince),
    );
    for (const cap of caps) if (cap?.most === 1) cap.assumed = true;
  }
  return world;
}

/** A setting that is newer than a save takes its standard value, which plays as that save did. So does the gazette. */
function withEverySetting(state: unknown): unknown {
  const oldPack = z.looseObject({ settings: z.looseObject({}) });
  const old = z.looseObject({ pack: oldPack, nextPack: oldPack.nullish() }).parse(state);
  const { settings, gazette } = standardPack();
  const [pack, nextPack] = [old.pack, old.nextPack].map(
    (each) => each && { gazette, ...each, settings: { ...settings, ...each.settings } },
  );
  return { ...old, pack, nextPack };
}

/** Version 1 kept its news as finished sentences. */
function withNewsAsNotes(state: unknown): unknown {
  const old = z.looseObject({ news: z.array(z.string()) }).parse(state);
  return { ...old, news: old.news.map((text) => ({ kind: 'note', facts: { text } })) };
}
