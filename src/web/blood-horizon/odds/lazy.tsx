import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import type { Conflict, World } from '../../../rulesets/blood-horizon/client.ts';
import { Disclosure, Loading } from '../../kit/index.ts';

// The odds are fetched when they are first shown, so that a link opens without them.

function later<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  // Without a connection, the form around the odds must stay usable.
  const Component = lazy(() => load().catch(() => ({ default: NoOdds })));
  return (props) => (
    <Suspense fallback={<Loading />}>
      <Component {...props} />
    </Suspense>
  );
}

function NoOdds(): ReactNode {
  return <p className="muted">The odds could not be fetched. Reload once you have a connection.</p>;
}

const BattleOdds = later(() => import('./battle-odds.tsx'));
export const FrontOdds = later(() => import('./front-odds.tsx'));
export const DeclarationOdds = later(() => import('./declaration-odds.tsx'));

/** For a list of everyone's wars, which may be long. */
export function FoldedOdds({ conflict, world }: { conflict: Conflict; world: World }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure summary="The odds" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {isOpen && <BattleOdds world={world} conflict={conflict} />}
    </Disclosure>
  );
}
