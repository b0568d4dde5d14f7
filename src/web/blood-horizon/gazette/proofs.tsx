import { ArrowDown, ArrowUp, Newspaper, PencilLine, Strikethrough, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Draft } from '../../../campaign/answers.ts';
import { counted } from '../../../language/text.ts';
import { MAX_HEADLINE_LENGTH, MAX_ITEM_LENGTH, type Proof } from '../../../rulesets/blood-horizon/client.ts';
import {
  Badge,
  Button,
  Card,
  Dialog,
  Disclosure,
  FieldError,
  IconButton,
  keysOf,
  Row,
  SubmitRow,
  TextArea,
  TextField,
} from '../../kit/index.ts';
import { useCampaign, useCommand, useKeptUnsaved } from '../../shell/index.ts';
import './gazette.css';

/** The coming gazette, item by item, for the referee to change. */
export function Proofs({ draft }: { draft: Draft }): ReactNode {
  const notice = draft.told.findLast((told) => told.notice.topic === 'gazette proofs')?.notice;
  const proofs = (notice?.data as { proofs: Proof[] } | undefined)?.proofs ?? [];
  if (proofs.length === 0) return null;
  const ranked = proofs.filter(({ battle }) => battle === undefined).length;
  const outdated = proofs.filter(({ isOutdated }) => isOutdated).length;
  const summary = (
    <>
      Rewrite, reorder or strike its {counted(proofs.length, 'item')}{' '}
      {outdated > 0 && <Badge tone="warn">{counted(outdated, 'rewrite')} set aside</Badge>}
    </>
  );
  return (
    <Card title="The gazette" icon={Newspaper}>
      <Disclosure summary={summary}>
        <ol className="rows bh-proofs" aria-label="The gazette’s items">
          {proofs.map((proof, index) => (
            <ProofRow key={proof.id} proof={proof} place={index + 1} last={ranked} />
          ))}
        </ol>
      </Disclosure>
    </Card>
  );
}

function ProofRow({ proof, place, last }: { proof: Proof; place: number; last: number }): ReactNode {
  const { id: item, battle, headline, text, isStruck, isEdited, isOutdated } = proof;
  const { send, busy } = useCommand();
  // As it stood when the form was opened, since that is what the new words will tell of.
  const [rewriting, setRewriting] = useState<Proof | null>(null);
  const button = (icon: typeof ArrowUp, label: string, command: object, disabled = false): ReactNode => (
    <IconButton size="small" {...{ icon, label, disabled, busy }} onClick={() => send({ ...command, item })} />
  );
  return (
    <li data-struck={isStruck || undefined}>
      <div>
        {(battle ?? headline) && <strong>{battle ?? headline}</strong>}
        <p>{text}</p>
        {isOutdated && <Badge tone="warn">This changed after you rewrote it</Badge>}
      </div>
      <Row gap={1}>
        {!battle && !isStruck && button(ArrowUp, 'Move up', { type: 'move news', place: place - 1 }, place === 1)}
        {!battle &&
          !isStruck &&
          button(ArrowDown, 'Move down', { type: 'move news', place: place + 1 }, place === last)}
        {!isStruck && button(Strikethrough, 'Strike', { type: 'strike news' })}
        {isEdited && button(Undo2, 'Restore', { type: 'restore news' })}
        {!isStruck && (
          <Button size="small" icon={PencilLine} onClick={() => setRewriting(proof)}>
            Rewrite
          </Button>
        )}
      </Row>
      {rewriting && <Rewrite proof={rewriting} onClose={() => setRewriting(null)} />}
    </li>
  );
}

function Rewrite({ proof, onClose }: { proof: Proof; onClose(): void }): ReactNode {
  const { id: item, basis, battle, headline = '', text } = proof;
  const { stepToken } = useCampaign();
  const words = useKeptUnsaved(`gazette ${stepToken} ${item}`, { headline, text });
  const rewriting = useCommand({ inline: true });
  const tooLong = (typed: string, most: number): string | null =>
    typed.length > most ? `This has ${typed.length} characters, and the limit is ${most}.` : null;
  const isBlank = words.value.text.trim() === '';
  const faults = {
    headline: tooLong(words.value.headline, MAX_HEADLINE_LENGTH),
    text: isBlank ? 'To leave it out, strike it.' : tooLong(words.value.text, MAX_ITEM_LENGTH),
  };
  async function save(): Promise<void> {
    if (
      faults.headline ||
      faults.text ||
      !(await rewriting.send({ type: 'rewrite news', item, basis, ...words.value }))
    )
      return;
    words.forget();
    onClose();
  }
  const bind = keysOf<typeof words.value>({ value: words.value, onChange: words.set });
  return (
    <Dialog title={battle ?? 'Rewrite an item'} onClose={onClose} onSubmit={save}>
      {!battle && (
        <TextField
          label="Headline"
          hint="With none, it is one of the brief items."
          error={faults.headline}
          {...bind('headline')}
        />
      )}
      <TextArea label="Text" rows={6} error={faults.text} {...bind('text')} />
      <FieldError error={rewriting.error} />
      <SubmitRow action="Use these words" justify="end" busy={rewriting.busy} onCancel={onClose} />
    </Dialog>
  );
}
