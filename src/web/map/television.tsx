import { Maximize, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Navigate } from 'react-router';
import { IconButton, LinkButton, Row } from '../kit/index.ts';
import { campaignPath } from '../shell/data/campaign.ts';
import { useCampaign } from '../shell/index.ts';
import { ResultCard, type ToldResult, useResults } from './results.tsx';
import { sideColour } from './token.tsx';
import './television.css';

const NOTICES = 20;
const EARLIER = 4;
/** Each new roll has the screen for this long, or less when many are waiting. */
const ROLL_MS = 2200;
const ACTION_MS = 12_000;
const HURRIED_MS = 400;

interface TelevisionProps {
  title: string;
  /** "Round 2, Melee" */
  when?: string;
  /** Whose turn it is, or else what the table is waiting for. */
  turn: string;
  /** Picks the colour, as for a token. */
  side?: number | undefined;
  detail?: string | undefined;
  /** The map. */
  children?: ReactNode;
}

/** The whole window, for a screen that everyone at the table can see. It never shows the referee's own view. */
export function Television({ title, when, turn, side, detail, children }: TelevisionProps): ReactNode {
  const { id, viewer, base } = useCampaign();
  const [latest, ...earlier] = useOneByOne(useResults(NOTICES)).toReversed();
  if (viewer.role === 'referee') return <Navigate replace to={`${campaignPath(id, 'spectator')}/television`} />;
  return (
    <div className="television">
      <div className="television-map">{children}</div>
      <div className="television-side">
        <header>
          <h1>{title}</h1>
          <p>{when}</p>
        </header>
        <section className="television-turn" aria-label="Turn" style={side === undefined ? {} : sideColour(side)}>
          <strong>{turn}</strong>
          <p>{detail}</p>
        </section>
        <section className="television-roll" aria-label="Latest roll" aria-live="polite">
          {latest && <ResultCard key={latest.key} result={latest} />}
        </section>
        <div className="television-earlier">
          {earlier.slice(0, EARLIER).map((result) => (
            <ResultCard key={result.key} result={result} />
          ))}
        </div>
        <Row justify="end" gap={1}>
          {document.fullscreenEnabled && <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />}
          <LinkButton variant="quiet" icon={X} to={base}>
            Leave
          </LinkButton>
        </Row>
      </div>
    </div>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/** A side's turn brings many rolls at once. This lets them out singly, so that each is seen large. */
function useOneByOne(results: ToldResult[]): ToldResult[] {
  const [opening] = useState(useCampaign().cursor);
  const [shown, setShown] = useState<string[]>([]);
  const isOut = ({ number, key }: ToldResult): boolean => number <= opening || shown.includes(key);
  const waiting = results.filter((result) => !isOut(result));
  const next = waiting[0]?.key;
  const pause = pauseBefore(waiting, results.filter(isOut));

  useEffect(() => {
    const timer = next === undefined ? undefined : setTimeout(() => setShown((keys) => [...keys, next]), pause);
    return () => clearTimeout(timer);
  }, [next, pause]);

  return results.filter(isOut);
}

/** An action's first roll shows at once. The rest share out the time, and hurry if the table has already moved on. */
function pauseBefore(waiting: ToldResult[], out: ToldResult[]): number {
  const at = waiting[0]?.at;
  if (at !== out.at(-1)?.at) return 0;
  if (at !== waiting.at(-1)?.at) return HURRIED_MS;
  return Math.min(ROLL_MS, ACTION_MS / [...out, ...waiting].filter((result) => result.at === at).length);
}
