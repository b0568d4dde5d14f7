export type Target = { atMost: number } | { atLeast: number };

const DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints a figure beside its target. A miss makes the benchmark exit 1. */
export function figure(label: string, value: number, unit: string, target?: Target): void {
  const measured = `  ${label.padEnd(60)} ${DIGITS.format(value).padStart(9)} ${unit.padEnd(8)}`;
  if (!target) {
    console.log(measured.trimEnd());
    return;
  }
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const bound = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${measured} ${met ? 'met   ' : 'MISSED'} (${bound})`);
  if (!met) process.exitCode = 1;
}
