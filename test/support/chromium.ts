import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const NO_CHROMIUM = 'Chromium was not found. Put it on PATH, or set MUSTER_CHROMIUM to the program.';

export function findChromium(): string | undefined {
  const { MUSTER_CHROMIUM, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (MUSTER_CHROMIUM ? [MUSTER_CHROMIUM] : onPath).find((path) => existsSync(path));
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
