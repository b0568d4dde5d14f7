import type { Edit, EditOf } from '../../../../rulesets/blood-horizon/client.ts';
import type { EditField } from './fields.tsx';

type Parts<Type extends Edit['type']> = Omit<EditOf<Type>, 'type' | 'reason' | 'audience'>;

export const GROUPS = ['Stocks and armies', 'Land', 'Wars', 'Timers', 'Events', 'Orders', 'Seats', 'The game'] as const;

export interface EditForm<Fields = Record<string, EditField<unknown>>> {
  group: (typeof GROUPS)[number];
  title: string;
  fields: Fields;
  /** Besides what it is about, it sends only what the referee has changed. */
  changesOnly?: boolean;
}

export type Forms = {
  [Type in Edit['type']]: EditForm<{ [Part in keyof Parts<Type>]-?: EditField<Parts<Type>[Part]> }>;
};
