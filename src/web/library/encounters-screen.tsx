import { Clapperboard, Copy, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { numbered } from '../../tabletop/library/arrivals.ts';
import type { Encounter, Named } from '../../tabletop/library/prepared.ts';
import { bareScenery } from '../../tabletop/scenery.ts';
import { Button, confirm, Empty, Grid, IconButton, Page } from '../kit/index.ts';
import { useCampaign, useCommand, useKeptUnsaved } from '../shell/index.ts';
import { type Draft, EncounterEditor } from './encounter-editor.tsx';
import type { EncounterGame } from './game.ts';
import { EncounterCard } from './launcher.tsx';

export function EncountersScreen<Design extends Named, Field>({
  game,
}: {
  game: EncounterGame<Design, Field>;
}): ReactNode {
  const { encounters, blank, fightScreen } = game;
  const { base } = useCampaign();
  const { send } = useCommand<object>();
  const navigate = useNavigate();
  const kept = useKeptUnsaved<Draft<Design, Field> | null>('encounter', null);
  if (kept.value) return <EncounterEditor game={game} draft={kept.value} kept={kept} />;

  const names = encounters.map(({ name }) => name);
  const copy = (encounter: Encounter<Design, Field>): void =>
    kept.set({ encounter: { ...encounter, name: numbered(encounter.name, names) } });
  const start = (): void =>
    kept.set({ encounter: { ...blank, name: '', notes: '', scenery: bareScenery(), forces: [] } });

  async function remove(name: string): Promise<void> {
    if (await confirm({ title: `Remove ${name}?`, action: 'Remove', danger: true })) {
      await send({ type: 'remove encounter', name });
    }
  }

  const actions = (
    <Button variant="primary" icon={Plus} onClick={start}>
      Prepare an encounter
    </Button>
  );
  return (
    <Page
      title="Encounters"
      lead="Fights that are ready to launch, as often as you like. Only you see them."
      actions={actions}
    >
      {encounters.length === 0 && (
        <Empty icon={Clapperboard} title="Nothing is prepared yet">
          An encounter has its map, its forces, and waves that arrive in later rounds.
        </Empty>
      )}
      <Grid min="19rem">
        {encounters.map((encounter) => {
          const { name } = encounter;
          return (
            <EncounterCard key={name} encounter={encounter} onLaunched={() => navigate(`${base}/${fightScreen}`)}>
              <Button
                size="small"
                icon={Pencil}
                aria-label={`Edit ${name}`}
                onClick={() => kept.set({ encounter, replacing: name })}
              >
                Edit
              </Button>
              <IconButton size="small" icon={Copy} label={`Duplicate ${name}`} onClick={() => copy(encounter)} />
              <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onClick={() => remove(name)} />
            </EncounterCard>
          );
        })}
      </Grid>
    </Page>
  );
}
