import { Compass, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import favicon from '../../favicon.svg';
import { Empty, LinkButton } from '../../kit/index.ts';
import { Main, SkipLink, ThemeButton } from './page-chrome.tsx';

export function Brand(): ReactNode {
  return (
    <Link className="brand" to="/">
      <img src={favicon} alt="" width={26} height={26} />
      Muster
    </Link>
  );
}

/** The frame of every page outside a campaign. `hero` continues the masthead. */
export function PlainFrame({ hero, children }: { hero?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="plain-frame">
      <header className="masthead banner no-print">
        <SkipLink />
        <div className="masthead-bar">
          <Brand />
          <ThemeButton />
        </div>
        {hero}
      </header>
      <Main>{children}</Main>
    </div>
  );
}

export function HomeButton(): ReactNode {
  return (
    <LinkButton to="/" icon={House}>
      Go to the front page
    </LinkButton>
  );
}

export function NotFound(): ReactNode {
  return (
    <Empty wholePage icon={Compass} title="There is no such page" actions={<HomeButton />}>
      The address may have been cut short when it was copied.
    </Empty>
  );
}
