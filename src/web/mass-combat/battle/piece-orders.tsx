import { Check, Crosshair, FlaskConical, LogOut, Swords, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type AttackOption,
  type BattleView,
  type Command,
  describeEntry,
  type Options,
  type PieceView,
} from '../../../rulesets/mass-combat/client.ts';
import { Button, confirm, Figure, Row, Select, Stack } from '../../kit/index.ts';
import { useWar } from '../parts/war.ts';
import { nameOfPiece, percent } from './squares.ts';
import { attackWith } from './tools.ts';

export interface Ordering {
  battle: BattleView;
  piece: PieceView;
  options: Options;
  send(command: Command): void;
}

export function ManeuverOrders({ piece, options, send }: Ordering): ReactNode {
  const { strategies, tactics } = useWar().pack;
  const { army } = piece;
  const { moves, disengageChance } = options;
  const strategy = strategies.find(({ name }) => name === piece.strategy);
  const risk = disengageChance === null ? '' : ` It is Engaged: ${percent(disengageChance)} to get away.`;
  return (
    <>
      <p className="small">
        {moves.length > 0 ? `Choose a lit square to move it.${risk}` : 'It can move no further this round.'}
      </p>
      <Select
        label="Strategy"
        hint={strategy && describeEntry(strategy)}
        options={strategies.map(({ name }) => ({
          value: name,
          label: name,
          disabled: name !== piece.strategy && !options.strategies.includes(name),
        }))}
        value={piece.strategy}
        onChange={(name) => send({ type: 'strategy', army, strategy: name })}
      />
      {options.tactics.some((name) => name !== piece.tactic) && (
        <Stack gap={1} role="group" aria-label="Change tactical action">
          <span className="field-label">
            Change tactical action{options.tacticChance !== null && `: ${percent(options.tacticChance)} to succeed`}
          </span>
          {options.tactics
            .filter((name) => name !== piece.tactic)
            .map((name) => {
              const tactic = tactics.find((each) => each.name === name);
              return (
                <div className="mc-chosen" key={name}>
                  <div className="small">
                    <strong>{name ?? `Stop using ${piece.tactic}`}</strong>{' '}
                    <span className="muted">{tactic && describeEntry(tactic)}</span>
                  </div>
                  <Button
                    size="small"
                    aria-label={name ? `Use ${name}` : `Stop using ${piece.tactic}`}
                    onClick={() => send({ type: 'tactic', army, tactic: name })}
                  >
                    {name ? 'Use' : 'Stop'}
                  </Button>
                </div>
              );
            })}
        </Stack>
      )}
    </>
  );
}

export function AttackOrders({ battle, piece, options: { attacks }, send }: Ordering): ReactNode {
  if (attacks.length === 0) return <p className="small muted">It has no target in this phase.</p>;
  const [verb, icon] = battle.phase === 'ranged' ? (['Shoot', Crosshair] as const) : (['Attack', Swords] as const);
  return attacks.map((attack) => {
    const target = nameOfPiece(battle, attack.target);
    const weapon = piece.weapons.length > 1 && attack.weapon ? ` with ${attack.weapon}` : '';
    return (
      <div className="mc-attack" key={`${attack.target} ${attack.weapon}`}>
        <Button icon={icon} onClick={() => send(attackWith(piece, attack))}>
          {verb} {target}
          {weapon}
        </Button>
        <p className="numeric">
          <strong>{percent(attack.chance)}</strong> to hit · <strong>{attack.expectedDamage.toFixed(1)}</strong> damage
          expected
        </p>
        <Working attack={attack} />
      </div>
    );
  });
}

function Working({ attack: { bonus, ac, damage, die } }: { attack: AttackOption }): ReactNode {
  return (
    <p className="small muted">
      d20 <Figure label="Bonus to hit" total={bonus} signed /> against AC <Figure label="Target’s AC" total={ac} />
      {damage.terms.length > 0 && (
        <>
          {' '}
          damage <Figure label="Damage" total={damage} signed />
        </>
      )}
      {die && ` +1d${die} on a hit`}
    </p>
  );
}

export function OtherOrders({ battle, piece: { army, name }, options, send }: Ordering): ReactNode {
  const [marked, setMarked] = useState('');
  const mark = options.marks.includes(marked) ? marked : options.marks[0];

  async function withdraw(): Promise<void> {
    const question = { title: `Withdraw ${name}?`, message: 'It leaves the battle for good.', action: 'Withdraw' };
    if (await confirm(question)) send({ type: 'withdraw', army });
  }

  return (
    <>
      {mark !== undefined && (
        <Row align="end">
          <Select
            label="Enemy to mark"
            options={options.marks.map((id) => ({ value: id, label: nameOfPiece(battle, id) }))}
            value={mark}
            onChange={setMarked}
          />
          <Button onClick={() => send({ type: 'mark', army, target: mark })}>Mark</Button>
        </Row>
      )}
      <Row>
        <Button size="small" icon={Check} onClick={() => send({ type: 'hold', army })}>
          {battle.phase === 'maneuver' ? 'Done with this army' : 'Hold'}
        </Button>
        {options.drink !== null && (
          <Button size="small" icon={FlaskConical} onClick={() => send({ type: 'drink', army })}>
            Drink a potion: +{options.drink} HP
          </Button>
        )}
        {options.feints.map((target) => (
          <Button key={target} size="small" icon={Undo2} onClick={() => send({ type: 'feint', army, target })}>
            False retreat from {nameOfPiece(battle, target)}
          </Button>
        ))}
        {options.withdraw && (
          <Button size="small" icon={LogOut} onClick={withdraw}>
            Withdraw
          </Button>
        )}
      </Row>
    </>
  );
}
