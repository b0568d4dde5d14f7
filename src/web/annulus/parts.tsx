import type { ReactNode } from 'react';
import { joinWords } from '../../language/text.ts';
import type { AnnulusView, Command, PlayerView } from '../../rulesets/annulus/client.ts';
import { Button, type ButtonProps } from '../kit/index.ts';
import { CommandButton, useCampaign, useCommand, useView } from '../shell/index.ts';

export function useAnnulus(): AnnulusView {
  return useView<AnnulusView>();
}

/** The viewer's own seat, if they have one. */
export function usePlayer(): PlayerView | undefined {
  const { viewer } = useCampaign();
  return useAnnulus().players.find(({ seat }) => viewer.role === 'player' && viewer.seat === seat);
}

export function runBy(players: readonly PlayerView[], owners: readonly string[]): string {
  const names = players.filter(({ seat }) => owners.includes(seat)).map(({ name }) => name);
  return `Run by ${joinWords(names) || 'the referee'}`;
}

/** A small button that sends one command. */
export function SendButton({ command, ...button }: Omit<ButtonProps, 'onClick'> & { command: Command }): ReactNode {
  const { send, busy } = useCommand<Command>();
  return <Button size="small" {...button} onClick={() => busy || send(command)} />;
}

/** A small button that opens a command's form. */
export const FormButton = CommandButton<Command>;
