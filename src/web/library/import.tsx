import { type ReactNode, useMemo } from 'react';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { readTextFile } from '../../language/files.ts';
import { isLibraryPack, MAX_LIBRARY_PACK_BYTES, readLibraryPack } from '../../tabletop/library/pack.ts';
import { isNamesake, type LibraryEntry, type Named } from '../../tabletop/library/prepared.ts';
import { Badge, Callout, Dialog, FileField, Row, SubmitRow, TextArea } from '../kit/index.ts';
import { Refused, useAction, useCommand, useKeptUnsaved } from '../shell/index.ts';
import type { LibraryGame } from './game.ts';

interface Reading<Design> {
  entries: LibraryEntry<Design>[];
  warnings: string[];
}

function read<Design extends Named>(text: string, game: LibraryGame<Design>): Reading<Design> {
  if (!game.otherFiles || isLibraryPack(text)) return { entries: readLibraryPack(text, game), warnings: [] };
  const { designs, warnings } = game.otherFiles.read(text);
  return { entries: designs.map((design) => ({ design, tags: [] })), warnings };
}

interface ImportProps<Design extends Named> {
  game: LibraryGame<Design>;
  onClose(): void;
}

/** A chosen file is put in the text box, so that its faults can be mended on the spot. */
export function ImportToLibrary<Design extends Named>({ game, onClose }: ImportProps<Design>): ReactNode {
  const text = useKeptUnsaved('library import', '');
  const orders = useCommand<object>({ inline: true });
  const file = useAction(async (chosen: File) => text.set(await readTextFile(chosen, MAX_LIBRARY_PACK_BYTES)), {
    inline: true,
  });
  const reading = useMemo(() => (text.value.trim() ? attempt(() => read(text.value, game)) : null), [text.value, game]);
  const { entries = [], warnings = [] } = reading instanceof Refusal ? {} : (reading ?? {});

  function onDone(): void {
    text.forget();
    onClose();
  }

  const submit = (): unknown => entries.length > 0 && orders.send({ type: 'save to library', entries }, { onDone });
  return (
    <Dialog title="Import to the library" wide onClose={onClose} onSubmit={submit}>
      <FileField
        label="A file"
        hint={game.otherFiles?.hint ?? 'A library pack that another referee has shared.'}
        error={file.error}
        onChange={(chosen) => chosen && file.run(chosen)}
      />
      <TextArea label="Or paste it" mono wrap="off" value={text.value} onChange={text.set} />
      {reading instanceof Refusal && (
        <Callout tone="bad" title="Nothing can be imported yet">
          {reading.message}
        </Callout>
      )}
      {entries.map(({ design }) => (
        <Row key={design.name}>
          <strong>{design.name}</strong>
          {game.own.some((own) => isNamesake(own.design.name, design.name)) && (
            <Badge tone="warn">Replaces yours</Badge>
          )}
          <span className="small muted">{game.summaryOf(design)}</span>
        </Row>
      ))}
      {warnings.length > 0 && <Callout tone="info">{warnings.join('\n')}</Callout>}
      <Refused by={orders} />
      <SubmitRow action="Import" justify="end" busy={orders.busy} disabled={entries.length === 0} onCancel={onClose} />
    </Dialog>
  );
}
