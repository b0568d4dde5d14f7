import { Megaphone, MessageCircleQuestion, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { squeeze } from '../../../../language/text.ts';
import { MAX_PROCLAMATION_LENGTH } from '../../../../rulesets/blood-horizon/client.ts';
import { Card, Form, SubmitRow, TextArea } from '../../../kit/index.ts';
import { useKept } from '../../../shell/index.ts';
import { useOrderList } from '../list.ts';

export function AskTab(): ReactNode {
  return (
    <>
      <Request />
      <Proclamation />
    </>
  );
}

function Request(): ReactNode {
  const { world, add } = useOrderList();
  const [text, setText, clear] = useKept('request', '');
  function ask(): void {
    add({ type: 'ask', text: squeeze(text) });
    clear();
  }
  return (
    <Card
      title="Ask the referee"
      icon={MessageCircleQuestion}
      lead="For anything that the rules do not cover. Only the referee reads it."
    >
      <Form onSubmit={ask}>
        <TextArea label="Your request" rows={3} value={text} onChange={setText} />
        <SubmitRow action="Add the request" icon={Plus} disabled={squeeze(text) === ''} variant="secondary" />
      </Form>
      {[...world.questions.entries()].map(([place, question]) => (
        <p key={place} className="small">
          <span className="muted">Unanswered since turn {question.turn}:</span> {question.text}
        </p>
      ))}
    </Card>
  );
}

function Proclamation(): ReactNode {
  const { add } = useOrderList();
  const [typed, setText, clear] = useKept('proclamation', '');
  const text = squeeze(typed);
  const excess = text.length - MAX_PROCLAMATION_LENGTH;
  function proclaim(): void {
    add({ type: 'proclaim', text });
    clear();
  }
  return (
    <Card title="Proclaim" icon={Megaphone} lead="Your words appear in the next gazette, for everyone to read.">
      <Form onSubmit={proclaim}>
        <TextArea
          label="Your proclamation"
          rows={3}
          value={typed}
          onChange={setText}
          error={excess > 0 ? `This has ${text.length} characters, and the limit is ${MAX_PROCLAMATION_LENGTH}.` : null}
        />
        <SubmitRow action="Add the proclamation" icon={Plus} disabled={text === '' || excess > 0} variant="secondary" />
      </Form>
    </Card>
  );
}
