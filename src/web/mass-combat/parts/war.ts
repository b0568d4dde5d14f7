import type { Command } from '../../../rulesets/mass-combat/command.ts';
import type { ArmyView, BooksView, ColonyView, WarView } from '../../../rulesets/mass-combat/view/types.ts';
import { type Commands, useCampaign, useCommand } from '../../shell/index.ts';

export interface War extends WarView {
  isReferee: boolean;
  base: string;
}

/** A colony whose books the viewer keeps. */
export type OwnColony = ColonyView & { books: BooksView };

export function useWar(): War {
  const { view, viewer, base } = useCampaign<WarView>();
  return { ...view, isReferee: viewer.role === 'referee', base };
}

export const useOrders: (options?: { inline?: boolean }) => Commands<Command> = useCommand;

export function ownColonies({ colonies }: WarView): OwnColony[] {
  return colonies.filter((colony): colony is OwnColony => colony.books !== null);
}

export function activeArmies({ armies }: WarView): ArmyView[] {
  return armies.filter(({ status }) => status === 'active');
}

export function playerName({ players }: WarView, seat: string): string {
  return players.find(({ id }) => id === seat)?.name ?? `Open seat ${seat}`;
}

export function armyPath(base: string, army: string, page: 'sheet' | 'redesign' = 'sheet'): string {
  return `${base}/armies/${page}?${new URLSearchParams({ army })}`;
}
