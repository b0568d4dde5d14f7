import { type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import type { Block, Notice } from '../../../engine/notice.ts';
import type { BattleView, Command, PieceView } from '../../../rulesets/mass-combat/client.ts';
import { Blocks, Card, focusableWhileScrolling, Stack, Switch, type Tab, Tabs } from '../../kit/index.ts';
import { LatestResults, useSelection } from '../../map/index.ts';
import { Log, useFeed } from '../../shell/index.ts';
import { useOrders, useWar, type ViewedWar } from '../parts/war.ts';
import { DeployPanel } from './deploy-panel.tsx';
import { FieldMap } from './field-map.tsx';
import { Forces } from './forces.tsx';
import { ConditionsPanel, PaintPanel } from './ground-panels.tsx';
import { PieceCard, TokenControls } from './piece-card.tsx';
import { type Arrival, type Brush, commandTool, type MapContext, paintTool, placeTool } from './tools.ts';

const LOG_LENGTH = 6;

type Mode = 'orders' | 'deploy' | 'paint' | 'conditions';

const MODES: Tab<Mode>[] = [
  { value: 'orders', label: 'Orders' },
  { value: 'deploy', label: 'Deploy' },
  { value: 'paint', label: 'Ground' },
  { value: 'conditions', label: 'Conditions' },
];

/** A choice holds only for the turn in which it was made. */
function useChosen(war: ViewedWar, battle: BattleView): [PieceView | undefined, (army: string | null) => void] {
  const turn = `${battle.round} ${battle.phase} ${battle.turn}`;
  const [choice, setChoice] = useState<{ army: string | null; turn: string } | null>(null);
  const toAct = battle.pieces.filter(({ awaited, options }) => awaited && options);
  const leads = ({ army }: PieceView): boolean =>
    war.armies.some(({ id, player }) => id === army && player === war.seat);
  const chosen = choice?.turn === turn ? battle.pieces.find(({ army }) => army === choice.army) : undefined;
  return [chosen ?? toAct.find(leads) ?? toAct[0], (army) => setChoice({ army, turn })];
}

/** The map, with whatever the viewer is doing on it. Mount it afresh when the battle begins. */
export function BattleBoard({ battle }: { battle: BattleView }): ReactNode {
  const war = useWar();
  const mayStage = war.isReferee && battle.phase !== 'over';
  const [wanted, setMode] = useState<Mode>(battle.phase === 'setup' ? 'deploy' : 'orders');
  const [chosen, choose] = useChosen(war, battle);
  const [arriving, setArriving] = useState<Arrival | null>(null);
  const [pointed, setPointed] = useState<string | null>(null);
  const [brush, setBrush] = useState<Brush>({
    terrain: war.pack.terrains[1]?.name ?? null,
    defense: war.pack.settings.fortificationDefense,
    shape: 'square',
    corner: null,
  });
  const [isInHiding, setInHiding] = useState(false);
  const orderable = battle.pieces.filter(({ options }) => options).map(({ army }) => army);
  const selection = useSelection(`${battle.round} ${battle.phase} ${battle.turn} ${wanted}`, orderable);
  const mode = mayStage ? wanted : 'orders';

  const { send, result, panelRef } = useMapOrders(mode === 'orders', () => choose(null));
  const map: MapContext = { battle, send, choose };

  /** In mid-battle everyone hears of an arrival, so nothing is sent until it has its square. */
  async function arrive(arrival: Arrival | null): Promise<void> {
    if (battle.phase !== 'setup') setArriving(arrival);
    else if (arrival && (await send({ type: 'deploy', army: arrival.army, side: arrival.side }))) choose(arrival.army);
  }

  async function land(command: Command): Promise<void> {
    if (!(await send(command.type === 'deploy' && isInHiding ? { ...command, hidden: true } : command))) return;
    choose(arriving?.army ?? null);
    setArriving(null);
    setInHiding(false);
  }

  const tool = {
    orders: () => commandTool(map, chosen),
    deploy: () =>
      arriving
        ? placeTool({ ...map, send: land }, arriving)
        : placeTool(map, chosen?.fate === null ? chosen : undefined),
    paint: () => paintTool(map, brush, setBrush, pointed),
    conditions: () => placeTool(map, undefined),
  }[mode]();
  const panel = {
    orders: chosen ? (
      <PieceCard battle={battle} piece={chosen} send={send} />
    ) : (
      <Card>
        <p className="muted">Choose an army, on the map or in a list, to see how it stands.</p>
      </Card>
    ),
    deploy: (
      <>
        {arriving && (
          <Switch label={`${arriving.name} comes on in hiding`} checked={isInHiding} onChange={setInHiding} />
        )}
        <DeployPanel battle={battle} chosen={chosen} arriving={arriving} onArrive={arrive} />
        {!arriving && chosen?.fate === null && <TokenControls battle={battle} piece={chosen} />}
      </>
    ),
    paint: <PaintPanel brush={brush} onChange={setBrush} />,
    conditions: <ConditionsPanel battle={battle} />,
  }[mode];

  return (
    <div className="split mc-battle">
      <LatestResults />
      <div className="mc-battle-column">
        <Stack gap={2} className="mc-battle-map">
          <FieldMap
            battle={battle}
            tool={tool}
            chosen={chosen}
            selection={selection}
            onPoint={(square) => setPointed(brush.corner && square)}
          />
        </Stack>
        <Forces battle={battle} chosen={chosen} onChoose={choose} />
      </div>
      <div className="mc-battle-column">
        <div className="mc-battle-panel" ref={panelRef} tabIndex={-1}>
          <div className="mc-result" role="status">
            {result.length > 0 && <Blocks blocks={result} />}
          </div>
          {mayStage ? (
            <Tabs label="Referee’s tools" tabs={MODES} value={mode} onChange={setMode}>
              {panel}
            </Tabs>
          ) : (
            panel
          )}
        </div>
        <Card title="Log" className="mc-battle-log">
          <div className="mc-scroll" ref={focusableWhileScrolling}>
            <Log limit={LOG_LENGTH} />
          </div>
        </Card>
      </div>
    </div>
  );
}

/** After these an army has had its turn, and the next one comes up. */
const ENDS_ITS_TURN = new Set<Command['type']>(['attack', 'drink', 'feint', 'hold', 'withdraw', 'group']);

interface MapOrders {
  /** Resolves with whether the command was carried out. */
  send(command: Command): Promise<boolean>;
  /** What came of the viewer's last order, until anything else happens. */
  result: Block[];
  /** Takes the keyboard's focus when an order removes the button that gave it. */
  panelRef: RefObject<HTMLDivElement | null>;
}

function useMapOrders(isFighting: boolean, onNextArmy: () => void): MapOrders {
  const orders = useOrders();
  const panelRef = useRef<HTMLDivElement>(null);
  const [told, setTold] = useState<Notice[]>([]);
  const latest = useFeed(LOG_LENGTH).data?.items.at(-1);
  const isLatest = !latest?.undone && JSON.stringify(latest?.notice.blocks) === JSON.stringify(told.at(-1)?.blocks);
  const sentFrom = useRef<Element | null>(null);

  useEffect(() => {
    if (!sentFrom.current || sentFrom.current.isConnected) return;
    sentFrom.current = null;
    if (document.activeElement === document.body) panelRef.current?.focus({ preventScroll: true });
  });

  async function send(command: Command): Promise<boolean> {
    // A second click would be an order to whichever army comes up next.
    if (isFighting && orders.busy) return false;
    sentFrom.current = document.activeElement;
    const receipt = await orders.send(command);
    if (!receipt) return false;
    if (ENDS_ITS_TURN.has(command.type)) onNextArmy();
    setTold(receipt.notices);
    return true;
  }

  return { send, result: isFighting && isLatest ? told.flatMap(({ blocks }) => blocks) : [], panelRef };
}
