import { CornerDownLeft } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Receipt } from '../../../campaign/answers.ts';
import { Button, Callout, Card, Form, Page, Rolls, Row, Split, TextArea, TextField } from '../../kit/index.ts';
import { Completions, Manual } from '../commands/manual.tsx';
import { OverruleButton } from '../commands/overrule.tsx';
import { useCampaign, useKept } from '../data/campaign.ts';
import { useCommand } from '../data/commands.ts';
import type { CommandExample } from '../game.ts';
import { Notices } from '../notices.tsx';

export default function CommandsScreen(): ReactNode {
  const { viewer, screens, game } = useCampaign();
  const [text, setText, forgetText] = useKept('command', '');
  const [reason, setReason] = useState('');
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const { sendText, busy, error, overrule } = useCommand({ inline: true });
  const box = useRef<HTMLTextAreaElement>(null);
  const isReferee = viewer.role === 'referee';
  const examples = (screens.examples ?? []).filter(({ forPlayers }) => isReferee || forPlayers);

  async function run(): Promise<void> {
    if (busy) return;
    setReceipt(null);
    await sendText(text, { reason, onDone });
  }

  function onDone(answer: Receipt): void {
    setReceipt(answer);
    forgetText();
    setReason('');
  }

  function add(example: string): void {
    setText(text.trim() === '' ? example : `${text.trimEnd()}\n${example}`);
    box.current?.focus();
  }

  const work = (
    <>
      <Card>
        <Form onSubmit={run}>
          <TextArea
            ref={box}
            label="Commands"
            hint="One a line. If one is refused, none takes effect. Ctrl+Enter runs them."
            mono
            value={text}
            onChange={setText}
            onKeyDown={submitOnControlEnter}
            error={error}
          />
          {game.commands && <Completions text={text} />}
          {isReferee && (
            <TextField label="Reason" hint="Optional. It is kept in the history." value={reason} onChange={setReason} />
          )}
          <Row>
            <Button type="submit" variant="primary" icon={CornerDownLeft} busy={busy}>
              Run
            </Button>
            {overrule && <OverruleButton onClick={overrule} />}
          </Row>
        </Form>
      </Card>
      <div className="stack" aria-live="polite">
        {receipt && <Outcome receipt={receipt} />}
      </div>
      {game.commands && <Manual />}
    </>
  );
  return (
    <Page
      title="Commands"
      lead="The quick way for those who like to type."
      width={examples.length > 0 ? 'normal' : 'narrow'}
    >
      {examples.length > 0 ? <Split aside={<Examples examples={examples} onPick={add} />}>{work}</Split> : work}
    </Page>
  );
}

function submitOnControlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}

function Outcome({ receipt }: { receipt: Receipt }): ReactNode {
  return (
    <>
      <Callout tone="good" title="Done">
        <Rolls rolls={receipt.rolls} />
      </Callout>
      <Notices notices={receipt.notices} />
    </>
  );
}

function Examples({ examples, onPick }: { examples: CommandExample[]; onPick: (text: string) => void }): ReactNode {
  return (
    <Card title="Examples" lead="Pick one to put it in the box.">
      <div className="examples">
        {examples.map(({ text, does }) => (
          <button key={text} type="button" onClick={() => onPick(text)}>
            <code>{text}</code>
            <span className="small muted">{does}</span>
          </button>
        ))}
      </div>
    </Card>
  );
}
