import { Bomb, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MAX_METRES } from '../../../rulesets/annulus/content/values.ts';
import { forecast } from '../../../rulesets/annulus/fight/forecast.ts';
import { caughtBy, crowdsIn, objectToPicks, usualPicks } from '../../../rulesets/annulus/fight/templates.ts';
import { scaleBurst, writeBurst } from '../../../rulesets/annulus/scale/ladder.ts';
import { Button, Card, Form, Grid, IconButton, NumberField } from '../../kit/index.ts';
import { DiceField, diceFault } from '../blocks/entries.tsx';
import { describeAttack } from '../blocks/summary.tsx';
import { useIsReferee } from '../orders.tsx';
import { ManyOf } from '../owners.tsx';
import { aimedArea, type Board, type Tool } from './board.ts';
import { Outlook } from './outlook.tsx';

/** An area attack, or the referee's blast, shown before it lands. */
export function AreaCard({ board, tool }: { board: Board; tool: Extract<Tool, { hex: unknown }> }): ReactNode {
  const { fight, self, orders, aim } = board;
  const isReferee = useIsReferee();
  const [blastDamage, setBlastDamage] = useState('1');
  const [picked, setPicked] = useState<{ at: string; ids: string[] } | null>(null);
  const { template = { full: [], half: [] }, objection = null } = aimedArea(board) ?? {};
  const at = JSON.stringify(template);
  const picks = picked?.at === at ? picked.ids : undefined;
  const inHalves = picks ?? usualPicks(fight, template);
  const loners = [...new Set(crowdsIn(fight, template).flatMap(({ crowd }) => crowd))];
  const [damage, attackers] = tool.type === 'aim' ? [tool.attack.damage, self?.members ?? 1] : [blastDamage, 1];
  const outlooks = diceFault(damage) ? [] : forecast(fight, caughtBy(fight, template, inHalves), attackers, damage);
  const warning = objection ?? objectToPicks(fight, template, inHalves);

  function land(): void {
    const { hex } = tool;
    if (hex === null) return;
    const done = (): void => board.take(null);
    if (tool.type === 'blast') orders.send({ type: 'blast', radius: tool.radius, hex, damage, picks }, done);
    else orders.send({ type: 'attack', unit: tool.by, attack: tool.attack.name, aim: { hex }, picks }, done);
  }

  const cancel = <IconButton icon={X} size="small" label="Cancel" onClick={() => board.take(null)} />;
  return (
    <Card title={tool.type === 'aim' ? `Aiming ${tool.attack.name}` : 'Aiming a blast'} tone="warn" actions={cancel}>
      <Form onSubmit={land}>
        {tool.type === 'aim' ? (
          <p className="small muted">{describeAttack(tool.attack, fight.rounding)}</p>
        ) : (
          <Grid min="7.5rem" gap={2}>
            <NumberField
              label="Radius in metres"
              hint={writeBurst(scaleBurst(tool.radius, fight.rounding))}
              min={1}
              max={MAX_METRES}
              value={tool.radius}
              onChange={(radius) => board.take({ ...tool, radius })}
            />
            <DiceField label="Damage" value={blastDamage} onChange={setBlastDamage} />
          </Grid>
        )}
        <Button type="submit" variant="primary" icon={Bomb} busy={orders.busy} disabled={tool.hex === null}>
          {tool.hex === null ? 'Choose a hex' : `Strike ${tool.hex}`}
        </Button>
        {warning && <p className="small">{warning}</p>}
        {isReferee && loners.length > 0 && (
          <ManyOf
            label="Caught in half spaces"
            options={loners.map(({ id, name }) => ({ value: id, label: name }))}
            value={inHalves}
            onChange={(ids) => setPicked({ at, ids })}
          />
        )}
        {outlooks.map((outlook) => (
          <Outlook key={outlook.least.target.id} forecast={outlook} />
        ))}
        {aim !== null && outlooks.length === 0 && <p className="small muted">Nobody would be caught.</p>}
      </Form>
    </Card>
  );
}
