import { type ReactNode, useState } from 'react';
import { capitalise } from '../../language/text.ts';
import { standardPack } from '../../rulesets/annulus/content/pack.ts';
import {
  choicesOf,
  describeSetting,
  SETTING_NAMES,
  type SettingName,
  type Settings,
} from '../../rulesets/annulus/content/settings.ts';
import {
  Button,
  Card,
  FieldError,
  Form,
  Grid,
  NumberField,
  OriginBadge,
  Page,
  Row,
  Segments,
  Split,
  Switch,
} from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import { Archetypes } from './archetypes.tsx';
import { useAnnulus } from './orders.tsx';

const STANDARD = standardPack().settings;

export function SettingsScreen(): ReactNode {
  return (
    <Page title="House rules" lead="Each change applies at once, and the players are told.">
      <Split aside={<Archetypes />}>
        <SettingsForm />
      </Split>
    </Page>
  );
}

function SettingsForm(): ReactNode {
  const { settings } = useAnnulus().pack;
  const { sendText, busy, error } = useCommand({ inline: true });
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const edited = { ...settings, ...edits };
  const changed = SETTING_NAMES.filter((name) => edited[name] !== settings[name]);

  // As typed lines, several changes are one entry in the history and one undo.
  async function save(): Promise<void> {
    if (await sendText(changed.map((name) => `setting ${name} ${edited[name]}`).join('\n'))) setEdits({});
  }

  return (
    <Card title="Settings">
      <Form onSubmit={save}>
        <Grid min="15rem" gap={5}>
          {SETTING_NAMES.map((name) => (
            <Setting
              key={name}
              name={name}
              value={edited[name]}
              onChange={(value) => setEdits({ ...edits, [name]: value })}
            />
          ))}
        </Grid>
        <FieldError error={error} />
        <Row justify="end">
          <Button type="submit" variant="primary" busy={busy} disabled={changed.length === 0}>
            Save settings
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

interface SettingProps {
  name: SettingName;
  value: Settings[SettingName];
  onChange: (value: string | number | boolean) => void;
}

function Setting({ name, value, onChange }: SettingProps): ReactNode {
  const { origin, description } = describeSetting(name);
  const label = capitalise(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  const hint = (
    <>
      {description} <OriginBadge origin={value === STANDARD[name] ? origin : 'house'} />
    </>
  );
  const field = { label, hint, onChange };
  if (typeof value === 'boolean') return <Switch {...field} checked={value} />;
  if (typeof value === 'number') return <NumberField {...field} min={0} value={value} />;
  const options = (choicesOf(name) ?? []).map((choice) => ({ value: choice, label: capitalise(choice) }));
  return <Segments<string> {...field} options={options} value={value} />;
}
