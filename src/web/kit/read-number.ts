import { ungroup } from '../../language/amounts.ts';

export interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
  /** Allows 2.5. Otherwise only whole numbers are read. */
  fractional?: boolean | undefined;
}

export type NumberReading = { value: number; error?: undefined } | { value?: undefined; error: string };

/** Reads a number as people type it: with spaces around it, a plus, a typographic minus, 9,000 or a decimal comma. */
export function readNumber(text: string, { min, max, fractional }: Bounds): NumberReading {
  const plain = ungroup(
    text
      .normalize('NFKC')
      .trim()
      .replace(/^[−–]/, '-')
      .replace(/ (?=\d{3}\b)/g, ','),
  );
  if (!fractional && /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(plain)) return { error: 'Type the number without a point.' };
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain)) return { error: 'Type a number.' };
  const value = Number(plain.replace(',', '.'));
  if (!fractional && !Number.isInteger(value)) return { error: 'Type a whole number.' };
  if (min !== undefined && value < min) return { error: `The least is ${min}.` };
  if (max !== undefined && value > max) return { error: `The most is ${max}.` };
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return { error: 'That number is too large.' };
  return { value };
}
