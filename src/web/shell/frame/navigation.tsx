import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NavLink } from 'react-router';
import { Dialog } from '../../kit/index.ts';
import type { Screen } from '../game.ts';

/** How many screens fit in a phone's bar beside "More". */
const IN_BAR = 4;

interface NavigationProps {
  /** The campaign's address for this viewer. */
  base: string;
  /** Groups of screens, the most used first. */
  groups: Screen[][];
}

export function SideNavigation({ base, groups }: NavigationProps): ReactNode {
  return (
    <nav className="side-nav" aria-label="Campaign">
      <Groups base={base} groups={groups} />
    </nav>
  );
}

/** A phone's navigation. */
export function BottomNavigation({ base, groups }: NavigationProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const screens = groups.flat();
  const hidden = screens.slice(IN_BAR).reduce((sum, { badge = 0 }) => sum + badge, 0);
  return (
    <nav className="bottom-nav no-print" aria-label="Campaign">
      {screens.slice(0, IN_BAR).map((screen) => (
        <ScreenLink key={screen.path} base={base} screen={screen} />
      ))}
      {screens.length > IN_BAR && (
        <button type="button" className="nav-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Ellipsis />
          <span>More</span>
          <Count count={hidden} />
        </button>
      )}
      {isOpen && (
        <Dialog title="Go to" onClose={() => setOpen(false)}>
          <div className="sheet-nav">
            <Groups base={base} groups={groups} onGo={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </nav>
  );
}

function Groups({ base, groups, onGo }: NavigationProps & { onGo?: () => void }): ReactNode {
  return groups.map((group) => (
    <div className="nav-group" key={group[0]?.path}>
      {group.map((screen) => (
        <ScreenLink key={screen.path} base={base} screen={screen} onGo={onGo} />
      ))}
    </div>
  ));
}

function ScreenLink({ base, screen, onGo }: { base: string; screen: Screen; onGo?: () => void }): ReactNode {
  const { path, label, icon: Icon, badge = 0 } = screen;
  return (
    <NavLink className="nav-link" to={`${base}/${path}`} onClick={onGo}>
      <Icon />
      <span>{label}</span>
      <Count count={badge} />
    </NavLink>
  );
}

function Count({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="nav-count">
      {count}
      <span className="visually-hidden"> waiting</span>
    </span>
  );
}
