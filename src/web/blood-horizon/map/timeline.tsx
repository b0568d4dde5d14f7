import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDebounce } from 'use-debounce';
import { MAP_TOPIC, type Picture } from '../../../rulesets/blood-horizon/client.ts';
import { IconButton } from '../../kit/index.ts';
import { useTopic, useTopicIndex } from '../../shell/index.ts';

/** So that dragging across a long campaign does not fetch every map on the way. */
const SETTLE_MS = 100;

export interface PastMaps {
  /** How many maps have been published. One step past the last of them is the present. */
  count: number;
  step: number;
  /** Null for the present. While a map is on its way, it is the one shown before. */
  picture: Picture | null;
  failed: boolean;
  show(step: number): void;
}

/** Fetches only the map that is asked for, since a long campaign's maps come to many megabytes. */
export function usePastMaps(): PastMaps {
  const index = useTopicIndex(MAP_TOPIC).data ?? [];
  const maps = index.flatMap(({ report, count }) => Array.from({ length: count }, (_, place) => ({ report, place })));
  const [chosen, choose] = useState<number | null>(null);
  const [settled] = useDebounce(chosen, SETTLE_MS, { leading: true });
  const wanted = maps[settled ?? -1];
  const query = useTopic(MAP_TOPIC, wanted ? { before: wanted.report + 1, limit: 1 } : null);
  const fetched = wanted && !query.isPlaceholderData ? (query.data?.[wanted.place]?.notice.data as Picture) : undefined;
  const [shown, setShown] = useState<Picture | null>(null);
  const isPast = maps[chosen ?? -1] !== undefined;
  const picture = isPast ? (fetched ?? shown) : null;
  if (picture !== shown) setShown(picture);
  return {
    count: maps.length,
    step: isPast ? Number(chosen) : maps.length,
    picture,
    failed: isPast && query.isError,
    show: (step) => choose(step < maps.length ? Math.max(0, step) : null),
  };
}

export function Timeline({ past: { count, step, picture, failed, show } }: { past: PastMaps }): ReactNode {
  const title = picture?.title ?? 'Now';
  return (
    <div className="bh-map-timeline no-print">
      <IconButton icon={ChevronLeft} label="Earlier" size="small" onClick={() => show(step - 1)} />
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext={title}
        min={0}
        max={count}
        value={step}
        onChange={({ target }) => show(target.valueAsNumber)}
      />
      <IconButton icon={ChevronRight} label="Later" size="small" onClick={() => show(step + 1)} />
      <output>{failed ? 'That map did not load' : title}</output>
    </div>
  );
}
