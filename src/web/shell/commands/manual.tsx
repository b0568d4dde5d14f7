import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CommandDescription } from '../../../commands/command.ts';
import { inGroups, usagesOf } from '../../../commands/manual.ts';
import { Card, Disclosure, Row, Stack } from '../../kit/index.ts';
import { useCampaign } from '../data/campaign.ts';
import { CommandButton, useGameCommands } from './open.tsx';

const MAX_COMPLETIONS = 8;

/** The ways to finish the line that is being typed. */
export function Completions({ text }: { text: string }): ReactNode {
  const commands = useOwnCommands();
  const begun = text.slice(text.lastIndexOf('\n') + 1).trim();
  const usages = begun === '' ? [] : commands.flatMap(({ patterns }) => usagesOf(patterns, begun));
  return (
    usages.length > 0 && <Usages label="Ways to finish it" usages={[...new Set(usages)].slice(0, MAX_COMPLETIONS)} />
  );
}

/** Every command that the viewer may give: what it does, how to type it, and its form. */
export function Manual(): ReactNode {
  const groups = inGroups(useOwnCommands());
  return (
    <Card title="Every command" icon={BookOpen} lead="End any of them with “because” and a reason.">
      {groups.map(([group, commands]) => (
        <Disclosure key={group} summary={group}>
          <Stack>
            {commands.map(({ type, title, help, patterns, form = true }) => (
              <Stack key={type} gap={1}>
                <Row>{form ? <CommandButton command={{ type }}>{title}</CommandButton> : <strong>{title}</strong>}</Row>
                <p className="small muted">{help}</p>
                <Usages label={`Ways to type: ${title}`} usages={usagesOf(patterns)} />
              </Stack>
            ))}
          </Stack>
        </Disclosure>
      ))}
    </Card>
  );
}

function Usages({ label, usages }: { label: string; usages: string[] }): ReactNode {
  return (
    <ul className="usages small" aria-label={label}>
      {usages.map((usage) => (
        <li key={usage}>
          <code>{usage}</code>
        </li>
      ))}
    </ul>
  );
}

function useOwnCommands(): CommandDescription[] {
  const { viewer } = useCampaign();
  const commands = useGameCommands().data?.COMMANDS ?? [];
  return commands.filter(({ by }) => by === 'anyone' || by === viewer.role);
}
