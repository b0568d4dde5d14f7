import { type ReactNode, useMemo, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { BuildOptions } from '../../../rulesets/mass-combat/army/build.ts';
import { type ArmyFile, MAX_ARMY_FILE_BYTES, readArmies } from '../../../rulesets/mass-combat/files/index.ts';
import { Badge, Callout, FileField, Row, Stack, TextArea } from '../../kit/index.ts';
import { Faults } from '../parts/faults.tsx';

const SAMPLE = 'Name, Training, Class, Level, Headcount\nTown Levy, Regular, Soldier, 3, 100';

export interface FileReading {
  /** Null until there is text that can be read. */
  file: ArmyFile | null;
  /** The fields for the file, and what was found in it. */
  fields: ReactNode;
}

/** A chosen file is put in the text box, so that its faults can be mended on the spot. Keep `options` stable. */
export function useArmyFile(options: BuildOptions): FileReading {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);
  const read = useMemo(() => (text.trim() ? attempt(() => readArmies(text, options)) : null), [text, options]);
  const file = read instanceof Refusal ? null : read;

  async function choose(chosen: File | null): Promise<void> {
    if (!chosen) return;
    if (chosen.size > MAX_ARMY_FILE_BYTES) return setError(`${chosen.name} is too large: the limit is 1 MB.`);
    try {
      setText(new TextDecoder('utf-8', { fatal: true }).decode(await chosen.arrayBuffer()));
      setError(null);
    } catch {
      setError(`${chosen.name} is not UTF-8 text. Save it as “CSV UTF-8”, or paste its cells below.`);
    }
  }

  const fields = (
    <>
      <FileField
        label="A CSV, YAML or JSON file"
        accept=".csv,.tsv,.txt,.yaml,.yml,.json"
        error={error}
        onChange={choose}
      />
      <TextArea
        label="Or paste it"
        hint="Cells copied from a spreadsheet work too, with their headings."
        mono
        wrap="off"
        placeholder={SAMPLE}
        value={text}
        onChange={setText}
        error={read instanceof Refusal ? read.message : null}
      />
      {file && <Findings file={file} />}
    </>
  );
  return { file, fields };
}

function Findings({ file: { armies, warnings } }: { file: ArmyFile }): ReactNode {
  const faults = armies.flatMap((army) => army.faults).length;
  const levy = armies.reduce((sum, { sheet }) => sum + (sheet?.levyCost.value ?? 0), 0);
  const found = counted(armies.length, 'army', 'armies');
  return (
    <Stack gap={3}>
      <p role="status">
        <strong>{faults > 0 ? `${found}, with ${counted(faults, 'fault')}.` : `${found}, ${levy} BP to raise.`}</strong>
      </p>
      {warnings.length > 0 && <Callout tone="info">{warnings.join('\n')}</Callout>}
      {[...armies.entries()].map(([place, { line, design, sheet, faults: own }]) => (
        <Stack key={place} gap={1}>
          <Row>
            <Badge>Line {line}</Badge>
            <strong>{design.name}</strong>
            <span className="small muted">{sheet?.type}</span>
          </Row>
          <Faults faults={own} withFields />
        </Stack>
      ))}
    </Stack>
  );
}
