import {
  buildArmy,
  type Design,
  type Fault,
  type Limits,
  type Pack,
  type Sheet,
  sheetOf,
} from '../../../rulesets/mass-combat/client.ts';
import type { Unsaved } from '../../kit/index.ts';
import { useKeptUnsaved } from '../../shell/index.ts';

/** A design in the making, as the rules judge it now. */
export interface Judged {
  sheet: Sheet;
  faults: Fault[];
}

export interface StepProps {
  design: Design;
  sheet: Sheet;
  pack: Pack;
  change: (changes: Partial<Design>) => void;
}

export function newDesign({ classes }: Pack): Design {
  return {
    ...{ name: '', alignment: null, training: 'regular', class: classes[0]?.name ?? null, level: 1, creature: null },
    ...{ headcount: 100, spellLevel: 0, gear: [], abilities: [], tactics: [], commander: null },
  };
}

/** A name that is still to be typed is no fault yet, and a figure shows whatever else is wrong. */
export function judgeDraft(draft: Design, pack: Pack, limits: Limits): Judged {
  const commander = draft.commander && { ...draft.commander, name: draft.commander.name.trim() || 'The commander' };
  const { design, sheet, faults } = buildArmy(
    { ...draft, name: draft.name.trim() || 'New army', commander },
    { pack, ...limits },
  );
  return { sheet: sheet ?? sheetOf(design, pack), faults };
}

/** The faults of these fields, and of their parts. */
export function faultsOf(faults: readonly Fault[], ...fields: string[]): Fault[] {
  return faults.filter(({ field }) => fields.includes(field.split('.')[0] ?? ''));
}

/** The list with the item of this name replaced, added or, by null, taken out. */
export function withItem<Item extends { name: string }>(
  items: readonly Item[],
  name: string,
  item: Item | null,
): Item[] {
  if (item && !items.some((other) => other.name === name)) return [...items, item];
  return items.flatMap((other) => (other.name === name ? (item ?? []) : other));
}

/** The army that this viewer is building for a colony. */
export function useArmyDraft(pack: Pack): Unsaved<Design> {
  return useKeptUnsaved('army draft', newDesign(pack));
}
