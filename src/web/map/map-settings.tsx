import type { ReactNode } from 'react';
import type { MAP_SETTINGS } from '../../tabletop/settings.ts';
import { Switch } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';

type Name = keyof typeof MAP_SETTINGS;

const LABELS: [Name, string][] = [
  ['openWounds', 'Show everyone wounds in figures'],
  ['wallsStopShots', 'Walls stop shots (Muster’s ruling)'],
];

/** The campaign's settings that a referee wants in the middle of a fight. */
export function MapSettings({ settings }: { settings: Record<Name, boolean> }): ReactNode {
  const { send } = useCommand<object>();
  return LABELS.map(([name, label]) => (
    <Switch
      key={name}
      label={label}
      checked={settings[name]}
      onChange={(value) => send({ type: 'setting', name, value })}
    />
  ));
}
