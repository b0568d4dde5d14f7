import { Option } from 'commander';

export interface DataOptions {
  data: string;
}

/** The server and every stored-campaign command share this, so that they find the same campaigns. */
export function dataOption(): Option {
  return new Option('--data <folder>', 'where campaigns are kept').env('MUSTER_DATA').default('muster-data');
}
