import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { Button, type Option, Select } from '../../kit/index.ts';
import { campaignPath, useCampaign } from '../data/campaign.ts';
import { useRealDice } from '../data/commands.ts';
import type { Connection } from '../data/live.ts';
import { useHeldLinks } from '../data/session.ts';
import { UndoButton } from '../undo-button.tsx';

const CONNECTIONS = {
  connecting: { label: 'Connecting', tone: 'neutral' },
  live: { label: 'Live', tone: 'good' },
  lost: { label: 'Offline', tone: 'bad' },
} as const;

const SWITCHED = 'switched viewer';

export function CampaignBar({ connection }: { connection: Connection }): ReactNode {
  const { stage, viewer, game } = useCampaign();
  const { label, tone } = CONNECTIONS[connection];
  return (
    <div className="campaign-bar">
      <div className="campaign-stage">
        <strong>{stage.title}</strong>
        <span className="connection" data-tone={tone}>
          {label}
        </span>
      </div>
      {game.played === 'at a table' && viewer.role !== 'spectator' && <TableControls />}
      <ViewAs />
    </div>
  );
}

function TableControls(): ReactNode {
  const [realDice, setRealDice] = useRealDice();
  return (
    <>
      <UndoButton size="small" className="bar-button" />
      <Button
        size="small"
        className="bar-button"
        icon={Dices}
        title="Type in the dice that you roll at the table"
        aria-pressed={realDice}
        onClick={() => setRealDice(!realDice)}
      >
        <span>Real dice</span>
      </Button>
    </>
  );
}

/** The referee may look through anyone's eyes. Anyone else chooses among the links that this browser holds. */
function ViewAs(): ReactNode {
  const { id, who, viewerName, seats, isPlayedAlone } = useCampaign();
  const { '*': screen = '' } = useParams();
  const navigate = useNavigate();
  // Switching draws the whole frame anew, and the keyboard must not lose its place.
  const hasSwitched = useLocation().state === SWITCHED;
  const held = useHeldLinks(id) ?? [];
  const options: Option[] = seats
    ? [
        { value: 'referee', label: 'Referee' },
        ...seats.map((seat) => ({ value: seat.id, label: seat.name })),
        { value: 'spectator', label: 'Spectator' },
      ]
    : held.map((link) => ({ value: link.as, label: link.name }));
  // One who plays alone holds the referee's link, but a slip of the thumb must not show them every secret.
  const isOwnSeat = isPlayedAlone && who !== 'referee' && held.some((link) => link.as === who);
  if (options.length < 2 || isOwnSeat) return <span className="viewer-name">{viewerName}</span>;
  return (
    <Select
      label="View as"
      value={who}
      options={options}
      onChange={(next) => navigate(`${campaignPath(id, next)}/${screen}`, { state: SWITCHED })}
      autoFocus={hasSwitched}
    />
  );
}
