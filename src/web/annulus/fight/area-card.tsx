import { Bomb, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../language/text.ts';
import {
  caughtBy,
  type FightView,
  headcount,
  MAX_METRES,
  objectToPicks,
  pickable,
  type Strike,
  type StrikeRange,
  scaleBurst,
  strikeRanges,
  usualPicks,
  writeBurst,
  writePools,
} from '../../../rulesets/annulus/client.ts';
import { Button, Card, Form, Grid, IconButton, NumberField, Stack } from '../../kit/index.ts';
import { SomeOf } from '../../shell/index.ts';
import { DiceField, diceFault } from '../blocks/fields.tsx';
import { describeAttack } from '../blocks/summary.tsx';
import { useAnnulus } from '../parts.tsx';
import { Ranks } from '../units/ranks.tsx';
import { aimedArea, type Board, type Tool } from './board.ts';

/** An area attack, or the referee's blast, shown before it lands. */
export function AreaCard({ board, tool }: { board: Board; tool: Extract<Tool, { hex: unknown }> }): ReactNode {
  const { fight, self, orders, aim } = board;
  const { isReferee } = useAnnulus();
  const [blastDamage, setBlastDamage] = useState('1');
  const [picked, setPicked] = useState<{ at: string; ids: string[] } | null>(null);
  const { template = { full: [], half: [] }, objection = null } = aimedArea(board) ?? {};
  const at = JSON.stringify(template);
  const picks = picked?.at === at ? picked.ids : undefined;
  const caught = picks ?? usualPicks(fight, template);
  const candidates = pickable(fight, template);
  const [damage, attackers] = tool.type === 'aim' ? [tool.attack.damage, self?.members ?? 1] : [blastDamage, 1];
  const ranges = diceFault(damage) ? [] : strikeRanges(fight, caughtBy(fight, template, caught), attackers, damage);
  const warning = objection ?? objectToPicks(fight, template, caught);

  function land(): void {
    const { hex } = tool;
    if (hex === null) return;
    const done = { onDone: () => board.take(null) };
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
        {isReferee && candidates.length > 0 && (
          <SomeOf
            label="Who is caught"
            choices={candidates.map(({ id, name }) => ({ value: id, label: name }))}
            value={caught}
            onChange={(ids) => setPicked({ at, ids })}
          />
        )}
        {ranges.map((range) => (
          <StrikePreview key={range.least.target.id} fight={fight} range={range} />
        ))}
        {aim !== null && ranges.length === 0 && <p className="small muted">Nobody in sight would be caught.</p>}
      </Form>
    </Card>
  );
}

/** What a hit would do. In the drawing, solid red soldiers will fall and outlined ones may. */
export function StrikePreview({ fight, range: { least, most } }: { fight: FightView; range: StrikeRange }): ReactNode {
  const { target, hits } = least;
  const span = (write: (strike: Strike) => string | number): string =>
    [...new Set([write(least), write(most)])].join(' to ');
  const blows = `${target.name}: ${counted(hits, 'hit')} of ${span(({ each }) => each)}${target.armour > 0 ? ` after armour ${target.armour}` : ''}`;
  if (fight.combatants.some(({ id, wounds }) => id === target.id && wounds)) return <p className="small">{blows}.</p>;
  const fallen = ({ after }: Strike): number => target.members - headcount({ kind: target.kind, pools: after });
  const fate = fallen(least) > 0 ? 'Falls.' : 'May fall.';
  return (
    <Stack gap={1}>
      {target.kind === 'squad' && <Ranks pools={target.pools} threat={{ least: least.after, most: most.after }} />}
      <p className="small">
        {blows}, leaving {span(({ after }) => writePools(after))}.{' '}
        {fallen(most) > 0 && <strong>{target.kind === 'squad' ? `${span(fallen)} would fall.` : fate}</strong>}
      </p>
    </Stack>
  );
}
