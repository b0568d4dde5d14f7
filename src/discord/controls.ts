import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import type { ChatField } from '../engine/chat.ts';

// Buttons, menus and forms, cut to Discord's limits.

export const MAX_ROWS = 5;
export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;
export const MAX_FORM_TEXT = 4000;

const MAX_BUTTON_LABEL = 80;
const MAX_FORM_LABEL = 45;

export type Control = APIComponentInMessageActionRow;
export type Row = APIActionRowComponent<Control>;
export type Form = APIModalInteractionResponseCallbackData;

/** What a control does, in which campaign, and to what. Discord hands it back, so the bot keeps nothing between taps. */
export type Purpose = [action: string, campaign: string, ...details: (string | number)[]];

const SEPARATOR = '|';

export function readPurpose(customId: string): { action: string; campaign: string; details: string[] } {
  const [action = '', campaign = '', ...details] = customId.split(SEPARATOR);
  return { action, campaign, details };
}

/** It never cuts a character in half. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, purpose: Purpose, style: keyof typeof STYLES = 'plain'): Control {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label: shortened(label, MAX_BUTTON_LABEL),
    custom_id: purpose.join(SEPARATOR),
  };
}

export function linkButton(label: string, url: string): Control {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

export function row(...components: Control[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** A row to itself, or none if there is nothing to choose. The chosen value becomes the purpose's last detail. */
export function menu(placeholder: string, purpose: Purpose, options: APISelectMenuOption[]): Row[] {
  if (options.length === 0) return [];
  const custom_id = purpose.join(SEPARATOR);
  return [row({ type: ComponentType.StringSelect, custom_id, placeholder, options: fitted(options) })];
}

function fitted(options: APISelectMenuOption[]): APISelectMenuOption[] {
  return options.slice(0, MAX_CHOICES).map(({ label, value, description }) => ({
    label: shortened(label, MAX_CHOICE_LENGTH),
    value,
    ...(description && { description: shortened(description, MAX_CHOICE_LENGTH) }),
  }));
}

export interface FormField extends ChatField {
  hint?: string;
  value?: string | undefined;
  isLong?: boolean;
}

export function form(title: string, purpose: Purpose, fields: FormField[]): Form {
  const components = fields.map(
    (field): APILabelComponent => ({
      type: ComponentType.Label,
      label: shortened(field.label, MAX_FORM_LABEL),
      ...(field.hint && { description: shortened(field.hint, MAX_CHOICE_LENGTH) }),
      component: inputFor(field),
    }),
  );
  return { title: shortened(title, MAX_FORM_LABEL), custom_id: purpose.join(SEPARATOR), components };
}

/** Choices that no menu could hold are typed. */
function inputFor({ name, required = false, choices = [], value, isLong }: FormField): APILabelComponent['component'] {
  const fitsMenu = choices.length <= MAX_CHOICES && choices.every((each) => each.value.length <= MAX_CHOICE_LENGTH);
  if (choices.length > 0 && fitsMenu) {
    const options = fitted(choices.map((choice) => ({ ...choice, label: choice.value })));
    return { type: ComponentType.StringSelect, custom_id: name, required, options };
  }
  const style = isLong ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return { type: ComponentType.TextInput, custom_id: name, required, style, ...(value && { value }) };
}
