import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** In order of preference. The headless shell has no window to draw, so it is much the cheapest. */
const NAMES = ['chromium-headless-shell', 'chrome-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function findChromium(): string {
  const { MUSTER_CHROMIUM, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = (MUSTER_CHROMIUM ? [MUSTER_CHROMIUM] : onPath).find((path) => existsSync(path));
  if (!found) throw new Error('Chromium was not found. Put it on PATH, or set MUSTER_CHROMIUM to the program.');
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
}
