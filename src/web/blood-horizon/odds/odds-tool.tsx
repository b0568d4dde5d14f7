import { Lightbulb, RotateCcw, Scale, Skull } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { readTextFile } from '../../../language/files.ts';
import { MAX_PACK_BYTES } from '../../../packs/limits.ts';
import {
  MAX_IN_LINE,
  type Matchup,
  type Pack,
  type Prospect,
  prospectOf,
  ROLES,
  type Role,
  reservesOf,
  standardPack,
  writeRuns,
} from '../../../rulesets/blood-horizon/client.ts';
import { JobResult } from '../../jobs/job.tsx';
import {
  Button,
  Callout,
  Card,
  FileField,
  Grid,
  NumberField,
  Page,
  Row,
  Stack,
  TextField,
  useStored,
} from '../../kit/index.ts';
import { ForceAdviser, LineAdviser } from './adviser.tsx';
import { Casualties, Outcomes } from './charts.tsx';
import { useOddsJob } from './job.ts';
import { MatchupForm } from './matchup-form.tsx';

const STANDARD = standardPack();
const EXAMPLE: Matchup = {
  attacker: '2 Fanatics, 2 Conscripts',
  defender: '2 Warriors',
  garrison: '1 Militia',
  fortification: 1,
};

/** The calculator with no campaign. What was typed is kept in this browser. */
export default function OddsTool(): ReactNode {
  const [matchup, setMatchup, forget] = useStored('battle odds', EXAMPLE);
  const [pack, setPack] = useState(STANDARD);
  const prospect = useMemo(() => attempt(() => prospectOf(pack, matchup)), [pack, matchup]);
  const change = (changes: Matchup): void => setMatchup((current) => ({ ...current, ...changes }));
  return (
    <Page
      title="Battle odds"
      lead="Worked out from the rules that fight Blood Horizon’s real battles."
      actions={
        <Button icon={RotateCcw} onClick={forget}>
          Start again
        </Button>
      }
    >
      <MatchupForm pack={pack} matchup={matchup} change={change} />
      {prospect instanceof Refusal ? (
        <Callout tone="warn" title="There are no odds yet">
          {prospect.message}
        </Callout>
      ) : (
        <>
          {prospect.attacker.line.length > 0 && <Results pack={pack} prospect={prospect} />}
          <Adviser {...{ pack, matchup, prospect, change }} />
        </>
      )}
      <PackField onChange={setPack} />
    </Page>
  );
}

function Results({ pack, prospect }: { pack: Pack; prospect: Prospect }): ReactNode {
  return (
    <JobResult job={useOddsJob('oddsOf', prospect)}>
      {(odds) => (
        <>
          <Card title="The odds" icon={Scale}>
            <Outcomes pack={pack} odds={odds} />
          </Card>
          <Card title="Chance of dying" icon={Skull} lead="Each unit is shown with its Strength and HP.">
            <Casualties pack={pack} odds={odds} />
          </Card>
        </>
      )}
    </JobResult>
  );
}

interface AdviserProps {
  pack: Pack;
  matchup: Matchup;
  prospect: Prospect;
  change: (changes: Matchup) => void;
}

function Adviser({ pack, matchup, prospect, change }: AdviserProps): ReactNode {
  const [limit, setLimit] = useState(pack.settings.armyLimit);
  const [units, setUnits] = useState('');
  const reserves = attempt(() => reservesOf(pack, matchup, { limit, units }));
  const adopt = (role: Role, line: string[]): ReactNode => (
    <Row>
      <Button onClick={() => change({ [role]: writeRuns(line) })}>Use this line</Button>
    </Row>
  );
  return (
    <Card
      title="Adviser"
      icon={Lightbulb}
      lead="The cheapest force adds to the attackers above. Empty their line to start from nothing."
    >
      <Grid min="max(17rem, 40%)">
        <Stack gap={2}>
          <NumberField label="Army limit" min={1} max={MAX_IN_LINE} value={limit} onChange={setLimit} />
          <TextField
            label="Kinds that you can train"
            placeholder="All of them"
            value={units}
            onChange={setUnits}
            error={reserves instanceof Refusal ? reserves.message : null}
          />
          {!(reserves instanceof Refusal) && (
            <ForceAdviser {...{ pack, prospect, reserves }}>{({ line }) => adopt('attacker', line)}</ForceAdviser>
          )}
        </Stack>
        <Stack gap={2}>
          {prospect.attacker.line.length > 0 &&
            ROLES.map((side) => (
              <LineAdviser key={side} prospect={prospect} side={side}>
                {({ line }) => adopt(side, line)}
              </LineAdviser>
            ))}
        </Stack>
      </Grid>
    </Card>
  );
}

function PackField({ onChange }: { onChange: (pack: Pack) => void }): ReactNode {
  const [error, setError] = useState<string | null>(null);
  async function read(file: File): Promise<Pack | Refusal> {
    const text = await readTextFile(file, MAX_PACK_BYTES).catch((error: Error) => new Refusal(error.message));
    if (text instanceof Refusal) return text;
    const reader = await import('./read-pack.ts').catch(() => null);
    if (!reader) return new Refusal('Reading a pack needs a connection. Reload once you have one.');
    return attempt(() => reader.packVariant({ name: file.name, text }).pack);
  }
  async function choose(file: File | null): Promise<void> {
    const pack = file ? await read(file) : STANDARD;
    setError(pack instanceof Refusal ? pack.message : null);
    onChange(pack instanceof Refusal ? STANDARD : pack);
  }
  return (
    <FileField
      label="House rules"
      hint="A pack’s units and settings then count. The file stays on this device."
      accept=".yaml,.yml,.json"
      error={error}
      onChange={choose}
    />
  );
}
