import type { ReactNode } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import {
  type Conflict,
  conflictTitle,
  describeProtection,
  foresee,
  type Pack,
  type Prospect,
  readUnits,
  type UpcomingBattle,
  type View,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import { JobResult } from '../../jobs/job.tsx';
import { Disclosure, Stack } from '../../kit/index.ts';
import { useView } from '../../shell/index.ts';
import { Casualties, Outcomes } from './charts.tsx';
import { GuessFields, useGuesses } from './guesses.tsx';
import { useOddsJob } from './job.ts';

interface BattleOddsProps {
  world: World;
  conflict: Conflict;
  /** Draws the adviser. */
  children?: (upcoming: UpcomingBattle, prospect: Prospect) => ReactNode;
}

/** The odds of a battle yet to be fought, from the viewer's known world and their own guesses. */
export default function BattleOdds({ world, conflict, children }: BattleOddsProps): ReactNode {
  const { seat } = useView<View>();
  const typed = useGuesses(world, conflict);
  const protection = conflict.kind === 'war' && describeProtection(world, conflict.target);
  const seen = attempt(() => {
    const read = typed.map(({ role, line, stance }) => [role, { units: readUnits(world.pack, line), stance }]);
    const upcoming: UpcomingBattle = { world, conflict, seat, guesses: Object.fromEntries(read) };
    return { upcoming, prospect: foresee(upcoming) };
  });
  return (
    <Stack gap={3} className="well" role="group" aria-label={`Odds of ${conflictTitle(conflict)}`}>
      <p className="eyebrow">The odds{typed.length > 0 && ', if you guess right'}</p>
      {seen instanceof Refusal ? (
        <p className="muted">There are no odds yet. {seen.message}</p>
      ) : (
        <Figures pack={world.pack} prospect={seen.prospect} />
      )}
      {protection && <p className="small">{protection}</p>}
      {typed.map((guess) => (
        <GuessFields key={guess.role} world={world} guess={guess} />
      ))}
      {!(seen instanceof Refusal) && children?.(seen.upcoming, seen.prospect)}
    </Stack>
  );
}

function Figures({ pack, prospect }: { pack: Pack; prospect: Prospect }): ReactNode {
  const hasAttackers = prospect.attacker.line.length > 0;
  return hasAttackers ? (
    <Charts pack={pack} prospect={prospect} />
  ) : (
    <p>No unit would come to attack, so it would lapse.</p>
  );
}

function Charts({ pack, prospect }: { pack: Pack; prospect: Prospect }): ReactNode {
  return (
    <JobResult job={useOddsJob('oddsOf', prospect)}>
      {(odds) => (
        <>
          <Outcomes pack={pack} odds={odds} />
          <Disclosure summary="Each unit’s chance of dying">
            <Casualties pack={pack} odds={odds} />
          </Disclosure>
        </>
      )}
    </JobResult>
  );
}
