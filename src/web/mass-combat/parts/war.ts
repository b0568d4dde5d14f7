import type { ArmyView, BooksView, ColonyView, Command, WarView } from '../../../rulesets/mass-combat/client.ts';
import { CommandButton, type Commands, useCampaign, useCommand } from '../../shell/index.ts';

export interface ViewedWar extends WarView {
  isReferee: boolean;
  base: string;
}

/** A colony whose books the viewer keeps. */
export type OwnColony = ColonyView & { books: BooksView };

export function useWar(): ViewedWar {
  const { view, viewer, base } = useCampaign<WarView>();
  return { ...view, isReferee: viewer.role === 'referee', base };
}

export const useOrders: (options?: { inline?: boolean }) => Commands<Command> = useCommand;

/** A button that opens the form of one of this game's commands. */
export const FormButton = CommandButton<Command>;

export function ownColonies({ colonies }: WarView): OwnColony[] {
  return colonies.filter((colony): colony is OwnColony => colony.books !== null);
}

export function activeArmies({ armies }: WarView): ArmyView[] {
  return armies.filter(({ status }) => status === 'active');
}

export function seatName({ players }: WarView, seat: string): string {
  return players.find(({ id }) => id === seat)?.name ?? `Open seat ${seat}`;
}

export function armyPath(base: string, army: string, page: 'sheet' | 'redesign' = 'sheet'): string {
  return `${base}/armies/${page}?${new URLSearchParams({ army })}`;
}

export function colonyName({ colonies }: WarView, colony: string): string {
  return colonies.find(({ id }) => id === colony)?.name ?? 'no known colony';
}
