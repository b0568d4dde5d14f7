import { Plus, RotateCcw, Trash2, Undo2, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import {
  damageSquad,
  freshSquad,
  HITS_HINT,
  lessArmour,
  membersOf,
  type Pools,
  type Reading,
  readHits,
  restoreMembers,
  SQUAD_MEMBERS,
} from '../../../rulesets/annulus/client.ts';
import {
  Button,
  Card,
  Form,
  Grid,
  IconButton,
  NumberField,
  offerUndo,
  Row,
  Section,
  Segments,
  TextField,
  useStored,
} from '../../kit/index.ts';
import { PoolFigures, Ranks } from '../units/ranks.tsx';
import './aids.css';

interface Tracked {
  number: number;
  name: string;
  armour: number;
  /** Its pools after each change, the latest last. */
  history: Pools[];
}

const READINGS = [
  { value: 'stack', label: 'Stack' },
  { value: 'spill', label: 'Spill' },
] as const;
const MEANINGS = {
  stack: 'One soldier loses 5 of each pool before the next is touched.',
  spill: 'Each hit takes Attention and Energy to their next multiples of 5, and the rest from Flesh.',
};

function newSquad(number: number): Tracked {
  return { number, name: `Squad ${number}`, armour: 0, history: [] };
}

function nextNumber(squads: Tracked[]): number {
  return Math.max(0, ...squads.map(({ number }) => number)) + 1;
}

const FIRST = [newSquad(1)];

export function Tracker(): ReactNode {
  const [reading, setReading] = useStored<Reading>('squad reading', 'stack');
  const [squads, setSquads] = useStored('tracked squads', FIRST);

  function remove(squad: Tracked, index: number): void {
    setSquads(squads.toSpliced(index, 1));
    // A squad that was added meanwhile may have taken its number.
    offerUndo(`${squad.name} was removed.`, () =>
      setSquads((now) => now.toSpliced(index, 0, { ...squad, number: nextNumber(now) })),
    );
  }

  const add = (
    <Button size="small" icon={Plus} onClick={() => setSquads([...squads, newSquad(nextNumber(squads))])}>
      Add a squad
    </Button>
  );
  return (
    <Section title="Damage tracker" actions={add}>
      <Segments
        label="Reading of Stacked Health"
        hint={MEANINGS[reading]}
        options={READINGS}
        value={reading}
        onChange={setReading}
      />
      <Grid min="20rem">
        {squads.map((squad, index) => (
          <TrackedSquad
            key={squad.number}
            squad={squad}
            reading={reading}
            change={(part) => setSquads(squads.with(index, { ...squad, ...part }))}
            remove={() => remove(squad, index)}
          />
        ))}
      </Grid>
    </Section>
  );
}

interface TrackedSquadProps {
  squad: Tracked;
  reading: Reading;
  change: (part: Partial<Tracked>) => void;
  remove: () => void;
}

function TrackedSquad({ squad: { name, armour, history }, reading, change, remove }: TrackedSquadProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const pools = history.at(-1) ?? freshSquad();
  const after = attempt(() =>
    damageSquad(
      pools,
      readHits(text).map((hit) => lessArmour(hit, armour)),
      reading,
    ),
  );
  const record = (next: Pools): void => change({ history: [...history, next] });

  function strike(): void {
    setError(after instanceof Refusal ? after.message : null);
    if (after instanceof Refusal) return;
    record(after);
    setText('');
  }

  return (
    <Card aria-label={name}>
      <div className="aid-line">
        <TextField label="Name" hideLabel value={name} onChange={(next) => change({ name: next })} maxLength={60} />
        <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      </div>
      <div role="status">
        <Ranks pools={pools} threat={after instanceof Refusal ? undefined : { least: after, most: after }} />
        <PoolFigures pools={pools} />
      </div>
      <Form onSubmit={strike}>
        <div className="aid-line">
          <TextField
            label="Hits"
            hideLabel
            placeholder="Hits"
            hint={HITS_HINT}
            value={text}
            onChange={setText}
            error={error}
            mono
          />
          <Button type="submit" variant="primary">
            Deal
          </Button>
        </div>
      </Form>
      <Row align="end" justify="between">
        <NumberField label="Armour" min={0} value={armour} onChange={(next) => change({ armour: next })} />
        <Row gap={1}>
          <IconButton
            icon={UserPlus}
            label="Restore a member"
            disabled={membersOf(pools) === SQUAD_MEMBERS}
            onClick={() => record(restoreMembers(pools, 1))}
          />
          <IconButton
            icon={Undo2}
            label="Undo"
            disabled={history.length === 0}
            onClick={() => change({ history: history.slice(0, -1) })}
          />
          <IconButton icon={RotateCcw} label="Start afresh" onClick={() => record(freshSquad())} />
        </Row>
      </Row>
    </Card>
  );
}
