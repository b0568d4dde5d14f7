import {
  CalendarClock,
  CloudLightning,
  Coins,
  EyeOff,
  type LucideIcon,
  MapPin,
  ScrollText,
  Settings,
  SlidersHorizontal,
  Sunset,
  Swords,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { settingTitle } from '../../../commands/house-rules.ts';
import { inGroups } from '../../../commands/manual.ts';
import {
  COMMANDS,
  describeSetting,
  type SettingName,
  settingsInUse,
  writeSetting,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, type Column, Disclosure, Grid, OriginBadge, Page, Row, Table } from '../../kit/index.ts';
import { CommandButton } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';

/** In the order of the screen. */
const ICONS: Record<string, LucideIcon> = {
  'Stocks and armies': Coins,
  Land: MapPin,
  'Loyalty and secrets': EyeOff,
  Wars: Swords,
  Timers: CalendarClock,
  Events: CloudLightning,
  Orders: ScrollText,
  Seats: Users,
  'The game': Sunset,
  Rules: SlidersHorizontal,
};

export default function EditScreen(): ReactNode {
  const order = Object.keys(ICONS);
  const edits = COMMANDS.filter(({ form = true }) => form);
  const groups = inGroups(edits).toSorted(([one], [other]) => order.indexOf(one) - order.indexOf(other));
  return (
    <Page title="Edit" lead="An edit takes effect at once, ignores prices and limits, and is logged with its reason.">
      <Grid>
        {groups.map(([group, commands]) => (
          <Card key={group} title={group} icon={ICONS[group]}>
            <Row>
              {commands.map(({ type, title }) => (
                <CommandButton key={type} command={{ type }}>
                  {title}
                </CommandButton>
              ))}
            </Row>
          </Card>
        ))}
      </Grid>
      <SettingsCard />
    </Page>
  );
}

function SettingsCard(): ReactNode {
  const { pack } = useWorld();
  const names = settingsInUse(pack);
  const columns: Column<SettingName>[] = [
    { header: 'Setting', cell: settingTitle },
    { header: 'Value', cell: (name) => writeSetting(pack, name) },
    { header: 'Meaning', cell: (name) => describeSetting(name).description },
    { header: 'Origin', cell: (name) => <OriginBadge origin={describeSetting(name).origin} /> },
    {
      header: 'Change',
      hideHeader: true,
      cell: (name) => (
        <CommandButton command={{ type: 'setting', name }} aria-label={`Change: ${settingTitle(name)}`}>
          Change
        </CommandButton>
      ),
    },
  ];
  return (
    <Card title="Settings" icon={Settings}>
      <Disclosure summary={`All ${names.length} settings`}>
        <Table label="Settings" columns={columns} rows={names} />
      </Disclosure>
    </Card>
  );
}
