import {
  CalendarClock,
  CloudLightning,
  Coins,
  type LucideIcon,
  MapPin,
  ScrollText,
  Settings,
  Sunset,
  Swords,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import {
  describeSetting,
  type Edit,
  SETTING_NAMES,
  type SettingName,
  writeSetting,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, type Column, Disclosure, Grid, OriginBadge, Page, Row, Table } from '../../kit/index.ts';
import { useWorld } from '../parts/world.ts';
import { EditButton } from './edit-dialog.tsx';
import { GROUPS } from './forms/form.ts';
import { settingTitle } from './forms/game-fields.tsx';
import { FORMS } from './forms/index.ts';

const ICONS: Record<(typeof GROUPS)[number], LucideIcon> = {
  'Stocks and armies': Coins,
  Land: MapPin,
  Wars: Swords,
  Timers: CalendarClock,
  Events: CloudLightning,
  Orders: ScrollText,
  Seats: Users,
  'The game': Sunset,
};

export default function EditScreen(): ReactNode {
  const types = Object.keys(FORMS) as Edit['type'][];
  return (
    <Page title="Edit" lead="An edit takes effect at once, ignores prices and limits, and is logged with its reason.">
      <Grid>
        {GROUPS.map((group) => (
          <Card key={group} title={group} icon={ICONS[group]}>
            <Row>
              {types
                .filter((type) => FORMS[type].group === group)
                .map((type) => (
                  <EditButton key={type} edit={{ type }} />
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
  const columns: Column<SettingName>[] = [
    { header: 'Setting', cell: settingTitle },
    { header: 'Value', cell: (name) => writeSetting(pack, pack.settings[name]) },
    { header: 'Meaning', cell: (name) => describeSetting(name).description },
    { header: 'Origin', cell: (name) => <OriginBadge origin={describeSetting(name).origin} /> },
    {
      header: 'Change',
      hideHeader: true,
      cell: (name) => (
        <EditButton edit={{ type: 'setting', name }} aria-label={`Change: ${settingTitle(name)}`}>
          Change
        </EditButton>
      ),
    },
  ];
  return (
    <Card title="Settings" icon={Settings}>
      <Disclosure summary={`All ${SETTING_NAMES.length} settings`}>
        <Table label="Settings" columns={columns} rows={SETTING_NAMES} />
      </Disclosure>
    </Card>
  );
}
