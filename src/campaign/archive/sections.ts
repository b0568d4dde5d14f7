import { IMAGE_SECTION } from '../images/section.ts';
import { LETTER_SECTION } from '../letters/section.ts';
import { NOTE_SECTION } from '../notebook/notebook.ts';
import { PROFILE_SECTION } from '../profiles/stored.ts';
import type { Section } from './section.ts';

/** By their keys in the file. */
export const SECTIONS: ReadonlyMap<string, Section> = new Map<string, Section>([
  ['images', IMAGE_SECTION],
  ['letters', LETTER_SECTION],
  ['notes', NOTE_SECTION],
  ['profiles', PROFILE_SECTION],
]);
