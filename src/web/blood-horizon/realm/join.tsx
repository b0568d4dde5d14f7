import { Flag } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  type Command,
  homeOptions,
  requireFreeName,
  requireFreeProvinceName,
  tally,
  traitOptions,
  writeResources,
  writeUnits,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, ChoiceCards, FieldError, Form, keysOf, Page, SubmitRow, TextField } from '../../kit/index.ts';
import { useCommand, useKept } from '../../shell/index.ts';
import { terrainIcon } from '../parts/icons.ts';
import { readName } from '../parts/newcomer.ts';
import { useWorld } from '../parts/world.ts';

export default function JoinScreen(): ReactNode {
  const world = useWorld();
  const { pack } = world;
  const { send, busy, error } = useCommand<Command>({ inline: true });
  const [form, setForm, forget] = useKept('newcomer', {
    name: '',
    faction: '',
    warlord: '',
    terrain: pack.start.terrain,
    homeName: '',
  });
  const [tried, setTried] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const bind = keysOf<typeof form>({ value: form, onChange: setForm });

  const named = readName(form.name, (name) => requireFreeName(world, name));
  const home = form.homeName.trim() ? readName(form.homeName, (name) => requireFreeProvinceName(world, name)) : null;
  const faults = {
    name: named.error,
    faction: form.faction ? null : 'Choose a trait for your faction.',
    warlord: form.warlord ? null : 'Choose a trait for your warlord.',
    homeName: home?.error,
  };
  const isSound = !Object.values(faults).some(Boolean);
  const shown: Partial<typeof faults> = tried ? faults : {};

  async function join(): Promise<void> {
    setTried(true);
    if (named.error) nameField.current?.focus();
    if (!isSound) return;
    const traits = [form.faction, form.warlord];
    if (await send({ type: 'take seat', name: named.name, traits, terrain: form.terrain, homeName: home?.name }))
      forget();
  }

  const start = joinWords([
    `1 ${pack.start.building}`,
    writeUnits(pack, tally(pack.start.units)),
    writeResources(pack, pack.start.stock),
  ]);
  return (
    <Page
      title="Raise your banner"
      width="narrow"
      lead={`Every warlord starts with 1 province, ${start}. Your traits are yours for the whole game.`}
    >
      <Form onSubmit={join}>
        <Card title="Your warlord">
          <TextField
            ref={nameField}
            label="Warlord’s name"
            hint="Other players use it in their orders."
            error={shown.name}
            {...bind('name')}
          />
          <ChoiceCards
            label="Warlord trait"
            options={traitOptions(pack, 'warlord')}
            error={shown.warlord}
            {...bind('warlord')}
          />
          <ChoiceCards
            label="Faction trait"
            options={traitOptions(pack, 'faction')}
            error={shown.faction}
            {...bind('faction')}
          />
        </Card>
        <Card title="Your home">
          <ChoiceCards
            label="Land"
            options={homeOptions(pack).map((land) => ({ ...land, icon: terrainIcon(land.value) }))}
            {...bind('terrain')}
          />
          <TextField label="Home’s name (optional)" error={shown.homeName} {...bind('homeName')} />
        </Card>
        <SubmitRow action="Take my seat" justify="end" icon={Flag} busy={busy}>
          <FieldError error={tried && !isSound ? 'Something above needs your attention.' : error} />
        </SubmitRow>
      </Form>
    </Page>
  );
}
