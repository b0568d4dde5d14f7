import { InvalidArgumentError, Option } from 'commander';

export interface DataOptions {
  /** A folder, or a database's address. */
  data: string;
}

/** The server and every stored-campaign command share this, so that they find the same campaigns. */
export function dataOption(): Option {
  return new Option('--data <place>', 'where campaigns are kept: a folder, or a postgres:// address')
    .env(process.env.DATABASE_URL ? 'DATABASE_URL' : 'MUSTER_DATA')
    .default('muster-data');
}

export const DEFAULT_PORT = 3000;

/** Links are written with this address, by the server and by `muster link` alike. */
export function publicUrlOption(): Option {
  return new Option('--public-url <address>', 'the address at which players reach the server')
    .env('MUSTER_PUBLIC_URL')
    .argParser((text) => {
      const url = URL.parse(text);
      if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
      throw new InvalidArgumentError('Give an address with no path, such as https://muster.example.org.');
    });
}
