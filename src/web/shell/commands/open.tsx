import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Button, type ButtonProps, Dialog, Failure } from '../../kit/index.ts';
import { createStore, useStore } from '../../kit/store.ts';
import { useCampaign } from '../data/campaign.ts';
import type { GameCommands } from '../game.ts';
import type { FormRequest } from './dialog.tsx';

const opened = createStore<FormRequest | null>(null);
const close = (): void => opened.set(null);

/** The form belongs to the campaign's frame, so it stays on its subject whatever becomes of the screen behind it. */
export function openCommandForm<Command extends { type: string }>(request: FormRequest<Command>): void {
  opened.set(request);
}

type CommandButtonProps<Command extends { type: string }> = FormRequest<Command> &
  Pick<ButtonProps, 'variant' | 'size' | 'icon' | 'disabled' | 'aria-label'> & { children: ReactNode };

/** A button that opens a command's form. */
export function CommandButton<Command extends { type: string }>(props: CommandButtonProps<Command>): ReactNode {
  const { variant, size = 'small', icon, disabled, 'aria-label': label, children, ...request } = props;
  return (
    <Button
      {...{ variant, size, icon, disabled }}
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => openCommandForm(request)}
    >
      {children}
    </Button>
  );
}

export function OpenCommandForm(): ReactNode {
  const request = useStore(opened);
  useEffect(() => close, []);
  return request && <FetchedForm key={JSON.stringify(request.command)} request={request} />;
}

function FetchedForm({ request }: { request: FormRequest }): ReactNode {
  const commands = useGameCommands();
  const dialog = useQuery({
    queryKey: ['command dialog'],
    queryFn: async () => ({ ...(await import('./dialog.tsx')) }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  // An answer may come after this form was closed and another opened.
  const closeOwn = (): unknown => opened.get() === request && close();
  if (commands.data && dialog.data) {
    return <dialog.data.CommandDialog commands={commands.data} request={request} onClose={closeOwn} />;
  }
  const error = commands.error ?? dialog.error;
  return (
    error && (
      <Dialog title="The form could not be opened" onClose={close}>
        <Failure error={error} onRetry={() => location.reload()} />
      </Dialog>
    )
  );
}

/** The open game's table of commands. It is fetched on first use. */
export function useGameCommands(): UseQueryResult<GameCommands> {
  const { game } = useCampaign();
  return useQuery({
    queryKey: ['commands', game.id],
    // A module is not the plain object that the cache expects.
    queryFn: async () => ({ COMMANDS: [], ...(await game.commands?.()) }),
    staleTime: Number.POSITIVE_INFINITY,
  });
}
