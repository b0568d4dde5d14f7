import { z } from 'zod';
import { type World, worldSchema } from './state.ts';

export const VERSION = 2;

/** Version 1 passed these caps off as the game's own. Left so, each would now show as a house rule. */
const ASSUMED_CAPS = ['Rural Stronghold', 'Scavenger Camp', 'Dirt Roads'];

export function upgrade(state: unknown, version: number): World {
  const world = worldSchema.parse(version < 2 ? withNewsAsNotes(state) : state);
  if (version < 2) {
    const caps = [world.pack, world.nextPack].flatMap((pack) =>
      ASSUMED_CAPS.map((type) => pack?.buildings[type]?.perProvince),
    );
    for (const cap of caps) if (cap?.most === 1) cap.assumed = true;
  }
  return world;
}

/** Version 1 kept its news as finished sentences. */
function withNewsAsNotes(state: unknown): unknown {
  const old = z.looseObject({ news: z.array(z.string()) }).parse(state);
  return { ...old, news: old.news.map((text) => ({ kind: 'note', facts: { text } })) };
}
