import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { refuse } from '../../../engine/refusal.ts';
import { readTextFile } from '../../../language/files.ts';
import { MAX_PACK_BYTES } from '../../../packs/limits.ts';
import { designSchema, MAX_EXPERIMENT, PRESETS } from '../../../rulesets/blood-horizon/client.ts';
import {
  Button,
  Card,
  FieldError,
  FileField,
  Form,
  Grid,
  NumberField,
  type Option,
  Row,
  Select,
  TextField,
} from '../../kit/index.ts';
import { type LabRequest, useStartLab } from '../../shell/data/lab.ts';
import { useKept } from '../../shell/index.ts';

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

export function LabForm(): ReactNode {
  const [form, setForm] = useKept('lab', USUAL);
  const [file, setFile] = useState<File | null>(null);
  const start = useStartLab();
  function bind<Key extends keyof typeof USUAL>(
    key: Key,
  ): { value: (typeof USUAL)[Key]; onChange(value: (typeof USUAL)[Key]): void } {
    return { value: form[key], onChange: (value) => setForm((current) => ({ ...current, [key]: value })) };
  }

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
