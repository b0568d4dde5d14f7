import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, NavLink, useParams } from 'react-router';
import { Dialog } from '../../kit/index.ts';
import type { Screen } from '../game.ts';
import type { MenuEntry } from './menu.ts';

/** How many entries fit in a phone's bar beside "More". */
const IN_BAR = 4;

interface NavigationProps {
  /** The campaign's address for this viewer. */
  base: string;
  /** In groups, the most used first. */
  menu: MenuEntry[][];
}

export function SideNavigation({ base, menu }: NavigationProps): ReactNode {
  return (
    <nav className="side-nav" aria-label="Campaign">
      <Groups base={base} menu={menu} />
    </nav>
  );
}

/** A phone's navigation. */
export function BottomNavigation({ base, menu }: NavigationProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const entries = menu.flat();
  return (
    <nav className="bottom-nav no-print" aria-label="Campaign">
      {entries.slice(0, IN_BAR).map((entry) => (
        <EntryLink key={entry.label} base={base} entry={entry} />
      ))}
      {entries.length > IN_BAR && (
        <button type="button" className="nav-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Ellipsis />
          <span>More</span>
          <Count screens={entries.slice(IN_BAR).flatMap(({ screens }) => screens)} />
        </button>
      )}
      {isOpen && (
        <Dialog title="Go to" onClose={() => setOpen(false)}>
          <div className="sheet-nav">
            <Groups base={base} menu={menu} onGo={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </nav>
  );
}

/** The screens of the section that is open. Each keeps an address of its own. */
export function SectionTabs({ base, menu }: NavigationProps): ReactNode {
  const open = useOpenPath();
  const entry = menu.flat().find(({ screens }) => screens.some(({ path }) => path === open));
  if (!entry || entry.screens.length === 1) return null;
  return (
    <nav className="section-tabs no-print" aria-label={`In ${entry.label}`}>
      {entry.screens.map((screen) => (
        <NavLink key={screen.path} className="nav-link" to={`${base}/${screen.path}`}>
          <span>{screen.label}</span>
          <Count screens={[screen]} />
        </NavLink>
      ))}
    </nav>
  );
}

function Groups({ base, menu, onGo }: NavigationProps & { onGo?: () => void }): ReactNode {
  return menu.map((group) => (
    <div className="nav-group" key={group[0]?.label}>
      {group.map((entry) => (
        <EntryLink key={entry.label} base={base} entry={entry} onGo={onGo} />
      ))}
    </div>
  ));
}

function EntryLink({ base, entry, onGo }: { base: string; entry: MenuEntry; onGo?: () => void }): ReactNode {
  const { label, icon: Icon, screens } = entry;
  const open = useOpenPath();
  const place = screens.findIndex(({ path }) => path === open);
  const tabs = screens.map((screen) => screen.label).filter((other) => other !== label);
  return (
    <Link
      className="nav-link"
      to={`${base}/${screens[0].path}`}
      title={tabs.join(', ') || undefined}
      aria-current={place === 0 ? 'page' : place > 0 || undefined}
      onClick={onGo}
    >
      <Icon />
      <span className="nav-label">
        {label}
        {tabs.length > 0 && <small aria-hidden>{tabs.join(', ')}</small>}
      </span>
      <Count screens={screens} />
    </Link>
  );
}

function useOpenPath(): string | undefined {
  return useParams()['*']?.split('/')[0];
}

function Count({ screens }: { screens: Screen[] }): ReactNode {
  const count = screens.reduce((sum, { badge = 0 }) => sum + badge, 0);
  if (count === 0) return null;
  return (
    <span className="nav-count">
      {count}
      <span className="visually-hidden"> waiting</span>
    </span>
  );
}
