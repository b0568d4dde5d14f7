import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Result, resultsIn } from '../../tabletop/results.ts';
import { Die, IconButton } from '../kit/index.ts';
import { useCampaign, useFeed } from '../shell/index.ts';
import './results.css';

/** As many notices as a map's log shows, so that both are answered by one request. */
const NOTICES = 6;
const MAX_SHOWN = 2;
const MAX_DICE_SHOWN = 8;
const SHOW_MS = 9000;

export interface ToldResult extends Result {
  key: string;
  /** The number of its notice in the viewer's feed. */
  number: number;
  at: string;
}

/** The results in the viewer's latest notices, oldest first. */
export function useResults(notices: number): ToldResult[] {
  const items = useFeed(notices).data?.items.filter(({ undone }) => !undone) ?? [];
  return items.flatMap(({ notice, number, at }) =>
    resultsIn(notice).map((result, place) => ({ ...result, number, at, key: `${number}.${place}` })),
  );
}

export function ResultCard({ result: { title, dice, outcome } }: { result: Result }): ReactNode {
  return (
    <div className="result">
      <div className="result-dice">
        {[...dice.slice(0, MAX_DICE_SHOWN).entries()].map(([place, die]) => (
          <Die key={place} {...die} />
        ))}
      </div>
      <p>
        {title} <strong>{outcome}</strong>
      </p>
    </div>
  );
}

/** What the last action rolled, whoever took it. It floats in the window, so it is in sight wherever the page is scrolled. */
export function LatestResults(): ReactNode {
  const [seen, setSeen] = useState(useCampaign().cursor);
  const fresh = useResults(NOTICES).filter(({ number }) => number > seen);
  const latest = fresh.filter(({ at }) => at === fresh.at(-1)?.at);
  const through = latest.at(-1)?.number;

  useEffect(() => {
    const timer = through === undefined ? undefined : setTimeout(() => setSeen(through), SHOW_MS);
    return () => clearTimeout(timer);
  }, [through]);

  return (
    <div className="results no-print" aria-live="polite">
      {through !== undefined && (
        <section aria-label="Latest result">
          {latest.slice(-MAX_SHOWN).map((result) => (
            <ResultCard key={result.key} result={result} />
          ))}
          {latest.length > MAX_SHOWN && (
            <p className="small muted">And {latest.length - MAX_SHOWN} more, in the log.</p>
          )}
          <IconButton icon={X} size="small" label="Dismiss the result" onClick={() => setSeen(through)} />
        </section>
      )}
    </div>
  );
}
