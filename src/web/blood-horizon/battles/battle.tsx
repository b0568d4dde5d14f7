import { Flag, Skull } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import { signed } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import {
  type BattleEvent,
  type BattleRecord,
  DIE,
  describeEvent,
  outcome,
  type RecordedUnit,
  ROLES,
  type Role,
  unitTitle,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Button, Callout, Die, Disclosure, Figure, Grid, Meter, Row, Stack } from '../../kit/index.ts';
import { SideFaces } from '../factions/side-faces.tsx';
import { UnitFigures } from '../parts/amounts.tsx';
import { roundsOf } from './rounds.ts';

/** The battle as it is told, with its dice folded beneath. They start open where `showsDice`, or there is no telling. */
export function Battle({ notice, showsDice }: { notice: Notice; showsDice?: boolean }): ReactNode {
  const record = notice.data as BattleRecord;
  return (
    <Stack gap={2}>
      {record.telling && <p className="bh-telling">{record.telling}</p>}
      <Disclosure summary="The dice" open={showsDice || !record.telling}>
        <Fight record={record} />
      </Disclosure>
    </Stack>
  );
}

/** Both lines, and every round with its dice. Choosing a round shows the lines as it left them. */
function Fight({ record }: { record: BattleRecord }): ReactNode {
  const rounds = roundsOf(record);
  const [chosen, choose] = useState<string | null>(null);
  const shown = rounds.find(({ title }) => title === chosen) ?? rounds.at(-1) ?? rounds[0];
  const told = outcome(record);
  // Where the referee overrules the dice, the ruling follows their result, and is the headline.
  const headline = record.verdict && record.verdict.result !== record.result ? 1 : 0;
  return (
    <Stack gap={3}>
      <p>{record.story.join(' ')}</p>
      {record.orderRolls.length > 0 && (
        <p className="small muted">It rolled {record.orderRolls.join(', ')} for its place among this turn’s battles.</p>
      )}
      <Grid fit min="15rem" gap={3}>
        {ROLES.map((role) => (
          <Army key={role} record={record} role={role} hp={shown.hp[role]} />
        ))}
      </Grid>
      <ol className="bh-rounds">
        {rounds.map((round) => (
          <li key={round.title}>
            <Button
              size="small"
              aria-pressed={round === shown}
              title="Show the lines at this point"
              onClick={() => choose(round.title)}
            >
              {round.title}
            </Button>
            <Stack gap={2}>
              {round === rounds[0] && <p className="muted">{stances(record)}</p>}
              {[...round.events.entries()].map(([place, event]) => (
                <div key={place} className="bh-event" data-role={'by' in event ? event.by : undefined}>
                  <Dice record={record} event={event} />
                  <p>{describeEvent(record, event)}</p>
                </div>
              ))}
            </Stack>
          </li>
        ))}
      </ol>
      <Callout tone="accent" icon={Flag} title={told[headline] ?? ''}>
        {headline > 0 && 'By the dice: '}
        {told.toSpliced(headline, 1).join(' ')}
      </Callout>
    </Stack>
  );
}

function Army({ record, role, hp }: { record: BattleRecord; role: Role; hp: number[] }): ReactNode {
  const { names, seats, stance, line } = record[role];
  const won = (record.verdict ?? record).result === role;
  return (
    <div className="bh-army" data-role={role}>
      <p className="eyebrow">{role}s</p>
      <SideFaces seats={seats}>
        <Row>
          <p className="display">{joinWords(names)}</p>
          {line.length > 0 && <Badge>{stance}</Badge>}
          {won && (
            <Badge tone="good" icon={Flag}>
              Won
            </Badge>
          )}
        </Row>
      </SideFaces>
      {line.length === 0 && <p className="muted">No unit stands in the way.</p>}
      <ol>
        {[...line.entries()].map(([place, unit]) => (
          <Fighter key={place} unit={unit} left={hp[place] ?? 0} role={role} />
        ))}
      </ol>
    </div>
  );
}

function Fighter({ unit, left, role }: { unit: RecordedUnit; left: number; role: Role }): ReactNode {
  const hp = (
    <>
      {left} / <Figure label="HP" total={unit.hp} />
    </>
  );
  return (
    <li data-dead={left === 0 || undefined}>
      <Row justify="between" gap={1}>
        <span>
          {left === 0 && <Skull role="img" aria-label="Killed:" />} {unitTitle(unit)}
        </span>
        <UnitFigures strength={<Figure label="Strength" total={unit.strength} />} hp={hp} />
      </Row>
      <Meter
        hideLabel
        label={`HP of ${unitTitle(unit)}`}
        value={left}
        max={unit.hp.value}
        tone={role === 'attacker' ? 'accent' : 'info'}
      />
    </li>
  );
}

/** The sentence beside them gives the same numbers. */
function Dice({ record, event }: { record: BattleRecord; event: BattleEvent }): ReactNode {
  return (
    <span className="bh-dice" aria-hidden>
      {[...diceOf(record, event).entries()].map(([place, { role, value, tells }]) => (
        <span key={place} data-role={role} data-tells={tells || undefined}>
          <Die sides={DIE} value={value} />
        </span>
      ))}
    </span>
  );
}

function diceOf({ hitRoll }: BattleRecord, event: BattleEvent): { role: Role; value: number; tells: boolean }[] {
  switch (event.type) {
    case 'shot':
      return [{ role: event.by, value: event.die, tells: event.killed !== null }];
    case 'precedence':
      return ROLES.map((role) => ({ role, value: event.dice[role], tells: event.first === role }));
    case 'strike':
      return event.dice.map((value) => ({ role: event.by, value, tells: value >= hitRoll }));
    case 'pillage':
    case 'withdrawal':
      return [];
  }
}

function stances(record: BattleRecord): string {
  const { attacker, defender } = record;
  if (defender.line.length === 0) return 'The attackers are unopposed.';
  const notes = ROLES.flatMap((role) => [
    ...(record[role].redeployed ? [`The ${role}s redeploy.`] : []),
    ...(record[role].edge === 0 ? [] : [`The ${role}s have ${signed(record[role].edge)} to precedence.`]),
  ]);
  return [`${attacker.stance} against ${defender.stance}.`, ...notes].join(' ');
}
