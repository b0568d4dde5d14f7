import { MessageCircleQuestion, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { squeeze } from '../../../../language/text.ts';
import { Card, Form, SubmitRow, TextArea } from '../../../kit/index.ts';
import { useKept } from '../../../shell/index.ts';
import { useOrderList } from '../list.ts';

export function AskTab(): ReactNode {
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
