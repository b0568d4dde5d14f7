import { Download, FlaskConical, Play, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { refuse } from '../../../engine/refusal.ts';
import { readTextFile } from '../../../language/files.ts';
import { counted } from '../../../language/text.ts';
import { MAX_PACK_BYTES } from '../../../packs/limits.ts';
import {
  designSchema,
  drawFindings,
  type Findings,
  MAX_EXPERIMENT,
  PRESETS,
  scriptOf,
  type Variant,
  writeHtml,
} from '../../../rulesets/blood-horizon/client.ts';
import {
  Button,
  Callout,
  Card,
  download,
  FieldError,
  FileField,
  Form,
  Grid,
  keysOf,
  Loaded,
  Meter,
  NumberField,
  type Option,
  Page,
  Row,
  Section,
  Select,
  SubmitRow,
  TextField,
} from '../../kit/index.ts';
import {
  isUnderWay,
  type LabRequest,
  type LabRun,
  useCancelLab,
  useLabRun,
  useStartLab,
} from '../../shell/data/lab.ts';
import { useKept } from '../../shell/index.ts';
import { drawn } from '../parts/drawn.tsx';

export default function LabScreen(): ReactNode {
  const query = useLabRun();
  return (
    <Page
      title="Balance lab"
      lead="Computer warlords play whole campaigns under your rules, to show what wins. Your own game is not touched."
    >
      <Loaded query={query}>
        {({ run }) => (
          <>
            {run && isUnderWay(run) ? <Progress run={run} /> : <LabForm />}
            {run?.state === 'cancelled' && <Callout title={`Cancelled after ${counted(run.done, 'game')}`} />}
            {run?.state === 'failed' && (
              <Callout tone="bad" title="The run did not finish">
                {run.reason}
              </Callout>
            )}
            {run?.result && <LabFindings {...(run.result as LabResult)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Progress({ run: { state, ahead, done, steps } }: { run: LabRun }): ReactNode {
  const cancel = useCancelLab();
  return (
    <Card
      title={state === 'waiting' ? `Waiting behind ${counted(ahead, 'other run')}` : 'Playing'}
      icon={FlaskConical}
      lead="You can leave this page and come back."
    >
      <Meter label="Games played" value={done} max={steps} />
      <Row>
        <Button icon={X} busy={cancel.busy} onClick={() => cancel.run()}>
          Cancel
        </Button>
      </Row>
    </Card>
  );
}

interface LabResult {
  findings: Findings;
  variants: Variant[];
}

function LabFindings({ findings, variants }: LabResult): ReactNode {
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
        <SubmitRow action="Save as a script" icon={Download} variant="secondary" />
      </Form>
    </Card>
  );
}

const [NOTHING, FILE] = ['', 'a file'];

const RULES: Option[] = [
  { value: 'campaign', label: 'This campaign’s rules' },
  ...Object.keys(PRESETS).map((value) => ({ value, label: `The ${value} preset` })),
];
const RIVALS: Option[] = [
  { value: NOTHING, label: 'Nothing' },
  ...RULES,
  { value: FILE, label: 'A file of house rules' },
];

const { warlords, turns, seed } = designSchema.parse({});
const USUAL = { rules: 'campaign', rival: NOTHING, games: 500, warlords, turns, seed };

function LabForm(): ReactNode {
  const [form, setForm] = useKept('lab', USUAL);
  const [file, setFile] = useState<File | null>(null);
  const start = useStartLab();
  const bind = keysOf<typeof form>({ value: form, onChange: setForm });

  async function request(): Promise<LabRequest> {
    const { rules, rival, ...design } = form;
    if (rival !== FILE) return { ...design, rules: rival === NOTHING ? [rules] : [rules, rival] };
    if (!file) refuse('Choose the file of house rules.');
    return { ...design, rules: [rules, { name: file.name, text: await readTextFile(file, MAX_PACK_BYTES) }] };
  }

  return (
    <Card title="What to play">
      <Form onSubmit={() => start.run(request)}>
        <Grid min="14rem">
          <Select label="Rules" options={RULES} {...bind('rules')} />
          <Select label="Compare with" options={RIVALS} {...bind('rival')} />
          {form.rival === FILE && (
            <FileField
              label="House rules"
              hint="They are tried on top of this campaign’s."
              accept=".yaml,.yml,.json"
              onChange={setFile}
            />
          )}
        </Grid>
        <Grid min="9rem">
          <NumberField label="Games" min={1} max={MAX_EXPERIMENT.games} step={100} {...bind('games')} />
          <NumberField label="Warlords" min={2} max={MAX_EXPERIMENT.warlords} {...bind('warlords')} />
          <NumberField label="Turns" min={1} max={MAX_EXPERIMENT.turns} {...bind('turns')} />
          <TextField label="Seed" {...bind('seed')} />
        </Grid>
        <Row>
          <Button type="submit" variant="primary" icon={Play} busy={start.busy}>
            Run the lab
          </Button>
          <FieldError error={start.error} />
        </Row>
      </Form>
    </Card>
  );
}
