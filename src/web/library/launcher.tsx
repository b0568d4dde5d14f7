import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Encounter, nameOfForce } from '../../tabletop/library/prepared.ts';
import { Button, Card, Grid, Row, Section } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import { listForces, roundsOf } from './waves.ts';

interface EncounterCardProps {
  encounter: Encounter;
  level?: 2 | 3;
  onLaunched?(): void;
  /** More buttons. */
  children?: ReactNode;
}

export function EncounterCard({ encounter, level = 2, onLaunched, children }: EncounterCardProps): ReactNode {
  const { name, columns, rows, scenery, forces, notes } = encounter;
  const { send, busy } = useCommand<object>();
  const map = [`${columns} by ${rows}`, scenery.picture && 'a picture', scenery.fog.length > 0 && 'fog'];
  return (
    <Card title={name} level={level} lead={<span className="small">{map.filter(Boolean).join(', ')}</span>}>
      {roundsOf(forces).map(([round, wave]) => (
        <p key={round} className="small">
          <strong>{round === 1 ? 'From the start' : `Round ${round}`}:</strong> {listForces(wave.map(nameOfForce))}
        </p>
      ))}
      {notes && (
        <p className="small muted" style={{ whiteSpace: 'pre-line' }}>
          {notes}
        </p>
      )}
      <Row gap={1}>
        <Button
          variant="primary"
          size="small"
          icon={Play}
          busy={busy}
          aria-label={`Launch ${name}`}
          onClick={() => send({ type: 'launch', name }, { onDone: onLaunched })}
        >
          Launch
        </Button>
        {children}
      </Row>
    </Card>
  );
}

/** For a fight's screen, while the table is empty. */
export function Launcher({ encounters = [] }: { encounters: readonly Encounter[] | undefined }): ReactNode {
  if (encounters.length === 0) return null;
  return (
    <Section title="Prepared encounters" lead="Only you see these.">
      <Grid>
        {encounters.map((encounter) => (
          <EncounterCard key={encounter.name} encounter={encounter} level={3} />
        ))}
      </Grid>
    </Section>
  );
}
