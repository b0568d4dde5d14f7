import { BoxSelect, CloudFog, Dices, Image, type LucideIcon, Radio, Ruler, Tv, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, confirm, IconButton, Row } from '../kit/index.ts';
import { campaignPath } from '../shell/data/campaign.ts';
import { useCampaign } from '../shell/index.ts';
import type { Mode, Play, Tools } from './tools.tsx';

interface ToolbarProps extends Pick<Play, 'pieces' | 'selection'> {
  tools: Tools;
  /** The viewer may change the map's fog and picture. */
  mayStage: boolean;
  onOpen(dialog: 'dice' | 'picture'): void;
}

export function Toolbar({ tools, pieces, selection, mayStage, onOpen }: ToolbarProps): ReactNode {
  const { id, viewer } = useCampaign();
  const due = pieces.filter(({ isDue, mayOrder }) => isDue && mayOrder);
  const count = selection.ids.length;
  const isActor = viewer.role !== 'spectator';
  const toggle = (mode: Mode, icon: LucideIcon, label: string): ReactNode => (
    <IconButton
      size="small"
      {...{ icon, label }}
      aria-pressed={tools.mode === mode}
      onClick={() => tools.take(tools.mode === mode ? 'play' : mode)}
    />
  );
  return (
    <div className="map-bars no-print">
      <Row gap={1} inert={count > 0 || tools.mode === 'fog'}>
        {due.length > 1 && (
          <Button size="small" onClick={() => selection.set(due.map((piece) => piece.id))}>
            Select all {due.length}
          </Button>
        )}
        {pieces.filter(({ mayOrder }) => mayOrder).length > 1 && toggle('select', BoxSelect, 'Select several')}
        <span className="map-bar-note" />
        {toggle('ruler', Ruler, 'Ruler')}
        {isActor && toggle('ping', Radio, 'Ping')}
        {isActor && <IconButton size="small" icon={Dices} label="Roll dice" onClick={() => onOpen('dice')} />}
        {mayStage && toggle('fog', CloudFog, 'Fog')}
        {mayStage && <IconButton size="small" icon={Image} label="Map picture" onClick={() => onOpen('picture')} />}
        <a
          className="button"
          data-variant="quiet"
          data-size="small"
          data-icon-only
          title="Television view"
          aria-label="Television view"
          target="_blank"
          rel="noreferrer"
          href={`${campaignPath(id, viewer.role === 'player' ? viewer.seat : 'spectator')}/television`}
        >
          <Tv />
        </a>
      </Row>
      {tools.mode === 'fog' ? <FogBar tools={tools} /> : count > 0 && <OrderBar tools={tools} count={count} />}
    </div>
  );
}

function OrderBar({ tools, count }: { tools: Tools; count: number }): ReactNode {
  return (
    <Row gap={1} role="group" aria-label="Order the selected pieces">
      <Button
        size="small"
        variant="primary"
        ref={takeLostFocus}
        busy={tools.busy}
        onClick={() => tools.order({ order: 'attack' })}
      >
        Attack
      </Button>
      <Button size="small" onClick={() => tools.order({ order: 'advance' })}>
        Advance
      </Button>
      <Button size="small" onClick={() => tools.order({ order: 'hold' })}>
        Hold
      </Button>
      <span className="map-bar-note small">
        <strong>{count} selected.</strong> <span className="map-keys">Or choose an enemy, or a place to go.</span>
      </span>
      <IconButton size="small" icon={X} label="Select none" onClick={tools.cancel} />
    </Row>
  );
}

function FogBar({ tools: { fogBrush, setFogBrush, paintFog, cancel } }: { tools: Tools }): ReactNode {
  const { on, shape } = fogBrush;
  return (
    <Row gap={1} role="group" aria-label="Fog">
      <Button size="small" ref={takeLostFocus} aria-pressed={on} onClick={() => setFogBrush({ on: true, shape })}>
        Cover
      </Button>
      <Button size="small" aria-pressed={!on} onClick={() => setFogBrush({ on: false, shape })}>
        Lift
      </Button>
      <Button
        size="small"
        aria-pressed={shape === 'stroke'}
        onClick={() => setFogBrush({ on, shape: shape === 'box' ? 'stroke' : 'box' })}
      >
        Freehand
      </Button>
      <span className="map-bar-note" />
      <Button size="small" onClick={() => liftOrCoverAll(on, paintFog)}>
        {on ? 'Cover all' : 'Lift all'}
      </Button>
      <IconButton size="small" icon={X} label="Put the fog brush down" onClick={cancel} />
    </Row>
  );
}

/** An undo can put fog back, but cannot make the players forget. */
async function liftOrCoverAll(on: boolean, paintFog: Tools['paintFog']): Promise<void> {
  const question = { title: 'Lift all the fog?', message: 'The players will see the whole map.', action: 'Lift it' };
  if (on || (await confirm(question))) paintFog();
}

/** A bar covers the button that opened it, and the keyboard must not lose its place. One on the map keeps it. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (!document.activeElement?.matches('.map-box')) button?.focus({ preventScroll: true });
}
