import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { type Command, DEFAULT_PORT, dataOption, ownOr, publicUrlOption, wholeNumber } from './arguments.ts';
import type { ServeOptions } from './serve-campaigns.ts';

const LAST_PORT = 65_535;

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .summary('host campaigns in the browser')
    .description("Starts the web app, and prints and opens the host's link. Ctrl+C stops it.")
    .addOption(
      new Option('--share [tunnel]', 'put the server online, through whichever tunnel is installed').choices([
        'tailscale',
        'cloudflared',
      ]),
    )
    .addOption(
      new Option('--port <number>', 'the port to listen on, or 0 for any free one')
        .env(ownOr('MUSTER_PORT', 'PORT'))
        .argParser(wholeNumber(0, LAST_PORT))
        .default(DEFAULT_PORT),
    )
    .addOption(
      new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in')
        .env('MUSTER_HOST')
        .default('127.0.0.1'),
    )
    .addOption(dataOption())
    .addOption(publicUrlOption())
    .option('--open-creation', "let anyone create a campaign, without the host's key")
    .addOption(
      new Option('--creation-quota <number>', 'with --open-creation: stop guests once there are this many campaigns')
        .env('MUSTER_CREATION_QUOTA')
        .argParser(wholeNumber(1)),
    )
    .option('--reset-host-key', "stop every earlier host's link from working")
    .option('--no-host-link', "issue and print no host's link, so that a service's log holds no secret")
    .option('--no-open', "print the host's link, but open no browser")
    .addOption(
      new Option('--trust-proxy <addresses>', "believe these reverse proxies about callers' addresses")
        .env('MUSTER_TRUST_PROXY')
        .argParser(addresses),
    )
    .addOption(
      new Option('--rate-limit <number>', 'requests a minute from one address, or 0 for no limit')
        .env('MUSTER_RATE_LIMIT')
        .argParser(wholeNumber()),
    )
    .addOption(
      new Option('--log-level <level>', 'what to log on standard error; info adds every request')
        .env('MUSTER_LOG_LEVEL')
        .choices(['info', 'warn', 'error', 'silent'])
        .default('warn'),
    )
    .addOption(
      new Option('--cache-size <number>', 'how many campaigns to keep in memory')
        .env('MUSTER_CACHE_SIZE')
        .argParser(wholeNumber(1, 1_000_000)),
    )
    .addOption(new Option('--web <folder>', 'serve this build of the web app').env('MUSTER_WEB'))
    .addOption(
      new Option('--push-mock <origin>', 'for tests: send all notifications to this loopback address instead')
        .env('MUSTER_PUSH_MOCK')
        .argParser(loopbackOrigin),
    )
    .addOption(
      new Option('--tunnel-mock <origin>', "for tests: check this loopback address in place of a tunnel's").argParser(
        loopbackOrigin,
      ),
    )
    .addOption(discordMockOption())
    .examples(
      'muster serve',
      'muster serve --share',
      'muster serve --host 0.0.0.0 --public-url http://192.168.1.20:3000',
      'muster serve --no-open --public-url https://muster.example.org --trust-proxy 127.0.0.1',
    )
    .action(async (options: ServeOptions) => {
      const { serveCampaigns } = await import('./serve-campaigns.ts');
      await serveCampaigns(options);
    });
}

function addresses(text: string): string {
  if (text.split(',').every(isRange)) return text;
  throw new InvalidArgumentError('Give IP addresses or ranges between commas, such as 127.0.0.1,10.0.0.0/8.');
}

function isRange(text: string): boolean {
  const [, address = '', prefix = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  const version = isIP(address);
  return version > 0 && Number(prefix) <= (version === 4 ? 32 : 128);
}

export function discordMockOption(): Option {
  return new Option('--discord-mock <origin>', 'for tests: use this loopback address in place of Discord')
    .env('MUSTER_DISCORD_MOCK')
    .argParser(loopbackOrigin);
}

function loopbackOrigin(text: string): string {
  if (/^http:\/\/(?:127\.0\.0\.1|\[::1\]):\d{1,5}\/?$/.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address on this machine, such as http://127.0.0.1:4000.');
}
