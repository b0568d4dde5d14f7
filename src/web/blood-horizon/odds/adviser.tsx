import { Coins, ListOrdered } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type AdviceText,
  describeForceAdvice,
  describeLineAdvice,
  type ForceAdvice,
  type LineAdvice,
  type Pack,
  type Prospect,
  type Reserves,
  type Role,
} from '../../../rulesets/blood-horizon/client.ts';
import { JobResult, OnRequest } from '../../jobs/job.tsx';
import { Callout, NumberField, Stack } from '../../kit/index.ts';
import { useOddsJob } from './job.ts';

const USUAL_PERCENT = 80;

interface LineProps {
  prospect: Prospect;
  side: Role;
  /** Draws the means of acting on the advice. */
  children: (advice: LineAdvice) => ReactNode;
}

/** Draws nothing for a side whose units are all of one kind. */
export function LineAdviser(props: LineProps): ReactNode {
  const { prospect, side } = props;
  const kinds = new Set(prospect[side].line.flatMap(({ type, guard }) => (guard ? [] : [type])));
  if (kinds.size < 2) return null;
  return (
    <OnRequest label={`Find the ${side}s’ best line`} icon={ListOrdered} question={prospect}>
      {(cancel) => <LineSearch {...props} onCancel={cancel} />}
    </OnRequest>
  );
}

function LineSearch({ prospect, side, onCancel, children }: LineProps & { onCancel: () => void }): ReactNode {
  return (
    <JobResult job={useOddsJob('bestLine', prospect, side)} onCancel={onCancel}>
      {(advice) => (
        <Advice counsel={describeLineAdvice(advice)} isSure={advice.complete}>
          {children(advice)}
        </Advice>
      )}
    </JobResult>
  );
}

interface ForceProps {
  pack: Pack;
  prospect: Prospect;
  reserves: Reserves;
  children: (advice: ForceAdvice) => ReactNode;
}

export function ForceAdviser(props: ForceProps): ReactNode {
  const [percent, setPercent] = useState(USUAL_PERCENT);
  return (
    <Stack gap={2}>
      <NumberField label="Chance wanted, in percent" min={1} max={100} step={5} value={percent} onChange={setPercent} />
      <OnRequest label="Find the cheapest force" icon={Coins} question={[props.prospect, props.reserves, percent]}>
        {(cancel) => <ForceSearch {...props} wanted={percent / 100} onCancel={cancel} />}
      </OnRequest>
    </Stack>
  );
}

function ForceSearch(props: ForceProps & { wanted: number; onCancel: () => void }): ReactNode {
  const { pack, prospect, reserves, wanted, onCancel, children } = props;
  return (
    <JobResult job={useOddsJob('cheapestForce', prospect, reserves, wanted)} onCancel={onCancel}>
      {(advice) => (
        <Advice counsel={describeForceAdvice(pack, advice)} isSure={advice.complete && advice.reached}>
          {children(advice)}
        </Advice>
      )}
    </JobResult>
  );
}

function Advice({
  counsel,
  isSure,
  children,
}: {
  counsel: AdviceText;
  isSure: boolean;
  children: ReactNode;
}): ReactNode {
  const [advice, outcome, coverage] = counsel;
  return (
    <Callout tone={isSure ? 'good' : 'warn'} title={advice}>
      <Stack gap={2}>
        <p>{outcome}</p>
        <p className="small">{coverage}</p>
        {children}
      </Stack>
    </Callout>
  );
}
