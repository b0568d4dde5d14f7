import { type ReactNode, useMemo, useState } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { readTextFile } from '../../../language/files.ts';
import { counted } from '../../../language/text.ts';
import {
  type ArmyFile,
  type BuildOptions,
  type Design,
  type Fault,
  MAX_ARMY_FILE_BYTES,
  readArmies,
} from '../../../rulesets/mass-combat/client.ts';
import { Badge, Callout, Dialog, FileField, Row, Stack, SubmitRow, TextArea, type Unsaved } from '../../kit/index.ts';
import type { Closable } from '../parts/controls.tsx';
import { Faults } from '../parts/figures.tsx';

const SAMPLE = 'Name, Training, Class, Level, Headcount\nTown Levy, Regular, Soldier, 3, 100';

export interface FileReading {
  text: Unsaved<string>;
  /** Null until there is text that can be read. */
  file: ArmyFile | null;
  /** Why the text cannot be read as a whole. */
  refusal: string | null;
  designs: Design[];
  faults: Fault[];
}

/** Keep `options` stable. */
export function useArmyFile(text: Unsaved<string>, options: BuildOptions): FileReading {
  const { value } = text;
  const read = useMemo(() => (value.trim() ? attempt(() => readArmies(value, options)) : null), [value, options]);
  const [file, refusal] = read instanceof Refusal ? [null, read.message] : [read, null];
  const armies = file?.armies ?? [];
  return {
    text,
    file,
    refusal,
    designs: armies.map(({ design }) => design),
    faults: armies.flatMap(({ faults }) => faults),
  };
}

interface ImportProps extends Closable {
  reading: FileReading;
  action: string;
  busy?: boolean;
  /** Null while the armies cannot be taken as they are. */
  onSubmit: (() => unknown) | null;
  children: ReactNode;
}

/** A chosen file is put in the text box, so that its faults can be mended on the spot. */
export function ImportDialog({
  reading: { text, file, refusal },
  action,
  busy = false,
  onSubmit,
  onClose,
  children,
}: ImportProps): ReactNode {
  const [error, setError] = useState<string | null>(null);

  async function choose(chosen: File | null): Promise<void> {
    if (!chosen) return;
    try {
      text.set(await readTextFile(chosen, MAX_ARMY_FILE_BYTES));
      setError(null);
    } catch (failure) {
      setError(failure instanceof Refusal ? failure.message : `${chosen.name} could not be read.`);
    }
  }

  return (
    <Dialog title="Import armies" wide onClose={onClose} onSubmit={() => onSubmit?.()}>
      <FileField
        label="A CSV, YAML or JSON file"
        accept=".csv,.tsv,.txt,.yaml,.yml,.json"
        error={error}
        onChange={choose}
      />
      <TextArea
        label="Or paste it"
        hint="Or a spreadsheet’s cells with their headings, a stat block of Ultimate Campaign, or a sheet that Muster printed."
        mono
        wrap="off"
        placeholder={SAMPLE}
        value={text.value}
        onChange={text.set}
        error={refusal}
      />
      {file && <Findings file={file} />}
      {children}
      <SubmitRow action={action} justify="end" busy={busy} disabled={!onSubmit} onCancel={onClose} />
    </Dialog>
  );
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
