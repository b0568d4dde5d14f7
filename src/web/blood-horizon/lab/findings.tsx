import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import {
  drawFindings,
  type Findings,
  scriptOf,
  type Variant,
  writeHtml,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Card, download, Form, Grid, NumberField, Row, Section, Select } from '../../kit/index.ts';
import { drawn } from '../parts/drawn.tsx';

export interface LabResult {
  findings: Findings;
  variants: Variant[];
}

export function LabFindings({ findings, variants }: LabResult): ReactNode {
  const charts = useMemo(() => drawn(drawFindings(findings)), [findings]);
  const save = (
    <Button icon={Download} onClick={() => download('balance-lab.html', writeHtml(findings), 'text/html')}>
      Save the charts
    </Button>
  );
  return (
    <Section title="Findings" actions={save}>
      {charts}
      <GamePicker findings={findings} variants={variants} />
    </Section>
  );
}

/** A game is decided by its seed, so the page plays it again and the server need keep none. */
function GamePicker({ findings: { design }, variants }: LabResult): ReactNode {
  const [game, setGame] = useState(1);
  const [chosen, choose] = useState('0');
  const variant = variants[Number(chosen)];
  const options = variants.map(({ name }, index) => ({ value: `${index}`, label: name }));
  return (
    <Card
      title="Look into one game"
      lead="A script holds every order of the game. Open it from the front page to read each turn’s reports."
    >
      <Form onSubmit={() => variant && download(`game-${game}.muster`, scriptOf(design, variant, game))}>
        <Grid min="11rem">
          <NumberField label="Game" min={1} max={design.games} value={game} onChange={setGame} />
          {options.length > 1 && <Select label="Played under" options={options} value={chosen} onChange={choose} />}
        </Grid>
        <Row>
          <Button type="submit" icon={Download}>
            Save as a script
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
