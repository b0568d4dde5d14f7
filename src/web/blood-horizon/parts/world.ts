import type { CSSProperties } from 'react';
import { isPlaying, type View, type Warlord, type World } from '../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../kit/index.ts';
import { useView } from '../../shell/index.ts';

export { holdingOptions, provinceOptions, warlordOptions } from '../../../rulesets/blood-horizon/client.ts';

const SERIES_COLOURS = 8;

export function useWorld(): World {
  return useView<View>().world;
}

export function ownWarlord({ world, seat }: View): Warlord | undefined {
  return world.warlords.find((warlord) => warlord.seat === seat);
}

/** A style that gives an element, and all inside it, a `--colour`. */
export type Coloured = CSSProperties & { '--colour': string };

/** Sets `--colour` to one of the theme's series, counted from 0. */
function coloured(index: number): Coloured {
  return { '--colour': `var(--series-${(index % SERIES_COLOURS) + 1})` };
}

/** The colour of an entry in one of the game's tables, whose entries take these series in turn. */
export function colourOf(name: string, table: object, series: number[]): Coloured {
  return coloured(series[Object.keys(table).indexOf(name) % series.length] ?? 0);
}

export function namedOptions<Name extends string>(names: readonly Name[]): Option<Name>[] {
  return names.map((name) => ({ value: name, label: name }));
}

export function takesOrders({ phase }: World, warlord: Warlord): boolean {
  return isPlaying(warlord) && (phase === 'orders' || phase === 'plans');
}
